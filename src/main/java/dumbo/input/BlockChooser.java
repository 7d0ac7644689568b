package dumbo.input;

import static dumbo.input.GridSizes.CERTAIN_SIDE;
import static dumbo.input.GridSizes.MIN_SQUARE_SIDE;

import dumbo.input.Line.Row;
import dumbo.input.Line.TextLine;
import dumbo.request.Problem;
import java.util.ArrayList;
import java.util.List;

/**
 * Chooses the block of rows that is the grid. That is the largest one, provided that every other
 * block is safe to skip. A block that is not safe to skip is a rival, and the input is refused.
 */
final class BlockChooser {
  private final SourceCode source;
  private final RowsInText rowsInText;
  private final SkippedText skipped;

  BlockChooser(SourceCode source, RowsInText rowsInText, SkippedText skipped) {
    this.source = source;
    this.rowsInText = rowsInText;
    this.skipped = skipped;
  }

  RowBlock choose(List<RowBlock> blocks) throws Problem {
    int index = 0;
    for (int i = 1; i < blocks.size(); i++) {
      if (blocks.get(i).area() > blocks.get(index).area()) {
        index = i;
      }
    }
    List<RowBlock> others = new ArrayList<>(blocks);
    RowBlock largest = others.remove(index);
    if (isSmallTable(largest) && source.surrounds(largest)) {
      if (largest.side() == 0) {
        rowsInText.checkNone(largest); // The table may be a piece of a damaged grid.
      }
      throw largest
          .position()
          .problem("found no grid, only a small table amid source code. Send the grid by itself.");
    }
    CommentedRows.checkNoSecondSquare(largest);
    RowBlock chosen = withoutNumbers(largest);
    // Rows that make no square are taken for one here. They are refused later if anything was
    // skipped, and the message can then name their own fault.
    int side = chosen.height() == 1 ? chosen.side() : Row.commonWidth(chosen.rows());
    checkAlone(chosen, rivals(others, side));
    CommentedRows.checkAllOrNone(chosen);
    return chosen;
  }

  /** Whether the block is small enough to be a program's table of neighbours. */
  private static boolean isSmallTable(RowBlock block) {
    return block.height() < CERTAIN_SIDE && block.width() < CERTAIN_SIDE;
  }

  /** Leaves out a few short numbers above and below, such as answers, if a square remains. */
  private RowBlock withoutNumbers(RowBlock block) {
    List<Row> rows = block.rows();
    int half = block.width() / 2;
    int from = 0;
    int to = rows.size();
    while (isNumber(rows.get(from), half) && from + 1 < CERTAIN_SIDE) {
      from++;
    }
    while (isNumber(rows.get(to - 1), half) && rows.size() - to + 1 < CERTAIN_SIDE) {
      to--;
    }
    RowBlock rest = block.slice(from, to);
    if (rest.height() == rows.size() || rest.side() < CERTAIN_SIDE) {
      return block;
    }
    for (int i = 0; i < rows.size(); i++) {
      if ((i < from || i >= to) && 2 * rows.get(i).width() > rest.side()) {
        return block;
      }
    }
    skipped.add(rows.get(from > 0 ? 0 : to));
    return rest;
  }

  private static boolean isNumber(Row row, int widest) {
    return row.width() <= widest && !row.bracketed();
  }

  /** The blocks that are not safe to skip beside a square with this side. */
  private List<RowBlock> rivals(List<RowBlock> others, int side) {
    List<RowBlock> rivals = new ArrayList<>();
    List<Row> wide = new ArrayList<>();
    for (RowBlock block : others) {
      if (!isSafeToSkip(block, side)) {
        rivals.add(block);
      } else if (block.width() >= CERTAIN_SIDE) {
        wide.addAll(block.rows());
      }
      skipped.add(block.rows().get(0));
    }
    // Many such rows are a grid too, with each row in a statement such as add("11111").
    if (wide.size() >= CERTAIN_SIDE) {
      rivals.add(0, new RowBlock(wide, null));
    }
    return rivals;
  }

  /** Beside a square, it is safe to skip a program's small table, or a few short numbers. */
  private boolean isSafeToSkip(RowBlock block, int side) {
    boolean isGrid = block.side() >= MIN_SQUARE_SIDE;
    if (side >= MIN_SQUARE_SIDE && isSmallTable(block) && block.width() < side) {
      if (source.surrounds(block) || (block.rows().get(0).bracketed() && !isGrid)) {
        return true;
      }
    }
    return side >= CERTAIN_SIDE && 2 * block.width() <= side && !isGrid;
  }

  /**
   * Refuses the input if there is a rival, and names the likelier cause. Either the rival is a
   * second grid, or it is a piece of this one and the text between the two is a damaged row.
   */
  private void checkAlone(RowBlock chosen, List<RowBlock> rivals) throws Problem {
    for (RowBlock rival : rivals) {
      if (rival.side() >= MIN_SQUARE_SIDE && chosen.side() >= MIN_SQUARE_SIDE) {
        throw Position.severalGrids(chosen.position(), rival.position());
      }
    }
    if (rivals.isEmpty() && chosen.side() == 0) {
      rowsInText.checkNoRowAfterText(chosen);
    }
    rowsInText.checkNone(chosen);
    if (!rivals.isEmpty()) {
      RowBlock rival = rivals.get(0);
      RowBlock later = rival.position().line() > chosen.position().line() ? rival : chosen;
      TextLine between = later.textBefore();
      boolean hasSingleRow = chosen.height() == 1 || rival.height() == 1;
      if (between != null
          && (between.mostlyDigits() || hasSingleRow || fillOneSquare(chosen, rivals))) {
        throw between.notADigit();
      }
      throw Position.severalGrids(chosen.position(), rival.position());
    }
  }

  /**
   * Whether the blocks look like one square that lines of text have cut into pieces. Each of those
   * lines may have been put in between two rows, or may be what is left of a row.
   */
  private static boolean fillOneSquare(RowBlock chosen, List<RowBlock> rivals) {
    int side = Row.commonWidth(chosen.rows());
    int missingRows = side - chosen.height();
    for (RowBlock rival : rivals) {
      if (Row.commonWidth(rival.rows()) != side) {
        return false;
      }
      missingRows -= rival.height();
    }
    return missingRows >= 0 && missingRows <= rivals.size();
  }
}

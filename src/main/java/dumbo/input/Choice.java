package dumbo.input;

import dumbo.engine.Grid;
import dumbo.input.Line.Row;
import dumbo.request.Note;
import dumbo.request.Options;
import dumbo.request.Problem;
import dumbo.request.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Chooses the one block of a text that is the grid. Where the rules leave doubt, it refuses. */
final class Choice {
  /** A smaller square is too easily what is left of a damaged grid. */
  static final int LEAST_SIDE = 3;

  /** From this side on, a square is too large for a table of neighbours or a list of answers. */
  static final int SURE_SIDE = 5;

  private Choice() {}

  static Puzzle read(Text input, Options options) throws IOException, Problem {
    Grid clean = options.columns() == 0 ? CleanGrid.read(input.ifDecoded()) : null;
    if (clean != null) {
      return new Puzzle(clean, options, List.of());
    }
    Lines lines = new Lines(input);
    OtherText text = new OtherText();
    List<Block> blocks = Block.all(lines, text);
    text.checkNoRequest();
    if (blocks.isEmpty()) {
      throw text.noRows();
    }
    int index = 0;
    for (int i = 1; i < blocks.size(); i++) {
      index = area(blocks.get(i)) > area(blocks.get(index)) ? i : index;
    }
    Block largest = blocks.remove(index);
    if (isTable(largest) && text.isSourceAround(largest)) {
      if (largest.side() == 0) {
        text.checkNoRows(largest); // It may be a piece of a damaged grid.
      }
      throw largest
          .place()
          .problem("found no grid, only a small table amid source code. Send the grid by itself.");
    }
    Block chosen = withoutNumbers(largest, text);
    int side = chosen.side();
    List<Block> rivals = new ArrayList<>();
    List<Row> wide = new ArrayList<>();
    for (Block block : blocks) {
      if (!mayStandBeside(block, side, text)) {
        rivals.add(block);
      } else if (block.width() >= SURE_SIDE) {
        wide.addAll(block.rows());
      }
      text.skip(block.rows().get(0));
    }
    if (wide.size() >= SURE_SIDE) {
      rivals.add(0, new Block(wide, null)); // A grid whose rows are each in a statement.
    }
    checkAlone(chosen, rivals, text);
    lines.checkClosed();
    return puzzle(chosen, text, options);
  }

  private static long area(Block block) {
    return (long) block.height() * block.width();
  }

  private static boolean isTable(Block block) {
    return block.height() < SURE_SIDE && block.width() < SURE_SIDE;
  }

  /** Whether a block is safe to skip beside a square: a table in the source, or a few numbers. */
  private static boolean mayStandBeside(Block block, int side, OtherText text) {
    boolean isGrid = block.side() >= LEAST_SIDE;
    if (side >= LEAST_SIDE && isTable(block) && block.width() < side) {
      if (text.isSourceAround(block) || (block.rows().get(0).bracketed() && !isGrid)) {
        return true;
      }
    }
    return side >= SURE_SIDE && 2 * block.width() <= side && !isGrid;
  }

  /** Leaves out a few short numbers above and below, such as answers, if a square remains. */
  private static Block withoutNumbers(Block block, OtherText text) {
    List<Row> rows = block.rows();
    int half = block.width() / 2;
    int from = 0;
    int to = rows.size();
    while (isNumber(rows.get(from), half) && from + 1 < SURE_SIDE) {
      from++;
    }
    while (isNumber(rows.get(to - 1), half) && rows.size() - to + 1 < SURE_SIDE) {
      to--;
    }
    Block rest = new Block(rows.subList(from, to), block.textBefore());
    if (rest.height() == rows.size() || rest.side() < SURE_SIDE) {
      return block;
    }
    for (int i = 0; i < rows.size(); i++) {
      if ((i < from || i >= to) && 2 * rows.get(i).width() > rest.side()) {
        return block;
      }
    }
    text.skip(rows.get(from > 0 ? 0 : to));
    return rest;
  }

  private static boolean isNumber(Row row, int widest) {
    return row.width() <= widest && !row.bracketed();
  }

  /** Refuses a second grid or a damaged row, whichever is the likelier cause of a rival. */
  private static void checkAlone(Block chosen, List<Block> rivals, OtherText text) throws Problem {
    for (Block rival : rivals) {
      if (rival.side() >= LEAST_SIDE && chosen.side() >= LEAST_SIDE) {
        throw several(chosen.place(), rival.place());
      }
    }
    text.checkNoRows(chosen);
    if (!rivals.isEmpty()) {
      Block rival = rivals.get(0);
      Block later = rival.place().line() > chosen.place().line() ? rival : chosen;
      throw later.textBefore() == null || Math.min(rival.height(), chosen.height()) > 1
          ? several(chosen.place(), rival.place())
          : OtherText.notADigit(later.textBefore(), "");
    }
  }

  static Problem several(Place one, Place other) {
    return one.line() < other.line() ? other.secondGrid(one.line()) : one.secondGrid(other.line());
  }

  private static Puzzle puzzle(Block block, OtherText text, Options options) throws Problem {
    Place shared = null;
    for (Row row : block.rows()) {
      if (row.fault() != null) {
        throw row.fault();
      }
      // What stands before the first row was skipped.
      if (shared == null && row.sharesLine() && !row.place().equals(block.place())) {
        shared = row.place();
      }
    }
    List<Note> notes = new ArrayList<>();
    List<Row> rows = Numbering.remove(block.rows(), notes);
    if (rows.size() == 1 && options.columns() == 0 && block.side() < LEAST_SIDE) {
      text.checkNoDigits();
    }
    Grid grid =
        rows.size() == 1
            ? Shape.folded(rows.get(0).digits(), options.columns(), notes)
            : Shape.of(rows, false, options.columns());
    text.skipAround(grid, notes);
    if (shared != null) {
      if (grid.rows() != grid.columns()) {
        throw shared.problem(
            "found several numbers on a line, expected single digits. Read as rows they make "
                + Shape.size(grid.rows(), grid.columns())
                + ", which is not square. If they are rows, put each on a line of its own.");
      }
      notes.add(new Note("folded", "Runs of digits that share a line were read as rows."));
    }
    boolean claims = options.output() == null && !text.claims().isEmpty();
    return new Puzzle(grid, claims ? options.withOutput(new Text(text.claims())) : options, notes);
  }
}

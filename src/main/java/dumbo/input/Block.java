package dumbo.input;

import dumbo.input.Line.Break;
import dumbo.input.Line.Other;
import dumbo.input.Line.Row;
import dumbo.request.Problem;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Rows that belong together. Text parts two blocks, and so does a bracket that closes several rows.
 * Empty lines do only between two squares.
 *
 * @param textBefore the last line of text since the block before
 */
record Block(List<Row> rows, @Nullable Other textBefore) {
  /** Room for the largest grid, and for numbers beside it. */
  private static final int MOST_ROWS = 2 * Shape.MAX_LINES;

  /** Gathers all rows into blocks, and hands the rest to {@code text}. */
  static List<Block> all(Lines lines, OtherText text) throws IOException, Problem {
    List<Block> blocks = new ArrayList<>();
    List<Row> rows = new ArrayList<>();
    Other before = null;
    int paragraph = 0;
    int count = 0;
    boolean afterSquare = false;
    for (Line line = Break.EMPTY; line != null; ) {
      line = lines.next();
      if (line instanceof Row row) {
        if (++count > MOST_ROWS) {
          throw Shape.tooLarge("more than " + (Shape.MAX_LINES - 1) + " rows");
        }
        rows.add(row);
        continue;
      }
      if (rows.size() > paragraph + 1 && isSquare(rows.subList(paragraph, rows.size()))) {
        if (afterSquare) {
          blocks.add(new Block(List.copyOf(rows.subList(0, paragraph)), before));
          rows.subList(0, paragraph).clear();
          before = null;
        }
        afterSquare = true;
      }
      if (line != Break.EMPTY && !rows.isEmpty()) {
        blocks.add(new Block(List.copyOf(rows), before));
        rows.clear();
        before = null;
        afterSquare = false;
      }
      paragraph = rows.size();
      if (line instanceof Other other) {
        text.add(other);
        before = other;
      }
    }
    return blocks;
  }

  private static boolean isSquare(List<Row> rows) {
    for (Row row : rows) {
      if (row.width() != rows.size()) {
        return false;
      }
    }
    return true;
  }

  /** The side of the square that the rows make, or that their one line folds to; or 0. */
  int side() {
    if (height() == 1 && width() == Shape.PUZZLE_SIDE * Shape.PUZZLE_SIDE) {
      return Shape.PUZZLE_SIDE;
    }
    return isSquare(rows) ? height() : 0;
  }

  int height() {
    return rows.size();
  }

  /** That of the widest row. */
  int width() {
    int widest = 0;
    for (Row row : rows) {
      widest = Math.max(widest, row.width());
    }
    return widest;
  }

  Place place() {
    return rows.get(0).place();
  }
}

package dumbo.input;

import static dumbo.input.GridSizes.PUZZLE_SIDE;

import dumbo.engine.grid.Grid;
import dumbo.request.Problem;
import dumbo.request.Problem.Code;

/**
 * Refuses a grid that is most likely a 10x10 puzzle that was damaged in copying. Solving it would
 * give the answers to another grid. A caller who means it confirms it with the option {@code
 * columns}, and then this class is not asked.
 */
final class CopyingSlips {
  /** A side of 1 is a single row or column, which nobody takes for a puzzle. */
  private static final int SHORTEST_SIDE = 2;

  /** This is the length of a puzzle that was pasted three times. */
  private static final int LONGEST_SIDE = 30;

  private CopyingSlips() {}

  /** Refuses a grid that has one side of the puzzle's length, and another that is near it. */
  static void checkShape(Grid grid) throws Problem {
    int rows = grid.rows();
    int columns = grid.columns();
    if (columns == PUZZLE_SIDE && isNearPuzzleSide(rows)) {
      throw refusal(rows, columns, causeOf(rows, "row"));
    }
    if (rows == PUZZLE_SIDE && isNearPuzzleSide(columns)) {
      throw refusal(rows, columns, causeOf(columns, "column"));
    }
  }

  /** Refuses a 10x10 grid whose first {@code line}, "row" or "column", is numbering. */
  static Problem numberingInPuzzle(String line) {
    String cause =
        "Its first %1$s counts up like a spreadsheet's numbering, so a %1$s of the puzzle was"
            + " probably lost in copying.";
    return refusal(PUZZLE_SIDE, PUZZLE_SIDE, cause.formatted(line));
  }

  private static boolean isNearPuzzleSide(int side) {
    return side != PUZZLE_SIDE && side >= SHORTEST_SIDE && side <= LONGEST_SIDE;
  }

  /** Says how a puzzle comes to have {@code count} of a {@code line}, "row" or "column". */
  private static String causeOf(int count, String line) {
    if (count % PUZZLE_SIDE == 0) {
      return "A puzzle has 10 by 10, so this is probably several grids, or one pasted again.";
    }
    String cause =
        count < PUZZLE_SIDE
            ? "A puzzle has 10 by 10, so %s probably went missing in copying."
            : "A puzzle has 10 by 10, so %s probably came from elsewhere, or from a second grid.";
    return cause.formatted(GridSizes.count(Math.abs(count - PUZZLE_SIDE), line));
  }

  private static Problem refusal(int rows, int columns, String cause) {
    String detail =
        "Found %1$s. %2$s If this is the grid that you mean, set the option columns to %3$s:"
            + " --columns %3$s, ?columns=%3$s, or in a file {\"grid\": ..., \"columns\": %3$s}.";
    return new Problem(
            Code.BAD_GRID, detail.formatted(GridSizes.describe(rows, columns), cause, columns))
        .with("option", "columns")
        .with("reason", "copying-slip")
        .with("height", rows)
        .with("width", columns);
  }
}

package dumbo.input;

import dumbo.request.Problem;
import dumbo.request.Problem.Code;

/** A line and a column in text, or a row and a cell in a JSON array. Both count from 1. */
record Position(int line, int column) {
  /** Refuses the text at this position. The message is "Line 3, column 5: " and {@code what}. */
  Problem problem(String what) {
    return problem("Line ", what);
  }

  private Problem problem(String unit, String what) {
    String detail = unit + line + ", column " + column + ": " + what;
    return new Problem(Code.BAD_GRID, detail).at(line, column);
  }

  Problem problemInArray(String what) {
    return problem("Row ", what).with("within", "array");
  }

  /**
   * Refuses the rows that begin here, since they make no square and there are digits beside them.
   *
   * @param other where those digits are
   * @param found what stands there, in words or as a quote
   */
  Problem notSquare(int height, int width, Position other, String found) {
    String what =
        "found %s, beside other digits. Line %s holds %s, which can be skipped only beside a square"
            + " grid of at least 3 by 3. Check that every row is there, on a line of its own, or"
            + " remove the other text.";
    String size = GridSizes.describe(height, width);
    return problem(what.formatted(size, other.line, found));
  }

  /** Refuses two grids that begin at these positions, in either order, and points at the later. */
  static Problem severalGrids(Position one, Position other) {
    Position second = one.line < other.line ? other : one;
    String what =
        "found several grids; the first two begin on lines %s and %s. Send one, with each row on one"
            + " line and no text between rows.";
    int firstLine = Math.min(one.line, other.line);
    return second.problem(what.formatted(firstLine, second.line)).with("reason", "several-grids");
  }
}

package dumbo.check.mistake;

import dumbo.engine.grid.Grid;
import java.util.stream.IntStream;

/** The puzzle's rule, and the ways to get it wrong. Each says what to look for in one's code. */
enum Rule {
  RIGHT("", ""),
  NO_DIAGONALS(
      "no-diagonals",
      "leaves out the diagonals. A flash feeds all eight neighbours: check your list of offsets"),
  NO_ABOVE_LEFT(-1, -1, "above left"),
  NO_ABOVE(-1, 0, "above"),
  NO_ABOVE_RIGHT(-1, 1, "above right"),
  NO_LEFT(0, -1, "to the left"),
  NO_RIGHT(0, 1, "to the right"),
  NO_BELOW_LEFT(1, -1, "below left"),
  NO_BELOW(1, 0, "below"),
  NO_BELOW_RIGHT(1, 1, "below right"),
  WRAPS_AROUND(
      "wraps-around",
      "joins opposite edges. Skip a neighbour outside the grid, instead of taking it modulo the size"),
  NEGATIVE_INDEX(
      "negative-index",
      "lets index -1 reach the last row or column. Check that an index is at least 0; catching an"
          + " error is not enough"),
  EMPTY_SLICE(
      "empty-slice",
      "spreads nothing from the first row and column. A slice that starts at -1 is empty: start it"
          + " at max(i - 1, 0)"),
  ROWS_LEAK(
      "rows-leak",
      "lets a row's end touch the next row's start. In a flat array, check the column as well as the"
          + " index"),
  FIRST_EDGE_SKIPPED(
      "first-edge-skipped",
      "never feeds the first row and column. Look for a bound of > 0 that should be >= 0"),
  LAST_EDGE_SKIPPED(
      "last-edge-skipped",
      "never feeds the last row and column. Look for a bound of < size - 1 that should be < size"),
  FLASHES_AT_NINE("flashes-at-nine", "flashes at 9. Look for a test of >= 9 that should be > 9"),
  NO_CASCADE(
      "no-cascade",
      "spreads only a step's first flashes. An octopus that is set off by a neighbour must feed its"
          + " own neighbours in turn"),
  ONE_GAIN_A_WAVE(
      "one-gain-a-wave",
      "gives an octopus 1 however many neighbours flash at once. Look for a set or a mask that"
          + " should count");

  private final String code;
  private final String habit;

  /** The offset of the neighbour that is left out, or 0 and 0. */
  private final int missingDown;

  private final int missingRight;

  Rule(String code, String habit) {
    this.code = code;
    this.habit = habit;
    missingDown = 0;
    missingRight = 0;
  }

  Rule(int down, int right, String where) {
    code = "neighbour-missing";
    habit =
        "leaves out the neighbour " + where + ". Check your eight offsets for a gap or a repeat";
    missingDown = down;
    missingRight = right;
  }

  String code() {
    return code;
  }

  /** What a program with this mistake does, and what to look for, to follow "a program that". */
  String habit() {
    return habit;
  }

  /** For each cell, the cells that its flash feeds under this rule. */
  int[][] wiring(Grid grid) {
    int[][] wiring = new int[grid.cells()][];
    int columns = grid.columns();
    for (int cell = 0; cell < wiring.length; cell++) {
      int row = cell / columns;
      int column = cell % columns;
      wiring[cell] =
          IntStream.range(0, 9)
              .map(offset -> fed(row, column, offset / 3 - 1, offset % 3 - 1, grid.rows(), columns))
              .filter(fed -> fed >= 0)
              .toArray();
    }
    return wiring;
  }

  /** The cell that a flash at this row and column feeds by this offset, or -1. */
  private int fed(int row, int column, int down, int right, int rows, int columns) {
    int y = row + down;
    int x = column + right;
    if (this == WRAPS_AROUND) {
      y = Math.floorMod(y, rows);
      x = Math.floorMod(x, columns);
    } else if (this == NEGATIVE_INDEX) {
      y = y < 0 ? rows - 1 : y;
      x = x < 0 ? columns - 1 : x;
    } else if (this == ROWS_LEAK) {
      y += Math.floorDiv(x, columns);
      x = Math.floorMod(x, columns);
    }
    boolean skipped =
        switch (this) {
          case NO_DIAGONALS -> down != 0 && right != 0;
          case EMPTY_SLICE -> row == 0 || column == 0;
          case FIRST_EDGE_SKIPPED -> y == 0 || x == 0;
          case LAST_EDGE_SKIPPED -> y == rows - 1 || x == columns - 1;
          default -> down == missingDown && right == missingRight;
        };
    boolean isInside = y >= 0 && y < rows && x >= 0 && x < columns;
    return isInside && !skipped ? y * columns + x : -1;
  }
}

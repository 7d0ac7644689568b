package dumbo.input;

import dumbo.engine.grid.Grid;
import dumbo.request.Problem;
import dumbo.request.Problem.Code;

/** The sizes that the reader's rules go by, and how its messages word a size. */
final class GridSizes {
  /** The most rows or columns that are read: those of the largest grid, and one of numbering. */
  static final int MAX_LINES = Grid.MAX_SIDE + 1;

  static final int MAX_CELLS = Grid.MAX_SIDE * Grid.MAX_SIDE;
  static final int PUZZLE_SIDE = 10;

  /** Being square is a sign of a whole grid from 3x3 on. A smaller square may be an accident. */
  static final int MIN_SQUARE_SIDE = 3;

  /** From 5x5 on, a square is too large to be a table of neighbours or a list of answers. */
  static final int CERTAIN_SIDE = 5;

  private GridSizes() {}

  static Problem tooLarge(String found) {
    String limit = describe(Grid.MAX_SIDE, Grid.MAX_SIDE);
    return new Problem(Code.TOO_LARGE, "Found " + found + "; the limit is " + limit + ".");
  }

  /** Words a size, as in "1 row by 10 columns". */
  static String describe(int height, int width) {
    return count(height, "row") + " by " + count(width, "column");
  }

  static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}

package dumbo.check.judge;

import dumbo.engine.SolvedGrid;
import dumbo.engine.grid.Grid;

/** The larger example in the puzzle's text, by Eric Wastl. Many programs run it too. */
public final class Example {
  public static final Grid GRID =
      tenByTen(
          "5483143223274585471152645561736141336146635738547841675246452176841721688288113448468485"
              + "545283751526");

  /** The puzzle gives the total of this many steps before it asks for part 1's. */
  public static final int FIRST_TOTAL_STEPS = 10;

  private Example() {}

  static SolvedGrid solve() {
    return new SolvedGrid(GRID, 100, 1_000, step -> false, step -> false);
  }

  private static Grid tenByTen(String digits) {
    byte[] energies = new byte[digits.length()];
    for (int i = 0; i < energies.length; i++) {
      energies[i] = (byte) (digits.charAt(i) - '0');
    }
    return new Grid(10, 10, energies);
  }
}

package dumbo.engine.islands;

import dumbo.engine.islands.WorkBudget.GiveUpException;

/**
 * How much work an attempt at the island proof may do, as a share of the search's work so far. Work
 * is counted in cells stepped, and a cell costs about three times as much in an island as in the
 * whole grid.
 */
enum Allowance {
  /**
   * For the first attempts. One that is likely to succeed gets much, and an unlikely one gets so
   * little that it hardly slows the search.
   */
  EARLY,

  /** Enough for a grid that has settled, unless it has a large island with a long period. */
  SHORT,

  /** For a grid that seems to have such an island, or a short wall that is still moving. */
  LONG;

  /** The islands of a grid that has settled seldom take more work than so many whole steps. */
  private static final int MOST_SHORT_STEPS = 512;

  /**
   * Returns how many cells the island simulations may step in all.
   *
   * @param steps how many steps the search has taken
   * @param loose how many cells do not repeat after one beat
   */
  long work(int steps, int loose, int cells) throws GiveUpException {
    if (this == EARLY && loose > cells / 4) {
      throw new GiveUpException();
    }
    int wholeSteps =
        switch (this) {
          case EARLY -> loose <= cells / 16 ? steps / 2 : steps / 32;
          case SHORT -> Math.min(steps / 32, MOST_SHORT_STEPS);
          case LONG -> steps;
        };
    return (long) wholeSteps * cells;
  }
}

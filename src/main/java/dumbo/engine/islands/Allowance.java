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

  /** For a grid that seems to have such an island. */
  LONG;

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
    boolean isLikelyToSucceed = this == LONG || (this == EARLY && loose <= cells / 16);
    long searched = (long) steps * cells;
    return isLikelyToSucceed ? searched / 2 : searched / 32;
  }
}

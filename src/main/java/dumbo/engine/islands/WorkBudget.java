package dumbo.engine.islands;

import dumbo.engine.grid.WorkClock;

/**
 * Limits the work of an island proof. It counts cells stepped instead of time, so that every
 * machine gives up at the same point.
 */
final class WorkBudget {
  /**
   * Abandons an attempt at a proof that has failed, or would need too much work, memory or time.
   */
  static final class GiveUpException extends Exception {
    private static final long serialVersionUID = 1;
  }

  private final WorkClock clock;
  private long left;

  WorkBudget(long cells, WorkClock clock) {
    left = cells;
    this.clock = clock;
  }

  void spend(int cells) throws GiveUpException {
    left -= cells;
    if (left < 0 || clock.timeIsUpFor(cells)) {
      throw new GiveUpException();
    }
  }
}

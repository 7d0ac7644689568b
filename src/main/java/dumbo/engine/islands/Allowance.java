package dumbo.engine.islands;

import dumbo.engine.Clock;

/** The work that may still be done, in cells stepped, so that every machine stops alike. */
final class Allowance {
  /** Ends work that has proved nothing, and would take too much of work, memory or time. */
  static final class GiveUp extends Exception {
    private static final long serialVersionUID = 1;
  }

  private final Clock clock;
  private long left;

  Allowance(long cells, Clock clock) {
    left = cells;
    this.clock = clock;
  }

  void spend(int cells) throws GiveUp {
    left -= cells;
    if (left < 0 || clock.timeIsUpFor(cells)) {
      throw new GiveUp();
    }
  }
}

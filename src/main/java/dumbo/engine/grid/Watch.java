package dumbo.engine.grid;

/**
 * Tells the engine when to stop. It is asked about once a millisecond, or once a step if steps take
 * longer than that.
 */
public interface Watch {
  /**
   * Tells whether time is up.
   *
   * @param step how far the search has come
   */
  boolean timeIsUp(int step);

  /** Is told part 1 if that is known while the search for part 2 goes on. */
  default void part1IsKnown(long flashes) {}
}

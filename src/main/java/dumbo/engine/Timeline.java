package dumbo.engine;

import org.jspecify.annotations.Nullable;

/**
 * The state of a grid at any step, asked for in any order.
 *
 * <p>A step soon after the last one is walked to. A far one is searched for, and what the search
 * proves on the way serves every later call. Without a proof, a step back begins at the input.
 */
public final class Timeline {
  /** So many steps cost about as much as taking a state from a proof. */
  private static final int NEAR = 32;

  /** Up to this step, walking costs less than proving. */
  private static final int EARLY = 256;

  private final Grid grid;
  private final Clock clock;
  private @Nullable Search search;
  private @Nullable Walk walk;

  public Timeline(Grid grid, Watch watch) {
    this.grid = grid;
    clock = new Clock(watch, grid);
  }

  /** The state after {@code step}, where 0 is the input, or null if time is up. */
  public @Nullable Frame at(int step) {
    if (walk != null && step < walk.step()) {
      walk = null;
    }
    if (step - (walk == null ? 0 : walk.step()) > NEAR) {
      Frame frame = jumpTo(step);
      if (frame != null) {
        walk = new Walk(Cavern.of(frame.grid()), step, frame.totalFlashes(), clock);
        return frame;
      }
    }
    if (clock.outOfTime()) {
      return null;
    }
    if (walk == null) {
      walk = new Walk(Cavern.of(grid), 0, 0, clock);
    }
    return walk.goTo(step) ? walk.frame() : null;
  }

  /** The state by way of the search, or null where that is no help. */
  private @Nullable Frame jumpTo(int step) {
    if (step > EARLY) {
      if (search == null) {
        search = new Search(grid, Cavern.of(grid), Integer.MAX_VALUE, clock);
      }
      search.run(step);
    }
    return search == null ? null : search.frameAt(step);
  }
}

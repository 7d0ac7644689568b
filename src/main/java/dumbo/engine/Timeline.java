package dumbo.engine;

import dumbo.engine.grid.Frame;
import dumbo.engine.grid.Grid;
import dumbo.engine.grid.Simulator;
import dumbo.engine.grid.Stepper;
import dumbo.engine.grid.Watch;
import dumbo.engine.grid.WorkClock;
import org.jspecify.annotations.Nullable;

/**
 * Gives the state of a grid after any step. Steps may be asked for in any order.
 *
 * <p>A step soon after the previous one is reached by simulation. For a far step a {@link Search}
 * is run, and what it proves on the way serves every later call. Without a proof, going back to an
 * earlier step starts again from the input.
 */
public final class Timeline {
  /** Simulating this many steps costs about as much as taking a state from a proof. */
  private static final int NEAR = 32;

  /** Up to this step, simulating costs less than proving. */
  private static final int EARLY = 256;

  /**
   * On a larger grid, a second simulator beside the search's leaves too little of a heap of 256 MiB
   * for a check. So every far step of such a grid comes from the search.
   */
  private static final int MOST_CELLS_TO_COPY = 3000 * 3000;

  private final Grid grid;
  private final WorkClock clock;
  private @Nullable Search search;
  private @Nullable Stepper stepper;

  public Timeline(Grid grid, Watch watch) {
    this.grid = grid;
    clock = new WorkClock(watch, grid);
  }

  /** Reuses what a search has proved. It must count every step, and run on the same clock. */
  Timeline(Grid grid, Search search, WorkClock clock) {
    this.grid = grid;
    this.search = search;
    this.clock = clock;
  }

  /** The state after {@code step}, where 0 is the input, or null if time is up. */
  public @Nullable Frame at(int step) {
    if (stepper != null && step < stepper.step()) {
      stepper = null;
    }
    if (step - (stepper == null ? 0 : stepper.step()) > NEAR) {
      Frame frame = jumpTo(step);
      if (frame != null) {
        stepper =
            grid.cells() > MOST_CELLS_TO_COPY
                ? null
                : new Stepper(Simulator.of(frame.grid()), step, frame.totalFlashes(), clock);
        return frame;
      }
    }
    if (clock.outOfTime()) {
      return null;
    }
    if (stepper == null) {
      stepper = new Stepper(Simulator.of(grid), 0, 0, clock);
    }
    return stepper.frameAt(step);
  }

  /**
   * The same for each step of a range that begins at {@code first}. Writing a frame can take longer
   * than making it, so the time is checked before every frame but the first.
   */
  public @Nullable Frame inRange(int step, int first) {
    return step > first && clock.look(step) ? null : at(step);
  }

  /** Returns the state from the search, or null if the search cannot supply it. */
  private @Nullable Frame jumpTo(int step) {
    if (step > EARLY) {
      if (search == null) {
        search = new Search(grid, Simulator.of(grid), Integer.MAX_VALUE, clock);
      }
      search.run(step);
    }
    return search == null ? null : search.frameAt(step);
  }
}

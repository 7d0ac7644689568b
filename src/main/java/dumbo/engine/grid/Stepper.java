package dumbo.engine.grid;

import org.jspecify.annotations.Nullable;

/** Wraps a simulator, counts its steps and flashes, and stops when time is up. */
public final class Stepper {
  private final Simulator simulator;
  private final WorkClock clock;
  private int step;
  private long total;

  /** Takes over a simulator that stands after {@code step} steps and {@code total} flashes. */
  public Stepper(Simulator simulator, int step, long total, WorkClock clock) {
    this.simulator = simulator;
    this.step = step;
    this.total = total;
    this.clock = clock;
  }

  /** Simulates up to step {@code target}, and returns its state, or null if time is up. */
  public @Nullable Frame frameAt(int target) {
    for (; step < target && !clock.timeIsUp(step); step++) {
      simulator.step();
      total += simulator.flashes();
    }
    return step == target ? Frame.of(step, total, simulator.grid()) : null;
  }

  /**
   * Changes the counts without simulating. The caller must know that so many steps, forwards or
   * backwards, lead to the same state.
   */
  public void skip(int steps, long flashes) {
    step += steps;
    total += flashes;
  }

  public int step() {
    return step;
  }
}

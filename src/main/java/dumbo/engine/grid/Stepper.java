package dumbo.engine.grid;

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

  /** Simulates up to step {@code target}, and tells whether there was time to get there. */
  public boolean goTo(int target) {
    for (; step < target && !clock.timeIsUp(step); step++) {
      simulator.step();
      total += simulator.flashes();
    }
    return step == target;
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

  public long total() {
    return total;
  }

  public Frame frame() {
    return Frame.of(step, total, simulator.grid());
  }
}

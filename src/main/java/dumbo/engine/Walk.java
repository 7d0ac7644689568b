package dumbo.engine;

/** A cavern that counts its steps and flashes, and stops when time is up. */
final class Walk {
  private final Cavern cavern;
  private final Clock clock;
  private int step;
  private long total;

  /** Takes over a cavern that stands after {@code step} steps and {@code total} flashes. */
  Walk(Cavern cavern, int step, long total, Clock clock) {
    this.cavern = cavern;
    this.step = step;
    this.total = total;
    this.clock = clock;
  }

  /** Steps on to {@code target}, and tells whether there was time to get there. */
  boolean goTo(int target) {
    for (; step < target && !clock.timeIsUp(step); step++) {
      cavern.step();
      total += cavern.flashes();
    }
    return step == target;
  }

  /** Counts steps, forwards or back, that are known to lead to the same state. */
  void skip(int steps, long flashes) {
    step += steps;
    total += flashes;
  }

  int step() {
    return step;
  }

  long total() {
    return total;
  }

  Frame frame() {
    return Frame.of(step, total, cavern.grid());
  }
}

package dumbo.engine;

import dumbo.engine.grid.Grid;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Predicate;

/**
 * The last few states at which a late attempt at the island proof failed. The replay that finds the
 * start of a cycle begins at one of them, since from the input it would take longer than the whole
 * search did.
 */
final class Checkpoints {
  /** This is eight states of 1000x1000, and none of the largest grids. */
  private static final int MOST_CELLS = 1 << 23;

  /** The state after a step. */
  record Checkpoint(int step, Grid grid) {}

  private final Grid input;
  private final Deque<Checkpoint> newestFirst = new ArrayDeque<>();

  Checkpoints(Grid input) {
    this.input = input;
  }

  void add(int step, Grid grid) {
    newestFirst.addFirst(new Checkpoint(step, grid));
    if (newestFirst.size() > MOST_CELLS / input.cells()) {
      newestFirst.removeLast();
    }
  }

  /** Returns the newest checkpoint that passes a test, or else the input. */
  Checkpoint newest(Predicate<Checkpoint> isWanted) {
    for (Checkpoint checkpoint : newestFirst) {
      if (isWanted.test(checkpoint)) {
        return checkpoint;
      }
    }
    return new Checkpoint(0, input);
  }
}

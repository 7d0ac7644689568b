package dumbo.engine;

import dumbo.engine.grid.Simulator;
import dumbo.engine.grid.StateFilter;
import java.util.Queue;

/**
 * Detects that a state may have occurred before. It keeps the fingerprints of the states after
 * steps 0, 1, 2, 4, 8 and so on, which are called milestones.
 *
 * <p>If a cycle starts at step s, the first milestone inside it is at step 2s or before, and it
 * recurs one period later. So comparing every state with the milestones finds any cycle by step 2s
 * + length, and the first state that truly recurs gives the shortest period.
 */
final class CycleDetector {
  private static final int MOST = 32;

  private final StateFilter filter = new StateFilter();
  private final long[] fingerprints = new long[MOST];
  private final long[] totals = new long[MOST];
  private int count;

  /**
   * A possible cycle: the state after {@code step} seems to recur {@code length} steps and {@code
   * flashes} flashes later.
   */
  record Candidate(int step, int length, long flashes) {}

  /** Adds the simulator's state as the next milestone, with the flashes counted up to it. */
  void add(Simulator simulator, long total) {
    filter.add(simulator.quickHash());
    fingerprints[count] = simulator.fingerprint();
    totals[count++] = total;
  }

  /** The step whose state is to be added next. */
  int nextMilestone() {
    return 1 << (count - 1);
  }

  /** Holds the milestones, and rules out nearly every other state. */
  StateFilter filter() {
    return filter;
  }

  /**
   * Adds a candidate for each milestone that has the fingerprint of the state after {@code step}.
   */
  void match(long fingerprint, int step, long total, Queue<Candidate> candidates) {
    for (int i = 0; i < count; i++) {
      if (fingerprints[i] == fingerprint) {
        int milestone = (1 << i) >>> 1;
        candidates.add(new Candidate(milestone, step - milestone, total - totals[i]));
      }
    }
  }
}

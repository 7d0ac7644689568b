package dumbo.engine;

import dumbo.engine.Checkpoints.Checkpoint;
import dumbo.engine.CycleDetector.Candidate;
import dumbo.engine.Outcome.Undecided;
import dumbo.engine.grid.Frame;
import dumbo.engine.grid.Grid;
import dumbo.engine.grid.Simulator;
import dumbo.engine.grid.Stepper;
import dumbo.engine.grid.TiledSimulator;
import dumbo.engine.grid.Watch;
import dumbo.engine.grid.WorkClock;
import dumbo.engine.islands.IslandAttempts;
import dumbo.engine.islands.IslandDecomposition;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Steps a grid until it has a {@link Proof} of part 2, or runs out of steps or time.
 *
 * <p>A fingerprint that recurs only suggests a cycle, because two states can share one. The cycle
 * is proved by a replay from the input, which also finds where it starts. So memory does not grow
 * with the steps.
 *
 * <p>The cycle of a large grid is too long to simulate. So from time to time, as {@link
 * IslandAttempts} decides, the search also tries to prove it with an {@link IslandDecomposition}.
 */
public class Search {
  /** A part 1 of up to this many steps is counted before any time goes into a proof. */
  private static final int SHORT_PART_1 = 128;

  private final Grid grid;
  private final Simulator simulator;
  private final int steps;
  private final WorkClock clock;
  private final CycleDetector cycleDetector = new CycleDetector();

  /**
   * The possible cycles that have not been tried yet. The oldest comes first, so that the first one
   * to be proved has the shortest period.
   */
  private final Queue<Candidate> candidates = new ArrayDeque<>(0);

  /** Null for a grid so small that its cycle is always short enough to simulate. */
  private final @Nullable IslandAttempts islandAttempts;

  private final Checkpoints checkpoints;
  private int nextIslandAttempt = IslandAttempts.nextAfter(0);

  private int step;

  /** The last step whose flashes are counted. Counting takes time, and part 2 needs none. */
  private int lastCounted;

  /** The flashes so far, up to step {@link #lastCounted}. */
  private long total;

  /** The flashes so far, up to step {@link #steps}. */
  private long part1Total;

  private @Nullable Proof proof;

  /** Takes over {@code simulator}, which holds {@code grid} at step 0. */
  Search(Grid grid, Simulator simulator, int steps, WorkClock clock) {
    this.grid = grid;
    this.simulator = simulator;
    this.steps = steps;
    this.clock = clock;
    islandAttempts =
        simulator instanceof TiledSimulator tiled ? new IslandAttempts(tiled, clock) : null;
    checkpoints = new Checkpoints(grid);
    lastCounted = steps;
    cycleDetector.add(simulator, 0);
  }

  /**
   * Finds both answers.
   *
   * @param steps how many steps part 1 counts
   * @param maxSteps how far the search may look
   */
  public static Answers solve(Grid grid, int steps, int maxSteps, Watch watch) {
    return new Search(grid, Simulator.of(grid), steps, new WorkClock(watch, grid))
        .answers(maxSteps);
  }

  /** Counts the flashes of every step, so that the total in any later frame is exact. */
  void countEveryStep() {
    lastCounted = Integer.MAX_VALUE;
  }

  int stepsTaken() {
    return step;
  }

  Answers answers(int maxSteps) {
    run(Math.min(steps, maxSteps));
    if (step == steps) {
      clock.part1IsKnown(part1Total);
    }
    run(maxSteps);
    Long part1 = null;
    if (step >= steps) {
      part1 = part1Total;
    } else if (proof != null) {
      Frame last = proof.frameAt(steps);
      part1 = last == null ? null : last.totalFlashes();
    }
    return proof == null || part1 == null
        ? new Answers(part1, new Undecided(step, clock.outOfTime()))
        : new Answers(part1, proof.outcome());
  }

  /**
   * Returns the state after step {@code target}, if the search stands at that step or its proof
   * covers it. Returns null otherwise, or if time is up.
   */
  @Nullable Frame frameAt(int target) {
    if (proof != null) {
      return target >= proof.from() ? proof.frameAt(target) : null;
    }
    return target == step ? Frame.of(step, total, simulator.grid()) : null;
  }

  /** Continues the search, up to step {@code maxSteps} at most. */
  void run(int maxSteps) {
    int firstProof = steps <= SHORT_PART_1 ? Math.min(steps, maxSteps) : 0;
    while (proof == null && step < maxSteps && !clock.timeIsUp(step)) {
      advance(maxSteps);
      if (simulator.allFlashed()) {
        proof = new SynchronizedProof(grid, step, total);
        return;
      }
      if (cycleDetector.filter().mayHold(simulator.quickHash()) || step == firstProof) {
        cycleDetector.match(simulator.fingerprint(), step, total, candidates);
        if (step >= firstProof) {
          proof = tryCandidates();
        }
      }
      if (step == cycleDetector.nextMilestone()) {
        cycleDetector.add(simulator, total);
      }
      if (step == nextIslandAttempt && proof == null) {
        proof = tryIslands(step);
        nextIslandAttempt = IslandAttempts.nextAfter(step);
      }
    }
  }

  /**
   * Steps on until the search has something to do: all have flashed, a milestone may have recurred,
   * the next milestone or the end of part 1 is reached, or it is time to look at the clock.
   */
  private void advance(int maxSteps) {
    int end = step < steps ? Math.min(steps, maxSteps) : maxSteps;
    int most =
        Math.min(Math.min(cycleDetector.nextMilestone(), end) - step, clock.stepsToNextLook());
    boolean counts = step < lastCounted;
    int taken = simulator.run(most, cycleDetector.filter(), counts);
    clock.countSteps(taken - 1); // The first was counted when the clock was asked.
    step += taken;
    if (counts) {
      total += simulator.flashes();
    }
    if (step <= steps) {
      part1Total = total;
    }
  }

  /**
   * Tries the island proof on the present state, with the work that is due after {@code effort}
   * steps.
   */
  @Nullable Proof tryIslands(int effort) {
    if (islandAttempts == null) {
      return null;
    }
    IslandDecomposition islands = islandAttempts.prove(effort);
    if (islands == null) {
      if (IslandAttempts.isLate(effort)) {
        checkpoints.add(step, simulator.grid());
      }
      return null;
    }
    if (islands.tail() > 0) {
      return new IslandProof(step, total, step + islands.tail(), islands);
    }
    // The grid is already in its cycle. To find where that began, run the cycle backwards to a step
    // that is known to come before it, and step that state and the true one together until they are
    // equal.
    Checkpoint earlier =
        checkpoints.newest(kept -> !islands.hasSeaOf(kept.grid(), kept.step() - step));
    IslandDecomposition.State inCycle = islands.after(earlier.step() - step);
    if (inCycle == null) {
      return null;
    }
    int meeting =
        firstMeeting(
            Simulator.of(earlier.grid()), Simulator.of(inCycle.grid()), step - earlier.step());
    return meeting < 0 ? null : new IslandProof(step, total, earlier.step() + meeting, islands);
  }

  private @Nullable Proof tryCandidates() {
    for (Candidate candidate = candidates.poll();
        candidate != null && !clock.outOfTime();
        candidate = candidates.poll()) {
      Simulator ahead = restart();
      for (int i = 0; i < candidate.length() && !clock.timeIsUp(step); i++) {
        ahead.step();
      }
      int start = firstMeeting(restart(), ahead, candidate.step());
      if (start >= 0) {
        return new CycleProof(
            start,
            candidate.length(),
            candidate.flashes(),
            new Stepper(simulator, step, total, clock));
      }
    }
    return null;
  }

  /**
   * Steps two simulators together, and returns the number of steps after which they are first
   * equal. Returns -1 if that takes more than {@code last} steps, or time is up.
   */
  private int firstMeeting(Simulator replay, Simulator other, int last) {
    for (int at = 0; at <= last && !clock.timeIsUp(step); at++) {
      if (replay.fingerprint() == other.fingerprint() && replay.grid().equals(other.grid())) {
        return at;
      }
      replay.step();
      other.step();
    }
    return -1;
  }

  /** A new simulator at step 0. A test overrides this to make fingerprints collide. */
  Simulator restart() {
    return Simulator.of(grid);
  }
}

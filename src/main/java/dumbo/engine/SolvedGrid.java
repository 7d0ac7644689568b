package dumbo.engine;

import dumbo.engine.Outcome.Undecided;
import dumbo.engine.grid.Frame;
import dumbo.engine.grid.Grid;
import dumbo.engine.grid.Simulator;
import dumbo.engine.grid.Watch;
import dumbo.engine.grid.WorkClock;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A grid with both its answers and the search that found them. The search's proof is kept, so that
 * the state after any step, and the step of any state, can be looked up without searching again.
 */
public final class SolvedGrid {
  /** How many cells the cached frames may hold together. Two frames are cached in any case. */
  private static final int CACHED_CELLS = 1 << 20;

  /** States are looked for up to this step, even if the search stopped sooner. */
  private static final int EARLY_STEPS = 2_000;

  /**
   * Looking for a state may repeat one in this many of the search's steps. Every false state is
   * looked for to the end, and a search may leave the check only a third of the time that it took.
   */
  private static final int SEARCHED_STEPS_PER_LOOKUP_STEP = 10;

  /** After a search that had time to spare, it may simulate this many steps times cells too. */
  private static final int LOOKUP_WORK = 200_000_000;

  /** The most fingerprints that are kept, which take about 15 MB. */
  private static final int MOST_FINGERPRINTS = 200_000;

  /** A synchronized grid goes through this many states. */
  private static final int SYNCHRONIZED_PERIOD = 10;

  private final Grid grid;
  private final int steps;
  private final Answers answers;
  private final WorkClock clock;
  private final Timeline timeline;
  private final int lastFingerprinted;
  private final Map<Integer, Frame> recentFrames = new LinkedHashMap<>(16, 0.75f, true);
  private final Map<Long, Integer> stepsByFingerprint = new HashMap<>();

  /** Stands at the first step whose fingerprint has not been taken yet. */
  private @Nullable Simulator fingerprinter;

  private boolean knowsEveryState;

  /**
   * Searches for both answers.
   *
   * @param steps how many steps part 1 counts
   * @param maxSteps how far the search may look
   * @param forSearch the time that the search has
   * @param forLookups the time that all later calls have
   */
  public SolvedGrid(Grid grid, int steps, int maxSteps, Watch forSearch, Watch forLookups) {
    this.grid = grid;
    this.steps = steps;
    clock = new WorkClock(forSearch, grid);
    Search search = new Search(grid, Simulator.of(grid), steps, clock);
    search.countEveryStep();
    answers = search.answers(maxSteps);
    clock.restart(forLookups);
    timeline = new Timeline(grid, search, clock);
    lastFingerprinted = lastStepToLookAt(search.stepsTaken());
  }

  private int lastStepToLookAt(int searched) {
    int wanted = Math.max(EARLY_STEPS, searched + SYNCHRONIZED_PERIOD);
    int affordable = searched / SEARCHED_STEPS_PER_LOOKUP_STEP;
    if (!(answers.outcome() instanceof Undecided search && search.outOfTime())) {
      affordable = Math.max(affordable, LOOKUP_WORK / grid.cells());
    }
    return Math.min(MOST_FINGERPRINTS, Math.min(wanted, affordable));
  }

  public Grid grid() {
    return grid;
  }

  /** How many steps part 1 counts. */
  public int steps() {
    return steps;
  }

  public Answers answers() {
    return answers;
  }

  /** Whether time ran out during a lookup. */
  public boolean outOfTime() {
    return clock.outOfTime();
  }

  /** The state after a step, or null if that is beyond the step budget or time is up. */
  public @Nullable Frame at(int step) {
    if (step < 0
        || (answers.outcome() instanceof Undecided search
            && step > Math.max(search.searched(), EARLY_STEPS))) {
      return null;
    }
    Frame frame = step == 0 ? Frame.of(0, 0, grid) : recentFrames.get(step);
    if (frame == null) {
      if (recentFrames.size() >= Math.max(2, CACHED_CELLS / Math.max(grid.cells(), 256))) {
        Iterator<Frame> oldest = recentFrames.values().iterator();
        oldest.next();
        oldest.remove();
      }
      frame = timeline.at(step);
      if (frame != null) {
        recentFrames.put(step, frame);
      }
    }
    return frame;
  }

  /**
   * The first step whose state has the same fingerprint as {@code state}, or -1. Two states can
   * share a fingerprint, so the caller must compare it with the state {@link #at} that step.
   */
  public int likelyStepOf(Grid state) {
    long wanted = Simulator.of(state).fingerprint();
    if (fingerprinter == null) {
      fingerprinter = Simulator.of(grid);
    }
    while (!stepsByFingerprint.containsKey(wanted)
        && !knowsEveryState
        && stepsByFingerprint.size() <= lastFingerprinted
        && !clock.timeIsUp(0)) {
      int step = stepsByFingerprint.size();
      // Once a state recurs, the grid is in its cycle, and no new state will come.
      knowsEveryState = stepsByFingerprint.putIfAbsent(fingerprinter.fingerprint(), step) != null;
      fingerprinter.step();
    }
    return stepsByFingerprint.getOrDefault(wanted, -1);
  }

  /** Whether {@link #likelyStepOf} has seen every state that the grid ever has. */
  public boolean knowsEveryState() {
    return knowsEveryState;
  }
}

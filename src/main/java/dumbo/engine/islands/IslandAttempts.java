package dumbo.engine.islands;

import dumbo.engine.grid.TileSnapshot;
import dumbo.engine.grid.TiledSimulator;
import dumbo.engine.grid.WorkClock;
import dumbo.engine.islands.IslandFinder.Outline;
import dumbo.engine.islands.WorkBudget.GiveUpException;
import org.jspecify.annotations.Nullable;

/**
 * Decides when a search tries the island proof, and with how much work. Nothing here bears on
 * whether a proof is right.
 *
 * <p>A random grid of the digits 0 to 9 is proved at one of the steps 128, 256, 512 and so on. A
 * grid of the digits 1 to 8 has walls between its regions, which move for thousands of steps. An
 * attempt mostly fails while they move, and is mostly cheap once they have stopped. So late
 * attempts are frequent and short, and a long one follows only where it is likely to succeed.
 */
public final class IslandAttempts {
  /** By this step, 96% of a large random grid of the digits 0 to 9 repeats. */
  private static final int FIRST = 128;

  private static final int LATE = 2048;

  /** The late attempts are at steps 2048, 2560, 3072, 3584, 4096, 5120 and so on. */
  private static final int LATE_ATTEMPTS_PER_DOUBLING = 4;

  /**
   * A wall with no more than one in so many cells is far cheaper to follow to its end as an island
   * than in the whole grid.
   */
  private static final int CELLS_PER_WALL_CELL = 64;

  private final TiledSimulator simulator;
  private final WorkClock clock;

  /** The island that the last attempt was running when it gave up. */
  private @Nullable Outline unfinished;

  private int stepOfLongAttempt;

  /** Each attempt borrows the search's simulator, and leaves it as it was. */
  public IslandAttempts(TiledSimulator simulator, WorkClock clock) {
    this.simulator = simulator;
    this.clock = clock;
  }

  /** Returns the first step after {@code step} at which an attempt is due. */
  public static int nextAfter(int step) {
    if (step < FIRST) {
      return FIRST;
    }
    int powerOfTwo = Integer.highestOneBit(step);
    int interval = isLate(step) ? powerOfTwo / LATE_ATTEMPTS_PER_DOUBLING : powerOfTwo;
    return (step / interval + 1) * interval;
  }

  /** Whether a grid that is not proved by this step is slow to settle. */
  public static boolean isLate(int step) {
    return step >= LATE;
  }

  /**
   * Tries to prove that the simulator's state never synchronizes, and returns null if that fails.
   *
   * @param step how many steps the search has taken. The work is in proportion to it
   */
  public @Nullable IslandDecomposition prove(int step) {
    if (!isLate(step)) {
      return attempt(step, Allowance.EARLY);
    }
    Outline unfinishedBefore = unfinished;
    IslandDecomposition islands = attempt(step, Allowance.SHORT);
    if (islands == null
        && step / 2 >= stepOfLongAttempt
        && isWorthLongAttempt(step, unfinishedBefore)) {
      stepOfLongAttempt = step;
      return attempt(step, Allowance.LONG);
    }
    return islands;
  }

  /** Whether more work would probably finish the island on which a short attempt has given up. */
  private boolean isWorthLongAttempt(int step, @Nullable Outline unfinishedBefore) {
    if (unfinished == null) {
      return false;
    }
    // A moving wall has another outline at each attempt. So an island that keeps its outline has
    // probably settled, and just has a long period.
    if (unfinished.equals(unfinishedBefore)) {
      return true;
    }
    boolean isShortWall = unfinished.size() <= simulator.cells() / CELLS_PER_WALL_CELL;
    boolean isPowerOfTwo = Integer.bitCount(step) == 1;
    return isShortWall && isPowerOfTwo;
  }

  private @Nullable IslandDecomposition attempt(int step, Allowance allowance) {
    TileSnapshot origin = simulator.snapshot();
    IslandFinder finder = null;
    try {
      finder = new IslandFinder(simulator, origin, step, allowance, clock);
      return new IslandDecomposition(simulator, finder.recording, finder.run(), clock);
    } catch (GiveUpException unproved) {
      unfinished = finder == null ? null : finder.unfinishedIsland();
      return null;
    } finally {
      simulator.restore(origin);
    }
  }
}

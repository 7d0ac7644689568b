package dumbo.engine.islands;

import dumbo.engine.grid.Grid;
import dumbo.engine.grid.TileSnapshot;
import dumbo.engine.grid.TiledSimulator;
import dumbo.engine.grid.WorkClock;
import dumbo.engine.islands.WorkBudget.GiveUpException;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A grid that has been split into a repeating sea and independent islands, as {@link IslandFinder}
 * describes. It gives the period of the grid and its state after any number of steps. Steps are
 * counted from the state that was split.
 */
public final class IslandDecomposition {
  /** A later state, and the flashes on the way to it. */
  public record State(Grid grid, long flashes) {}

  private final TiledSimulator simulator;
  private final BeatRecording recording;
  private final List<IslandCycle> cycles;
  private final WorkBudget unlimited;
  private int tail;

  private IslandDecomposition(TiledSimulator simulator, IslandFinder finder, WorkClock clock)
      throws GiveUpException {
    this.simulator = simulator;
    recording = finder.recording;
    cycles = finder.run();
    unlimited = new WorkBudget(Long.MAX_VALUE, clock);
    for (IslandCycle cycle : cycles) {
      if (cycle.settled() > tail) {
        tail = Math.max(tail, cycle.tail(recording, unlimited));
      }
    }
  }

  /**
   * Tries to prove that the simulator's state never synchronizes, and returns null if that fails.
   * This method and {@link #after} borrow the simulator, and leave it as they found it.
   *
   * @param effort the number of steps searched so far. The proof may do work in proportion to it
   */
  public static @Nullable IslandDecomposition prove(
      TiledSimulator simulator, int effort, WorkClock clock) {
    TileSnapshot origin = simulator.snapshot();
    try {
      return new IslandDecomposition(
          simulator, new IslandFinder(simulator, origin, effort, clock), clock);
    } catch (GiveUpException unproved) {
      return null;
    } finally {
      simulator.restore(origin);
    }
  }

  /** Returns the number of steps before the grid enters its cycle. */
  public int tail() {
    return tail;
  }

  /** The shortest period of the whole grid. */
  public BigInteger period() {
    return IslandCycle.commonPeriod(recording.beat(), cycles);
  }

  /**
   * Returns the state after {@code steps} more steps, or null if time is up. If the {@link #tail}
   * is 0, {@code steps} may be negative, and then leads backwards round the cycle.
   */
  public @Nullable State after(int steps) {
    try {
      long flashes = 0;
      for (int phase = 0; phase < recording.beat(); phase++) {
        long times = Math.floorDiv(steps, recording.beat());
        if (phase < Math.floorMod(steps, recording.beat())) {
          unlimited.spend(simulator.cells());
          simulator.step();
          times++;
        }
        flashes += times * recording.seaFlashes(phase).cardinality();
      }
      TileSnapshot state = simulator.snapshot();
      for (IslandCycle cycle : cycles) {
        int laps = Math.floorDiv(steps - cycle.settled(), cycle.period());
        laps = cycle.settled() == 0 ? laps : Math.max(0, laps);
        IslandSimulator island = new IslandSimulator(recording, cycle.seed(), unlimited);
        island.run(steps - laps * cycle.period());
        island.copyTo(state);
        flashes += island.flashes + laps * cycle.flashes();
      }
      simulator.restore(state);
      return new State(simulator.grid(), flashes);
    } catch (GiveUpException outOfTime) {
      return null;
    } finally {
      simulator.restore(recording.origin);
    }
  }
}

package dumbo.engine.islands;

import dumbo.engine.grid.Grid;
import dumbo.engine.grid.TileSnapshot;
import dumbo.engine.grid.TiledSimulator;
import dumbo.engine.grid.WorkClock;
import dumbo.engine.islands.WorkBudget.GiveUpException;
import java.math.BigInteger;
import java.util.BitSet;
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

  /**
   * Its methods borrow the simulator, which must stand at the recording's origin, and put it back.
   */
  IslandDecomposition(
      TiledSimulator simulator, BeatRecording recording, List<IslandCycle> cycles, WorkClock clock)
      throws GiveUpException {
    this.simulator = simulator;
    this.recording = recording;
    this.cycles = cycles;
    unlimited = new WorkBudget(Long.MAX_VALUE, clock);
    for (IslandCycle cycle : cycles) {
      if (cycle.settled() > tail) {
        tail = Math.max(tail, cycle.tail(recording, unlimited));
      }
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
   * Whether {@code state} has the energies that the sea has after {@code steps} more steps, which
   * may be negative. If it does not, it is not the cycle's state at that step. This is far cheaper
   * than {@link #after}.
   */
  public boolean hasSeaOf(Grid state, int steps) {
    for (int phase = 0; phase < Math.floorMod(steps, recording.beat()); phase++) {
      simulator.step();
    }
    BitSet differences = simulator.snapshot().differences(new TiledSimulator(state).snapshot());
    simulator.restore(recording.origin);
    return !differences.intersects(recording.sea);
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
        if (cycle.settled() > 0) {
          laps = Math.max(0, laps);
        }
        IslandSimulator island = new IslandSimulator(recording, cycle.seed(), unlimited);
        island.run(steps - laps * cycle.period());
        island.copyTo(state);
        flashes += island.flashes() + laps * cycle.flashes();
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

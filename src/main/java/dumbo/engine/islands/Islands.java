package dumbo.engine.islands;

import dumbo.engine.Clock;
import dumbo.engine.Grid;
import dumbo.engine.Snapshot;
import dumbo.engine.TiledCavern;
import dumbo.engine.islands.Allowance.GiveUp;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The whole future of a state that never synchronizes. Steps count from that state. */
public final class Islands {
  /** A later state, and the flashes on the way to it. */
  public record State(Grid grid, long flashes) {}

  private final TiledCavern cavern;
  private final Recording recording;
  private final List<Orbit> orbits;
  private final Allowance unlimited;
  private int tail;

  private Islands(TiledCavern cavern, Survey survey, Clock clock) throws GiveUp {
    this.cavern = cavern;
    recording = survey.recording;
    orbits = survey.run();
    unlimited = new Allowance(Long.MAX_VALUE, clock);
    for (Orbit orbit : orbits) {
      if (orbit.settled() > tail) {
        tail = Math.max(tail, orbit.tail(recording, unlimited));
      }
    }
  }

  /**
   * Tries to prove that the cavern's state never synchronizes, and returns null if that fails. This
   * and {@link #after} borrow the cavern, and leave it as they found it.
   *
   * @param effort the steps taken so far, with which the work stays in proportion
   */
  public static @Nullable Islands prove(TiledCavern cavern, int effort, Clock clock) {
    Snapshot origin = cavern.snapshot();
    try {
      return new Islands(cavern, new Survey(cavern, origin, effort, clock), clock);
    } catch (GiveUp unproved) {
      return null;
    } finally {
      cavern.restore(origin);
    }
  }

  /** The steps until the first state that recurs. */
  public int tail() {
    return tail;
  }

  /** The shortest period of the whole grid. */
  public BigInteger period() {
    return Orbit.commonPeriod(recording.beat(), orbits);
  }

  /**
   * The state after so many steps, or null if time is up. With no {@link #tail} they may be fewer
   * than 0, and then lead backwards round the cycle.
   */
  public @Nullable State after(int steps) {
    try {
      long flashes = 0;
      for (int phase = 0; phase < recording.beat(); phase++) {
        long times = Math.floorDiv(steps, recording.beat());
        if (phase < Math.floorMod(steps, recording.beat())) {
          unlimited.spend(cavern.cells());
          cavern.step();
          times++;
        }
        flashes += times * recording.seaFlashes(phase).cardinality();
      }
      Snapshot state = cavern.snapshot();
      for (Orbit orbit : orbits) {
        int laps = Math.floorDiv(steps - orbit.settled(), orbit.period());
        laps = orbit.settled() == 0 ? laps : Math.max(0, laps);
        Island island = new Island(recording, orbit.seed(), unlimited);
        island.run(steps - laps * orbit.period());
        island.copyTo(state);
        flashes += island.flashes + laps * orbit.flashes();
      }
      cavern.restore(state);
      return new State(cavern.grid(), flashes);
    } catch (GiveUp outOfTime) {
      return null;
    } finally {
      cavern.restore(recording.origin);
    }
  }
}

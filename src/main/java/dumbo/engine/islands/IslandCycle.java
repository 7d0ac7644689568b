package dumbo.engine.islands;

import dumbo.engine.islands.WorkBudget.GiveUpException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The cycle of one island. Only this summary is kept of an island's simulation, to save memory.
 *
 * @param seed one of the island's cells, from which the others can be found again
 * @param settled a step by which the island is in its cycle. It is 0 only if the island starts
 *     there
 * @param period the length of the cycle in steps, as the smallest whole number of beats
 * @param flashes the number of flashes in one period
 */
record IslandCycle(int seed, int settled, int period, long flashes) {
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Mark(int step, long flashes, byte[] state) {}

  /**
   * Simulates an island until a state recurs, or returns null if the moat check fails first. The
   * states after 0, 1, 2, 4, 8… beats are stored, and the state after each beat is compared with
   * them.
   */
  static @Nullable IslandCycle of(IslandSimulator island, int beat) throws GiveUpException {
    List<Mark> marks = new ArrayList<>();
    for (int beats = 0; !island.isBreached(); beats++) {
      byte[] state = island.energies();
      for (int i = marks.size() - 1; i >= 0; i--) {
        Mark mark = marks.get(i);
        if (Arrays.equals(mark.state, state)) {
          return new IslandCycle(
              island.cells[0],
              mark.step,
              island.step() - mark.step,
              island.flashes() - mark.flashes);
        }
      }
      if ((beats & (beats - 1)) == 0) {
        marks.add(new Mark(island.step(), island.flashes(), state));
      }
      island.run(beat);
    }
    return null;
  }

  /** The least common multiple of the beat and the periods. */
  static BigInteger commonPeriod(int beat, List<IslandCycle> cycles) {
    BigInteger whole = BigInteger.valueOf(beat);
    for (IslandCycle cycle : cycles) {
      BigInteger part = BigInteger.valueOf(cycle.period);
      whole = whole.multiply(part.divide(whole.gcd(part)));
    }
    return whole;
  }

  /** The first step whose state recurs a period later. */
  int tail(BeatRecording recording, WorkBudget budget) throws GiveUpException {
    IslandSimulator behind = new IslandSimulator(recording, seed, budget);
    IslandSimulator ahead = new IslandSimulator(recording, seed, budget);
    ahead.run(period);
    while (!Arrays.equals(behind.energies(), ahead.energies())) {
      behind.run(1);
      ahead.run(1);
    }
    return behind.step();
  }
}

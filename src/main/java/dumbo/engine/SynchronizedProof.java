package dumbo.engine;

import dumbo.engine.grid.Frame;
import dumbo.engine.grid.Grid;
import java.util.Arrays;

/**
 * A proof that a grid synchronizes. From then on all octopuses have the same energy and flash
 * together every 10 steps, so no later step needs to be simulated.
 *
 * @param from the first step in which every octopus flashes
 * @param total the number of flashes up to and including that step
 */
record SynchronizedProof(Grid input, int from, long total) implements Proof {
  private static final int PERIOD = 10;

  @Override
  public Outcome outcome() {
    return new Outcome.Synchronized(from);
  }

  @Override
  public Frame frameAt(int step) {
    byte[] energies = new byte[input.cells()];
    Arrays.fill(energies, (byte) ((step - from) % PERIOD));
    long flashes = total + (long) ((step - from) / PERIOD) * input.cells();
    return Frame.of(step, flashes, new Grid(input.rows(), input.columns(), energies));
  }
}

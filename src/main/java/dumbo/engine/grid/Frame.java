package dumbo.engine.grid;

/** A grid after {@code step}, with the flashes in that step and in all steps up to it. */
public record Frame(int step, int flashes, long totalFlashes, Grid grid) {
  /** Makes a frame from a state. The cells that flashed in a step are those that are 0 after it. */
  public static Frame of(int step, long totalFlashes, Grid grid) {
    int zeros = 0;
    for (byte energy : grid.energies) {
      zeros += (energy - 1) >>> 31;
    }
    return new Frame(step, step == 0 ? 0 : zeros, totalFlashes, grid);
  }
}

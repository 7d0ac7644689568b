package dumbo.engine.grid;

/** Holds the state of a grid and advances it. */
public interface Simulator {
  /** Returns the fastest simulator that can hold {@code grid}, at step 0. */
  static Simulator of(Grid grid) {
    boolean small = grid.rows() <= SmallSimulator.SIDE && grid.columns() <= SmallSimulator.SIDE;
    return small ? new SmallSimulator(grid) : new TiledSimulator(grid);
  }

  /** Takes one step. */
  void step();

  /**
   * Takes at least one step, and up to {@code most}. It never goes past a step in which all flash,
   * or whose state {@code stops} may hold. A simulator overrides this if a call costs much beside a
   * step.
   *
   * @param counts whether {@link #flashes} will be asked afterwards
   * @return how many steps it took
   */
  default int run(int most, StateFilter stops, boolean counts) {
    step();
    return 1;
  }

  /** Tells whether every octopus flashed in the last step. */
  boolean allFlashed();

  /** Returns how many octopuses flashed in the last {@link #step} or {@link #run}. */
  int flashes();

  /** Returns a hash of the energies. Its top bits are the best mixed. */
  long fingerprint();

  /**
   * Returns a hash for a {@link StateFilter}, which may be cheaper and worse than the fingerprint.
   */
  default long quickHash() {
    return fingerprint();
  }

  /** Returns a copy of the energies. */
  Grid grid();
}

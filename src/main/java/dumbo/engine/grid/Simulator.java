package dumbo.engine.grid;

/** Holds the state of a grid and advances it one step at a time. */
public interface Simulator {
  /** Returns the fastest simulator that can hold {@code grid}, at step 0. */
  static Simulator of(Grid grid) {
    boolean small = grid.rows() <= SmallSimulator.SIDE && grid.columns() <= SmallSimulator.SIDE;
    return small ? new SmallSimulator(grid) : new TiledSimulator(grid);
  }

  /** Takes one step, and tells whether every octopus flashed in it. */
  boolean step();

  /** Returns how many octopuses flashed in the last step, or 0 before the first step. */
  int flashes();

  /** Returns a hash of the energies. Its top bits are the best mixed. */
  long fingerprint();

  /** Returns a copy of the energies. */
  Grid grid();
}

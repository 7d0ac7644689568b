package dumbo.engine.grid;

/**
 * Tells whether time is up without reading the system clock in every step. It counts the cells that
 * are stepped, and asks the {@link Watch} only after enough of them. Once time is up, it stays up.
 */
public final class WorkClock {
  /** About this many cells are stepped between two calls to the watch. */
  private static final int CELLS_PER_LOOK = 1 << 20;

  /** A step is counted as at least this many cells, however small the grid is. */
  private static final int LEAST_CELLS = 100;

  private Watch watch;
  private final int cellsPerStep;
  private int cellsToLook = CELLS_PER_LOOK;
  private int step;
  private boolean outOfTime;

  public WorkClock(Watch watch, Grid grid) {
    this.watch = watch;
    cellsPerStep = Math.max(grid.cells(), LEAST_CELLS);
  }

  /**
   * Counts one step of the whole grid, and tells whether it is too late to take it. The watch is
   * given {@code step} as the progress of the search.
   */
  public boolean timeIsUp(int step) {
    this.step = step;
    return timeIsUpFor(cellsPerStep);
  }

  /** The same for work that does not advance the search, such as an attempt at a proof. */
  public boolean timeIsUpFor(int cells) {
    cellsToLook -= cells;
    return cellsToLook <= 0 && look(step);
  }

  /** How many steps may be taken before the clock must be asked again. It is 1 at least. */
  public int stepsToNextLook() {
    return 1 + cellsToLook / cellsPerStep;
  }

  /** Counts steps that were taken without asking. */
  public void countSteps(int steps) {
    cellsToLook -= steps * cellsPerStep;
  }

  /** Starts afresh under another watch, for work that follows a search and has its own time. */
  public void restart(Watch next) {
    watch = next;
    cellsToLook = CELLS_PER_LOOK;
    outOfTime = false;
  }

  public void part1IsKnown(long flashes) {
    watch.part1IsKnown(flashes);
  }

  /** Whether time was ever found to be up. */
  public boolean outOfTime() {
    return outOfTime;
  }

  /** Asks the watch at once whether time is up. */
  public boolean look(int step) {
    outOfTime = outOfTime || watch.timeIsUp(step);
    cellsToLook = outOfTime ? 0 : CELLS_PER_LOOK;
    return outOfTime;
  }
}

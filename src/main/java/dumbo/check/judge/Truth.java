package dumbo.check.judge;

import dumbo.check.output.Part;
import dumbo.check.output.PrintedState;
import dumbo.engine.Outcome;
import dumbo.engine.SolvedGrid;
import dumbo.engine.grid.Frame;
import dumbo.engine.grid.Grid;
import dumbo.request.Option;
import org.jspecify.annotations.Nullable;

/** A solved grid, and the questions that a check asks of it about printed numbers and states. */
public final class Truth {
  /** On a larger grid, looking for a state among all steps would not fit a heap of 256 MiB. */
  private static final int MOST_SEARCHED_CELLS = 2048 * 2048;

  private final SolvedGrid solved;

  public Truth(SolvedGrid solved) {
    this.solved = solved;
  }

  public SolvedGrid solved() {
    return solved;
  }

  /** Whether the grid is the puzzle's larger example. */
  public boolean isExample() {
    return grid().equals(Example.GRID);
  }

  public Grid grid() {
    return solved.grid();
  }

  /** How many steps part 1 counts. */
  public int steps() {
    return solved.steps();
  }

  /** A part's answer, or null if the search did not reach it. */
  public @Nullable Long answer(Part part) {
    Outcome outcome = solved.answers().outcome();
    if (part == Part.ONE) {
      return solved.answers().part1();
    } else if (outcome instanceof Outcome.Synchronized at) {
      return (long) at.step();
    }
    return outcome instanceof Outcome.Never ? Option.NEVER : null;
  }

  public boolean isAnswer(Part part, long value) {
    Long answer = answer(part);
    return answer != null && answer == value;
  }

  /** Whether the state after a step can be found within the budget and the time. */
  boolean reaches(long step) {
    return frameAt(step) != null;
  }

  /** Whether {@code value} is the number of flashes in steps 1 to {@code step}. */
  boolean isTotal(long step, long value) {
    Frame frame = frameAt(step);
    return frame != null && frame.totalFlashes() == value;
  }

  /** A step that a program printed may be far larger than any that can be solved. */
  private @Nullable Frame frameAt(long step) {
    return step > Option.MOST_STEPS ? null : solved.at((int) step);
  }

  /** Whether {@code value} is the total at part 2's step, or at any later one. */
  boolean isTotalOnceSynchronized(long value) {
    if (!(solved.answers().outcome() instanceof Outcome.Synchronized at)) {
      return false;
    }
    Frame frame = solved.at(at.step());
    // From then on, the octopuses flash only all together.
    return frame != null
        && value >= frame.totalFlashes()
        && (value - frame.totalFlashes()) % grid().cells() == 0;
  }

  /** Whether {@code value} is the number of flashes in one step. */
  boolean isFlashCount(int step, long value) {
    Frame frame = solved.at(step);
    return frame != null && frame.flashes() == value;
  }

  /** The state after a step, or null if it is out of reach. */
  public @Nullable Grid at(int step) {
    Frame frame = solved.at(step);
    return frame == null ? null : frame.grid();
  }

  /** Whether a printed state is the true one after a step. */
  public boolean shows(int step, PrintedState state) {
    Grid expected = state.isReadable() ? at(step) : null;
    return expected != null && agreeing(expected, state, 0) == expected.cells();
  }

  /** The first step after which this is the true state, or -1. */
  int find(PrintedState state) {
    if (!state.isReadable() || grid().cells() > MOST_SEARCHED_CELLS) {
      return -1;
    }
    int step = solved.likelyStepOf(asGrid(state));
    return shows(step, state) ? step : -1;
  }

  /** A readable state as a grid, with 0 for each flash. */
  Grid asGrid(PrintedState state) {
    return new Grid(grid().rows(), grid().columns(), state.energies(false));
  }

  /**
   * How many cells of a printed state agree with those after a step, beyond the number that agree
   * by chance. Chance is measured by comparing again with the grid moved by one row or column.
   */
  int likeness(int step, PrintedState state) {
    Grid expected = state.isReadable() ? at(step) : null;
    if (expected == null) {
      return Integer.MIN_VALUE;
    }
    int chance = 0;
    for (int shift : new int[] {-expected.columns(), -1, 1, expected.columns()}) {
      chance = Math.max(chance, agreeing(expected, state, shift));
    }
    return agreeing(expected, state, 0) - chance;
  }

  /** Whether a printed state is clearly meant to be the one after a step. */
  boolean resembles(int step, PrintedState state) {
    return likeness(step, state) > Math.sqrt(grid().cells()) && !state.mayBeFlashMap();
  }

  private static int agreeing(Grid expected, PrintedState state, int shift) {
    int count = 0;
    int end = Math.min(expected.cells(), expected.cells() - shift);
    for (int cell = Math.max(0, -shift); cell < end; cell++) {
      if (expected.energy(cell + shift) == state.energy(cell)) {
        count++;
      }
    }
    return count;
  }
}

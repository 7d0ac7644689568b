package dumbo.check.judge;

import dumbo.check.output.PrintedState;
import java.util.List;

/**
 * Turns printed states back to the way the grid lies. A program that swaps rows and columns, or
 * prints the last row first, is no less right.
 *
 * @param swapped whether the printed rows are the grid's columns
 */
record Orientation(boolean swapped, boolean rowsReversed, boolean columnsReversed) {
  /** The orientation is told from this many states, since the first ones may all be pictures. */
  private static final int SAMPLE = 30;

  /** So many of the first states are compared by their likeness to the true ones. */
  private static final int FIRST_STATES = 2;

  /**
   * The states in the orientation in which they are most like true ones.
   *
   * @param swapped whether they were read with rows and columns swapped, as an oblong grid's may be
   */
  static List<PrintedState> turnBack(List<PrintedState> states, boolean swapped, Truth truth) {
    List<PrintedState> sample =
        states.stream().filter(s -> s.isReadable() && !s.isUniform()).limit(SAMPLE).toList();
    Orientation best = new Orientation(swapped, false, false).orBetter(sample, truth);
    return states.stream().map(state -> best.turnBack(state, truth)).toList();
  }

  /** This orientation, unless another is clearly better. */
  private Orientation orBetter(List<PrintedState> sample, Truth truth) {
    // One true state does not settle it, since a symmetric state is true in its mirror image too.
    List<PrintedState> first = firstOf(sample);
    if (trueStates(first, truth) == first.size()) {
      return this;
    }
    long byChance = Math.round(Math.sqrt(truth.grid().cells())) * first.size();
    long bestScore = score(sample, truth) + byChance;
    Orientation best = this;
    for (Orientation other : others()) {
      long score = other.score(sample, truth);
      if (score > bestScore) {
        best = other;
        bestScore = score;
      }
    }
    return best;
  }

  private List<Orientation> others() {
    return List.of(
        new Orientation(swapped, true, false),
        new Orientation(swapped, false, true),
        new Orientation(swapped, true, true),
        new Orientation(!swapped, false, false),
        new Orientation(!swapped, true, false),
        new Orientation(!swapped, false, true),
        new Orientation(!swapped, true, true));
  }

  private static List<PrintedState> firstOf(List<PrintedState> sample) {
    return sample.subList(0, Math.min(FIRST_STATES, sample.size()));
  }

  /** Each true state counts for more than any likeness of the first ones to the true ones. */
  private long score(List<PrintedState> sample, Truth truth) {
    long score = trueStates(sample, truth) * 2 * FIRST_STATES * truth.grid().cells();
    for (PrintedState printed : firstOf(sample)) {
      score += Math.max(0, likeness(turnBack(printed, truth), truth));
    }
    return score;
  }

  /** A state may be meant for step 1, unless its heading names a step that is clearly later. */
  private static int likeness(PrintedState state, Truth truth) {
    int likeness = truth.likeness(Math.max(0, state.number()), state);
    boolean isLater = state.namesStep() && state.number() > 2;
    return isLater ? likeness : Math.max(likeness, truth.likeness(1, state));
  }

  private long trueStates(List<PrintedState> sample, Truth truth) {
    return sample.stream()
        .map(printed -> turnBack(printed, truth))
        .filter(state -> truth.shows(Math.max(0, state.number()), state) || truth.find(state) >= 0)
        .count();
  }

  private PrintedState turnBack(PrintedState state, Truth truth) {
    if (!swapped && !rowsReversed && !columnsReversed) {
      return state;
    }
    int rows = truth.grid().rows();
    int columns = truth.grid().columns();
    byte[] cells = new byte[state.cells().length];
    for (int cell = 0; cell < cells.length; cell++) {
      int row = rowsReversed ? rows - 1 - cell / columns : cell / columns;
      int column = columnsReversed ? columns - 1 - cell % columns : cell % columns;
      cells[cell] = state.cells()[swapped ? column * rows + row : row * columns + column];
    }
    return state.with(cells, state.heading());
  }
}

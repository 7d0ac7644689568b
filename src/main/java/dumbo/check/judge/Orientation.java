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

  /**
   * The states in the orientation in which they are most like true ones.
   *
   * @param swapped whether they were read with rows and columns swapped, as an oblong grid's may be
   */
  static List<PrintedState> turnBack(List<PrintedState> states, boolean swapped, Truth truth) {
    List<PrintedState> sample =
        states.stream().filter(s -> s.isReadable() && !s.isUniform()).limit(SAMPLE).toList();
    Orientation asPrinted = new Orientation(swapped, false, false);
    Orientation best = asPrinted;
    // One true state does not settle it, since a symmetric state is true in its mirror image too.
    List<PrintedState> firstTwo = sample.subList(0, Math.min(2, sample.size()));
    if (asPrinted.trueStates(firstTwo, truth) < firstTwo.size()) {
      long bestScore = asPrinted.score(sample, truth);
      // Another orientation must be clearly better than the one that was printed.
      bestScore += Math.round(Math.sqrt(truth.grid().cells())) * firstTwo.size();
      for (int bits = 1; bits < 8; bits++) {
        Orientation other = new Orientation(swapped ^ (bits >= 4), (bits & 1) > 0, (bits & 2) > 0);
        long score = other.score(sample, truth);
        best = score > bestScore ? other : best;
        bestScore = Math.max(score, bestScore);
      }
    }
    Orientation chosen = best;
    return states.stream().map(state -> chosen.turnBack(state, truth)).toList();
  }

  /** Each true state counts for more than any likeness of the first two to the true ones. */
  private long score(List<PrintedState> sample, Truth truth) {
    long score = trueStates(sample, truth) * 4L * truth.grid().cells();
    for (PrintedState printed : sample.subList(0, Math.min(2, sample.size()))) {
      PrintedState state = turnBack(printed, truth);
      score += Math.max(0, likeness(state, truth));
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

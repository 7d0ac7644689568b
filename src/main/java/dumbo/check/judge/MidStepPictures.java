package dumbo.check.judge;

import dumbo.check.output.PrintedState;
import dumbo.check.output.PrintedState.Heading;
import dumbo.engine.grid.Grid;
import java.util.ArrayList;
import java.util.List;

/**
 * Recognises what a right program may print between its states: a picture of the grid taken in the
 * middle of a step, or a map of the cells that flashed.
 */
record MidStepPictures(Truth truth) {
  /**
   * The step of each of these states, if all are pictures or maps, and otherwise an empty list.
   *
   * @param previous the step of the true state before them, or -1
   * @param next the step of the true state after them, or -1
   */
  List<Integer> stepsOf(List<PrintedState> states, int previous, int next) {
    List<Integer> steps = new ArrayList<>();
    int step = Math.max(previous, 0) + 1;
    boolean enclosed = next == step;
    for (PrintedState state : states) {
      if (!state.isReadable() ? !enclosed : !isMap(previous, state) && !isMap(next, state)) {
        step =
            stepOf(state, enclosed, step, steps.isEmpty() ? -1 : step + 1, next, 1, state.number());
      }
      if (step < 0) {
        return List.of();
      }
      steps.add(step);
    }
    return steps;
  }

  /** The first of the candidates of which the state is a picture, or -1. */
  private int stepOf(PrintedState state, boolean enclosed, int... candidates) {
    for (int i = 0; i < candidates.length; i++) {
      if (isPicture(candidates[i], state, i == 0 ? 0 : 1, enclosed && i == 0)) {
        return candidates[i];
      }
    }
    return -1;
  }

  /**
   * Whether each cell lies between its energy before a step and the most that it reaches in it, or
   * shows a flash that does happen.
   *
   * @param charge what each cell must have gained already: 0 or 1
   * @param mayBeRefed whether a cell that flashed may have been reset and then fed again
   */
  private boolean isPicture(int step, PrintedState state, int charge, boolean mayBeRefed) {
    Grid before = step > 0 && state.isReadable() ? truth.at(step - 1) : null;
    Grid after = before == null ? null : truth.at(step);
    if (before == null || after == null) {
      return false;
    }
    for (int cell = 0; cell < after.cells(); cell++) {
      int energy = state.energy(cell);
      boolean hasGained = energy >= before.energy(cell) + charge;
      boolean flashes = after.energy(cell) == 0;
      boolean shown = state.cells()[cell] == energy;
      if (flashes
          ? !(hasGained || energy == 0 || mayBeRefed)
          : !(hasGained && shown && energy <= after.energy(cell))) {
        return false;
      }
    }
    return true;
  }

  /** Whether the state marks exactly the cells that flashed in a step, or none of them. */
  private boolean isMap(int step, PrintedState state) {
    Grid after = state.mayBeFlashMap() ? truth.at(step) : null;
    if (after == null) {
      return false;
    }
    boolean inverted = (after.energy(0) == 0) == (state.cells()[0] == 0);
    boolean isMap = true;
    for (int cell = 0; cell < after.cells(); cell++) {
      isMap &= ((after.energy(cell) == 0) == (state.cells()[cell] == 0)) == inverted;
    }
    return isMap || state.isUniform();
  }

  /** Whether a picture shows at a glance that the step is not over: not all cells are reset yet. */
  boolean isUnfinished(int step, PrintedState state) {
    return state.hasNumberAbove9()
        || !state.isReadable()
        || state.mayBeFlashMap()
        || isOnlyCharged(step, state);
  }

  /** Whether every cell has gained the step's own 1, and nothing else has happened. */
  boolean isOnlyCharged(int step, PrintedState state) {
    Grid before = state.isReadable() ? truth.at(step - 1) : null;
    for (int cell = 0; before != null && cell < before.cells(); cell++) {
      if (state.energy(cell) != (before.energy(cell) + 1) % 10) {
        return false;
      }
    }
    return before != null;
  }

  /**
   * Whether two states in a row show the same step, right or not. Within a step, what has flashed
   * stays flashed, and some cell stays as it is. From one step to the next, every cell changes.
   *
   * @param printsPictures whether the program is known to print pictures. Then it is enough that
   *     the flashes stay, which otherwise may mean that they are never reset.
   */
  static boolean showSameStep(PrintedState earlier, PrintedState later, boolean printsPictures) {
    Heading first = earlier.heading();
    if (first != null && later.namesStep() && !first.equals(later.heading())) {
      return false;
    }
    int flashed = 0;
    int unchanged = 0;
    int dark = 0;
    for (int cell = 0; cell < earlier.cells().length; cell++) {
      if (earlier.energy(cell) == 0 && later.energy(cell) != 0) {
        return false;
      }
      flashed += earlier.energy(cell) == 0 ? 1 : 0;
      dark += later.energy(cell) != 0 ? 1 : 0;
      unchanged += later.energy(cell) != 0 && later.energy(cell) == earlier.energy(cell) ? 1 : 0;
    }
    return unchanged == earlier.cells().length
        || (flashed > 0 && (unchanged > 0 || dark == 0 || printsPictures));
  }
}

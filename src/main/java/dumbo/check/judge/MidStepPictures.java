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
final class MidStepPictures {
  private final Truth truth;

  MidStepPictures(Truth truth) {
    this.truth = truth;
  }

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
      // Packed rows that numbers above 9 have widened are a picture, if no step is missing here.
      boolean isWidenedPicture = !state.isReadable() && enclosed;
      boolean isMap = state.isReadable() && (isMap(previous, state) || isMap(next, state));
      if (!isWidenedPicture && !isMap && !isPicture(step, state, 0, enclosed)) {
        int following = steps.isEmpty() ? -1 : step + 1;
        int cascade = state.hasNumberAbove9() ? nextCascade(Math.max(following, step)) : -1;
        step = stepOfPicture(state, following, next, 1, state.number(), cascade);
      }
      if (step < 0) {
        return List.of();
      }
      steps.add(step);
    }
    return steps;
  }

  /**
   * The first step with a flash from this one on. A program that prints inside its cascade prints
   * nothing in the steps before that.
   */
  private int nextCascade(int from) {
    int step = from;
    while (truth.isFlashCount(step, 0)) {
      step++;
    }
    return step;
  }

  /**
   * The first of some other steps of which the state is a picture, or -1. Every cell must have
   * gained that step's 1, or the state might as well end the step before.
   */
  private int stepOfPicture(PrintedState state, int... candidates) {
    for (int step : candidates) {
      if (isPicture(step, state, 1, false)) {
        return step;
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
    if (!state.isReadable()) {
      return false;
    }
    Grid before = truth.at(step - 1);
    Grid after = before == null ? null : truth.at(step);
    if (before == null || after == null) {
      return false;
    }
    for (int cell = 0; cell < after.cells(); cell++) {
      int energy = state.energy(cell);
      boolean hasGained = energy >= before.energy(cell) + charge;
      boolean fits;
      if (after.energy(cell) == 0) {
        fits = hasGained || energy == 0 || mayBeRefed;
      } else {
        boolean showsFlash = state.cells()[cell] != energy;
        fits = hasGained && !showsFlash && energy <= after.energy(cell);
      }
      if (!fits) {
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
    // A map may show a flash as 1 or as 0, so it must agree in every cell or in none.
    int agreeing = 0;
    for (int cell = 0; cell < after.cells(); cell++) {
      if ((after.energy(cell) == 0) == (state.cells()[cell] == 0)) {
        agreeing++;
      }
    }
    return agreeing == 0 || agreeing == after.cells() || state.isUniform();
  }

  /** Whether a picture shows at a glance that the step is not over: not all cells are reset yet. */
  boolean isUnfinished(int step, PrintedState state) {
    return !state.isReadable()
        || state.hasNumberAbove9()
        || state.mayBeFlashMap()
        || isOnlyCharged(step, state);
  }

  /** Whether every cell has gained the step's own 1, and nothing else has happened. */
  boolean isOnlyCharged(int step, PrintedState state) {
    Grid before = truth.at(step - 1);
    if (before == null) {
      return false;
    }
    for (int cell = 0; cell < before.cells(); cell++) {
      if (state.energy(cell) != (before.energy(cell) + 1) % 10) {
        return false;
      }
    }
    return true;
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
    boolean anyFlashed = false;
    boolean allFlashed = true;
    int unchanged = 0;
    for (int cell = 0; cell < earlier.cells().length; cell++) {
      if (later.energy(cell) == 0) {
        anyFlashed |= earlier.energy(cell) == 0;
      } else if (earlier.energy(cell) == 0) {
        return false;
      } else {
        allFlashed = false;
        if (later.energy(cell) == earlier.energy(cell)) {
          unchanged++;
        }
      }
    }
    boolean isCopy = unchanged == earlier.cells().length;
    return isCopy || (anyFlashed && (unchanged > 0 || allFlashed || printsPictures));
  }
}

package dumbo.check.judge;

import dumbo.check.output.PrintedState;
import dumbo.engine.grid.Grid;

/**
 * Finds the step that the first false state of a run is meant for. Its content no longer tells, so
 * that comes from the true states before it, from its heading and from likeness.
 */
final class StepFinder {
  /** With fewer cells, a state may look one step on from another by chance. */
  private static final int DISTINCTIVE_CELLS = 25;

  /** A state is one step on from another if this share of its cells is. */
  private static final double FITTING_SHARE = 0.95;

  private final Truth truth;
  private final TrueRun before;

  /** Takes the true states that the run began with. */
  StepFinder(Truth truth, TrueRun before) {
    this.truth = truth;
    this.before = before;
  }

  /** The step in whose place a state stands, by its heading or the state before it, or -1. */
  int placeOf(PrintedState state) {
    int counted = before.stepUnder(state.heading());
    if (counted >= 0) {
      return counted;
    }
    if (state.namesStep() && isFirstOfItsRun(state)) {
      return stepByHeading(state);
    }
    // Either may follow a gap: the state in which all flash, or the first of a run for part 2.
    if (state.isUniform() || looksLikeNewRun(state)) {
      return -1;
    }
    if (isOneStepAfter(before.nextStep() - 1, state)) {
      return before.nextStep();
    }
    if (isOneStepAfter(0, state)) {
      return 1;
    }
    boolean printsEveryStep = before.stride() == 1;
    return printsEveryStep ? before.nextStep() : -1;
  }

  /** Whether no true state of its run has shown yet how the program's headings count. */
  private boolean isFirstOfItsRun(PrintedState state) {
    return before.step() < 1 || (before.startsOverAt(state.heading()) && !state.isUniform());
  }

  /** The step under a heading such as "Step 0", which may count from 0 or stand above the input. */
  private int stepByHeading(PrintedState state) {
    int named = state.number();
    if (named <= 1) {
      boolean isInput = truth.resembles(0, state) && !truth.resembles(1, state);
      return isInput ? 0 : 1;
    }
    boolean countsFromZero =
        truth.resembles(named + 1, state)
            && truth.likeness(named + 1, state) > truth.likeness(named, state);
    return countsFromZero ? named + 1 : named;
  }

  private boolean looksLikeNewRun(PrintedState state) {
    return truth.resembles(1, state) && !truth.resembles(before.step() + 1, state);
  }

  /** Of the steps that a state without a place could be for, the one that it is most like. */
  int likeliestStep(PrintedState state) {
    int best = before.step() + 1;
    int named = state.number();
    int strided = before.step() + before.stride();
    for (int step : new int[] {strided, 1, named, named + 1, truth.steps()}) {
      if (step > 0 && truth.likeness(step, state) > truth.likeness(best, state)) {
        best = step;
      }
    }
    return best;
  }

  /** Whether a state looks one step on from the true state after a step. */
  boolean isOneStepAfter(int step, PrintedState state) {
    Grid earlier = truth.at(step);
    return earlier != null && isOneStepAfter(earlier, state);
  }

  /** Whether nearly every cell has flashed, or gained no more than a slip would give it. */
  static boolean isOneStepAfter(Grid earlier, PrintedState state) {
    int fitting = 0;
    for (int cell = 0; cell < earlier.cells(); cell++) {
      int flashes = 0;
      for (int neighbour : earlier.neighbours(cell)) {
        if (state.energy(neighbour) == 0) {
          flashes++;
        }
      }
      // A cell that flashed has reached 9 at least, even in a program that flashes at 9.
      int reached = state.energy(cell) == 0 ? 9 : state.energy(cell);
      int gain = reached - earlier.energy(cell);
      if (gain >= 0 && gain <= flashes + 2) {
        fitting++;
      }
    }
    return earlier.cells() >= DISTINCTIVE_CELLS && fitting >= FITTING_SHARE * earlier.cells();
  }
}

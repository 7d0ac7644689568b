package dumbo.check.judge;

import dumbo.check.judge.Alignment.Departure;
import dumbo.check.judge.Alignment.PlacedState;
import dumbo.check.output.PrintedState;
import dumbo.check.output.PrintedState.Heading;
import dumbo.engine.grid.Grid;
import java.util.ArrayList;
import java.util.List;

/**
 * Gives their steps to the states of a run that has left the truth. Content no longer tells the
 * step, so it comes from the true state before, from the headings and from likeness.
 *
 * @param before the true states that the run began with
 * @param mayPrintMaps false if those show that the program prints no maps of its flashes
 */
record WrongRun(Truth truth, TrueRun before, boolean mayPrintMaps) {
  /** No more states than this are needed to explain a bug. */
  private static final int MOST_STATES = 2_000;

  /** With fewer cells, a state may look one step on from another by chance. */
  private static final int DISTINCTIVE_CELLS = 25;

  /** The departure at the first of {@code printed}, which is all the rest of the output. */
  Departure from(List<PrintedState> printed) {
    List<PrintedState> states = oneForEachStep(printed);
    if (states.isEmpty()) {
      return new Departure(List.of(), printed.get(0), false);
    }
    PrintedState first = states.get(0);
    int placed = placeOf(first);
    int step = placed >= 0 ? placed : likeliestStep(first);
    List<PlacedState> run = new ArrayList<>();
    if (step == before.step() + 1 && step > 1) {
      // A number above 9 in the last true state was taken for a flash, and may have been none.
      PrintedState last = before.copies.get(before.copies.size() - 1);
      if (keepsNumbersAbove9(last, first)) {
        run.add(new PlacedState(last, step - 1, true));
      }
    }
    for (int i = 0, at = step; i < states.size(); i++) {
      PrintedState state = states.get(i);
      int stride = i + 1 < states.size() ? strideBetween(state, states.get(i + 1)) : 0;
      run.add(
          new PlacedState(state, at, stride == 1 && keepsNumbersAbove9(state, states.get(i + 1))));
      at += stride;
    }
    // What follows rows that cannot be read may be misread too.
    return printed.get(0).isReadable()
        ? new Departure(run, run.get(0).printed(), isCertain(run.get(0), placed >= 0))
        : new Departure(run, printed.get(0), false);
  }

  /** The states up to where the program starts over, without the pictures and maps among them. */
  private List<PrintedState> oneForEachStep(List<PrintedState> printed) {
    List<PrintedState> states = new ArrayList<>();
    // A program that prints maps does so at every step, so one comes soon.
    boolean printsMaps =
        mayPrintMaps
            && printed.stream()
                .limit(6)
                .anyMatch(state -> state.mayBeFlashMap() && !state.isUniform());
    boolean printsPictures = false;
    for (PrintedState state : printed) {
      if (!state.isReadable()) {
        continue;
      }
      PrintedState last = states.isEmpty() ? null : states.get(states.size() - 1);
      if (last != null
          && MidStepPictures.showSameStep(last, state, printsPictures)
          && (!printsMaps || !state.mayBeFlashMap())) {
        printsPictures |= last.hasNumberAbove9() && !state.hasNumberAbove9();
        Heading heading = state.heading() != null ? state.heading() : last.heading();
        states.set(states.size() - 1, state.with(state.cells(), heading));
      } else if (states.size() == MOST_STATES || (last != null && startsOver(last, state))) {
        break;
      } else if (!printsMaps || !state.mayBeFlashMap()) {
        states.add(state);
      }
    }
    return states;
  }

  private boolean startsOver(PrintedState last, PrintedState next) {
    int step = next.isUniform() ? -1 : truth.find(next);
    return (step >= 0 && step <= Math.max(before.step(), 1))
        || (last.namesStep() && next.namesStep() && next.number() < last.number());
  }

  private int strideBetween(PrintedState state, PrintedState next) {
    boolean counted = state.namesStep() && next.namesStep() && next.number() > state.number();
    return counted ? next.number() - state.number() : Math.max(1, before.stride);
  }

  /** The step in whose place a state stands, by its heading or the state before it, or -1. */
  private int placeOf(PrintedState state) {
    int counted = before.stepUnder(state.heading());
    if (counted >= 0) {
      return counted;
    }
    int next = before.step() + 1;
    if (state.namesStep()
        && (before.step() < 1 || (before.startsOverAt(state.heading()) && !state.isUniform()))) {
      // The headings may count from 0, but not if the first of them says 1.
      int named = state.number();
      boolean isNext =
          truth.resembles(named + 1, state)
              && truth.likeness(named + 1, state) > truth.likeness(named, state);
      boolean fromZero = named == 0 || (named > 1 && isNext);
      return named <= 1 && truth.resembles(0, state) && !truth.resembles(1, state)
          ? 0
          : fromZero ? named + 1 : named;
    }
    boolean startsOver = truth.resembles(1, state) && !truth.resembles(next, state);
    if (startsOver || state.isUniform()) {
      return -1;
    }
    int previous = Math.max(before.step(), 0);
    if (isOneStepAfter(0, state) && !isOneStepAfter(previous, state)) {
      return 1;
    }
    return before.stride == 1 || isOneStepAfter(previous, state) ? previous + 1 : -1;
  }

  /** Whether nearly every cell has flashed or gained a little since the true state of a step. */
  private boolean isOneStepAfter(int step, PrintedState state) {
    Grid earlier = truth.at(step);
    int fitting = 0;
    for (int cell = 0; earlier != null && cell < earlier.cells(); cell++) {
      int flashes = 0;
      for (int neighbour : earlier.neighbours(cell)) {
        flashes += state.energy(neighbour) == 0 ? 1 : 0;
      }
      int gain = (state.energy(cell) == 0 ? 9 : state.energy(cell)) - earlier.energy(cell);
      fitting += gain >= 0 && gain <= flashes + 2 ? 1 : 0;
    }
    return state.cells().length >= DISTINCTIVE_CELLS && fitting >= 0.95 * state.cells().length;
  }

  private int likeliestStep(PrintedState state) {
    int best = before.step() + 1;
    int named = state.number();
    for (int step : new int[] {before.step() + before.stride, 1, named, named + 1, truth.steps()}) {
      best = step > 0 && truth.likeness(step, state) > truth.likeness(best, state) ? step : best;
    }
    return best;
  }

  /** Whether the state is surely meant as its step's state, and so is wrong. */
  private boolean isCertain(PlacedState first, boolean isPlaced) {
    PrintedState state = first.printed();
    int step = first.step();
    if (first.keepsNumbersAbove9()) {
      return truth.at(step) != null;
    }
    boolean mayBePicture =
        new MidStepPictures(truth).isOnlyCharged(step, state) && state.hasNumberAbove9();
    // A right program that counts from 0 prints its last state under a heading that is one short.
    boolean mayBeTrue =
        truth.shows(step, state)
            || (state.isUniform()
                ? truth.shows(step + 1, state)
                : truth.find(state) >= 0 && !state.namesStep());
    if (truth.at(step) == null || mayBePicture || mayBeTrue) {
      return false;
    }
    // On a large grid, it may be a true state from a later step than any that was looked at.
    boolean isFalse = state.namesStep() || truth.solved().knowsEveryState() || state.isUniform();
    boolean mayBeMap = mayPrintMaps && state.mayBeFlashMap() && !state.namesStep();
    boolean isWhole = state.framed() || isOneStepAfter(step - 1, state);
    return (isPlaced && isFalse && isWhole && !mayBeMap)
        || (truth.resembles(step, state) && (state.framed() || isPlaced));
  }

  /**
   * Whether the numbers above 9 in a state stayed in the grid. A cell that goes on from 0 cannot
   * flash in the next step, so they did if all of them show as flashes again.
   */
  private static boolean keepsNumbersAbove9(PrintedState state, PrintedState next) {
    int unchanged = 0;
    for (int cell = 0; cell < state.cells().length; cell++) {
      if (state.cells()[cell] > 9 && next.energy(cell) != 0) {
        return false;
      }
      unchanged += state.cells()[cell] == next.cells()[cell] ? 1 : 0;
    }
    // A whole step changes every cell. If several stay as they are, these are two pictures of one.
    return state.hasNumberAbove9() && unchanged * 20 <= state.cells().length;
  }
}

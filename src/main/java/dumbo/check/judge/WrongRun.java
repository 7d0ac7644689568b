package dumbo.check.judge;

import dumbo.check.judge.Alignment.Departure;
import dumbo.check.judge.Alignment.PlacedState;
import dumbo.check.output.PrintedState;
import dumbo.check.output.PrintedState.Heading;
import java.util.ArrayList;
import java.util.List;

/** Gives their steps to the states of a run that has left the truth, and tells how sure that is. */
final class WrongRun {
  /** No more states than this are needed to explain a bug. */
  private static final int MOST_STATES = 2_000;

  /** A program that prints maps does so at every step, so one is among this many states. */
  private static final int STATES_TO_FIRST_MAP = 6;

  /** A whole step changes every cell, but a bug may leave one in this many as it was. */
  private static final int CELLS_PER_UNCHANGED = 20;

  private final Truth truth;
  private final TrueRun before;
  private final boolean mayPrintMaps;
  private final StepFinder finder;

  /**
   * Takes the true states that the run began with.
   *
   * @param mayPrintMaps false if those show that the program prints no maps of its flashes
   */
  WrongRun(Truth truth, TrueRun before, boolean mayPrintMaps) {
    this.truth = truth;
    this.before = before;
    this.mayPrintMaps = mayPrintMaps;
    finder = new StepFinder(truth, before);
  }

  /** The departure at the first of {@code printed}, which is all the rest of the output. */
  Departure from(List<PrintedState> printed) {
    List<PrintedState> states = oneForEachStep(printed);
    if (states.isEmpty()) {
      return new Departure(List.of(), printed.get(0), false, false);
    }
    int place = finder.placeOf(states.get(0));
    int step = place >= 0 ? place : finder.likeliestStep(states.get(0));
    List<PlacedState> run = withSteps(states, step);
    boolean stepIsKnown = isStepKnown(states, step);
    if (!printed.get(0).isReadable()) {
      // What follows rows that cannot be read may be misread too.
      return new Departure(run, printed.get(0), false, stepIsKnown);
    }
    boolean certain = stepIsKnown && isCertain(run.get(0), place >= 0);
    return new Departure(run, run.get(0).printed(), certain, stepIsKnown);
  }

  /**
   * Whether anything but likeness tells the first state's step. Every state is most like some step,
   * so it takes a true state before it, a heading, or a run that goes on from it step by step.
   */
  private boolean isStepKnown(List<PrintedState> states, int step) {
    PrintedState first = states.get(0);
    boolean fitsNumberAbove = first.heading() != null && Math.abs(first.number() - step) <= 1;
    if (before.step() >= 0 || first.namesStep() || fitsNumberAbove) {
      return true;
    }
    return states.size() > 1
        && (finder.isOneStepAfter(0, first)
            || StepFinder.isOneStepAfter(truth.asGrid(first), states.get(1)));
  }

  /** The states with their steps, given that of the first. */
  private List<PlacedState> withSteps(List<PrintedState> states, int firstStep) {
    List<PlacedState> run = new ArrayList<>();
    if (before.step() > 0 && firstStep == before.nextStep()) {
      // A number above 9 in the last true state was taken for a flash, and may have been none.
      PrintedState lastTrue = before.copies().get(before.copies().size() - 1);
      if (keepsNumbersAbove9(lastTrue, states.get(0))) {
        run.add(new PlacedState(lastTrue, before.step(), true));
      }
    }
    int step = firstStep;
    for (int i = 0; i < states.size() - 1; i++) {
      PrintedState state = states.get(i);
      PrintedState next = states.get(i + 1);
      int stride = strideBetween(state, next);
      run.add(new PlacedState(state, step, stride == 1 && keepsNumbersAbove9(state, next)));
      step += stride;
    }
    run.add(new PlacedState(states.get(states.size() - 1), step, false));
    return run;
  }

  /** The states up to where the program starts over, without the pictures and maps among them. */
  private List<PrintedState> oneForEachStep(List<PrintedState> printed) {
    List<PrintedState> states = new ArrayList<>();
    boolean printsMaps = mayPrintMaps && beginsWithMap(printed);
    boolean printsPictures = false;
    for (PrintedState state : printed) {
      if (!state.isReadable() || (printsMaps && state.mayBeFlashMap())) {
        continue;
      }
      if (states.isEmpty()) {
        states.add(state);
        continue;
      }
      PrintedState last = states.get(states.size() - 1);
      if (MidStepPictures.showSameStep(last, state, printsPictures)) {
        printsPictures |= last.hasNumberAbove9() && !state.hasNumberAbove9();
        Heading heading = state.heading() != null ? state.heading() : last.heading();
        states.set(states.size() - 1, state.with(state.cells(), heading));
      } else if (states.size() == MOST_STATES || startsOver(last, state)) {
        break;
      } else {
        states.add(state);
      }
    }
    return states;
  }

  private static boolean beginsWithMap(List<PrintedState> printed) {
    return printed.stream()
        .limit(STATES_TO_FIRST_MAP)
        .anyMatch(state -> state.mayBeFlashMap() && !state.isUniform());
  }

  /** Whether the headings count anew, or a true state from the run's beginning comes again. */
  private boolean startsOver(PrintedState last, PrintedState next) {
    if (last.namesStep() && next.namesStep() && next.number() < last.number()) {
      return true;
    }
    int step = next.isUniform() ? -1 : truth.find(next);
    return step >= 0 && step <= Math.max(before.step(), 1);
  }

  private int strideBetween(PrintedState state, PrintedState next) {
    if (state.countsOnTo(next)) {
      return next.number() - state.number();
    }
    return Math.max(1, before.stride());
  }

  /**
   * Whether the state is surely meant as its step's state, and so is wrong.
   *
   * @param hasPlace whether its step comes from its place, and not from likeness
   */
  private boolean isCertain(PlacedState first, boolean hasPlace) {
    PrintedState state = first.printed();
    int step = first.step();
    if (truth.at(step) == null) {
      return false;
    }
    if (first.keepsNumbersAbove9()) {
      return true;
    }
    boolean mayBePicture =
        state.hasNumberAbove9() && new MidStepPictures(truth).isOnlyCharged(step, state);
    if (mayBePicture || mayBeTrue(step, state)) {
      return false;
    }
    if (truth.resembles(step, state)) {
      return hasPlace || state.framed();
    }
    // On a large grid, it may be a true state from a later step than any that was looked at.
    boolean isFalse = state.namesStep() || truth.solved().knowsEveryState();
    boolean mayBeMap = mayPrintMaps && state.mayBeFlashMap() && !state.namesStep();
    // Rows that touch other rows may be the end of one state and the beginning of the next.
    boolean isWhole = state.framed() || finder.isOneStepAfter(step - 1, state);
    return hasPlace && isFalse && isWhole && !mayBeMap;
  }

  /** Whether a right program could have printed the state here, though it is not this step's. */
  private boolean mayBeTrue(int step, PrintedState state) {
    if (truth.shows(step, state)) {
      return true;
    }
    if (state.isUniform()) {
      // A right program that counts from 0 prints its last state under a heading that is one short.
      return truth.shows(step + 1, state);
    }
    return !state.namesStep() && truth.find(state) >= 0;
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
      if (state.cells()[cell] == next.cells()[cell]) {
        unchanged++;
      }
    }
    boolean areTwoPicturesOfOneStep = unchanged * CELLS_PER_UNCHANGED > state.cells().length;
    return state.hasNumberAbove9() && !areTwoPicturesOfOneStep;
  }
}

package dumbo.check.mistake;

import java.util.IntSummaryStatistics;
import java.util.List;

/**
 * What the printed cells show of a bug that has no kind. It names no step, so it may be shown with
 * the answers hidden.
 */
public final class Symptom {
  /** A program that printed this many steps is not asked for more. */
  private static final int ENOUGH_STEPS = 15;

  /** A first step that is wrong in more than this share of its cells began from a wrong grid. */
  private static final double NEARLY_ALL = 0.8;

  private static final String WRONG_FROM_START =
      "Your grid is wrong from the start. Check how you parse the input: each digit must become a"
          + " number from 0 to 9, in its own row and column.";

  private static final String ALL_EQUAL =
      "In your first wrong state all cells are equal, and many bugs lead there. Check that an"
          + " octopus flashes once a step at most, which cells it feeds, and which you reset.";

  private static final String FAULT_IN_GAP =
      "The fault lies in a step that you did not print. Print every step up to your first wrong"
          + " state.";

  private static final String TOO_FEW_STEPS =
      "More steps would tell what kind of bug this is. Print the grid after every step, for 20 steps"
          + " or more.";

  private static final String ONLY_EDGE =
      "In each step, only octopuses on the edge go wrong. Check your bounds, and beware of index -1.";

  private static final String WRONG_RESET =
      "Every octopus gains the right amount. Check which ones you reset, and to what.";

  private static final String WRONG_GAIN =
      "Some octopuses gain %s for the flashes around them, or flash at the wrong time. Check when an"
          + " octopus flashes, which cells it feeds, and how often.";

  private Symptom() {}

  /** The symptom of a run, with what to look at, in a few sentences. */
  public static String of(ObservedRun run) {
    if (isWrongFromStart(run)) {
      return WRONG_FROM_START;
    }
    boolean printsManySteps = run.steps().size() >= ENOUGH_STEPS;
    if (run.wrongSteps().isEmpty()) {
      return printsManySteps ? FAULT_IN_GAP : TOO_FEW_STEPS;
    }
    if (run.firstWrong().isUniform()) {
      return ALL_EQUAL;
    }
    if (!run.hasEnoughWrongSteps() && !printsManySteps) {
      return TOO_FEW_STEPS;
    }
    return isWrongOnlyOnEdge(run) ? ONLY_EDGE : ofGains(run);
  }

  /** Whether the printed input is wrong, or the first step is wrong in nearly every cell. */
  private static boolean isWrongFromStart(ObservedRun run) {
    List<ObservedStep> wrong = run.wrongSteps();
    if (run.firstWrong().step() == 1 && !wrong.isEmpty()) {
      return wrong.get(0).wrongCells().count() > NEARLY_ALL * run.grid().cells();
    }
    return run.firstWrong().step() == 0;
  }

  private static boolean isWrongOnlyOnEdge(ObservedRun run) {
    return run.wrongSteps().stream()
        .flatMapToInt(ObservedStep::wrongCells)
        .allMatch(cell -> run.neighbours()[cell].length < 8);
  }

  private static String ofGains(ObservedRun run) {
    IntSummaryStatistics surplus = new IntSummaryStatistics();
    for (ObservedStep step : run.wrongSteps()) {
      for (int cell = 0; cell < run.grid().cells(); cell++) {
        surplus.accept(step.surplus(cell, run.neighbours()[cell]));
      }
    }
    boolean gainsTooLittle = surplus.getMin() < 0;
    boolean gainsTooMuch = surplus.getMax() > 0;
    if (gainsTooLittle && gainsTooMuch) {
      return WRONG_GAIN.formatted("the wrong amount");
    }
    if (gainsTooLittle) {
      return WRONG_GAIN.formatted("too little");
    }
    return gainsTooMuch ? WRONG_GAIN.formatted("too much") : WRONG_RESET;
  }
}

package dumbo.check.mistake;

import dumbo.check.judge.Alignment;
import dumbo.check.judge.Alignment.Departure;
import dumbo.check.judge.Alignment.PlacedState;
import dumbo.check.judge.Answer;
import dumbo.check.judge.Example;
import dumbo.check.judge.Truth;
import dumbo.check.judge.Verdict;
import dumbo.check.output.Part;
import dumbo.check.output.PrintedState;
import dumbo.engine.grid.Grid;
import dumbo.engine.grid.Watch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Simulates each known mistake, and names those that give what the program printed. */
public final class Catalogue {
  /** Mistakes are looked for on grids of up to this many cells. */
  public static final int MOST_CELLS = 10_000;

  /** A state of fewer cells turns up in a mistaken run by chance. */
  private static final int DISTINCTIVE_CELLS = 9;

  /** One hint for several mistakes, so that it does not tell how far off the answer is. */
  private static final String COUNTING_HINT =
      "Your steps may well be right. Check what you count, which grid you start from, and which"
          + " number you print for each part.";

  /**
   * The mistakes that fit.
   *
   * @param firstWrongStep the step at which they give the first false state, or -1 if there is none
   */
  public record Findings(List<Mistake> mistakes, int firstWrongStep) {}

  private final Truth truth;
  private final @Nullable Answer part1;
  private final @Nullable Answer part2;
  private final Alignment alignment;
  private final List<PlacedState> falseStates;
  private final List<Mistake> mistakes = new ArrayList<>();
  private int firstWrongStep = -1;

  /** Once a mistake gives all that is wrong, one that gives only a part of it is chance. */
  private boolean explained;

  private Catalogue(Truth truth, Map<Part, Answer> answers, Alignment states) {
    this.truth = truth;
    part1 = answers.get(Part.ONE);
    part2 = answers.get(Part.TWO);
    alignment = states;
    Departure departure = states.departure();
    falseStates = departure == null ? List.of() : departure.states();
  }

  /** Whether neither these mistakes, nor a step more or less, give the right part 1 on a grid. */
  public static boolean eachChanges(List<String> codes, long part1, Grid grid, int steps) {
    Simulation right = new Simulation(grid, Rule.RIGHT);
    return !right.counts(part1, 1, steps - 1L)
        && !right.counts(part1, 1, steps + 1L)
        && Arrays.stream(Rule.values())
            .filter(rule -> codes.contains(rule.code))
            .noneMatch(rule -> new Simulation(grid, rule).counts(part1, 1, steps));
  }

  /** Tries every mistake, until time is up. On a larger grid it finds none. */
  public static Findings search(
      Truth truth, Map<Part, Answer> answers, Alignment states, Watch watch) {
    return truth.grid().cells() > MOST_CELLS
        ? new Findings(List.of(), -1)
        : new Catalogue(truth, answers, states).search(watch);
  }

  private Findings search(Watch watch) {
    Grid grid = truth.grid();
    if (isForOtherPart(part1, Part.TWO)
        && isForOtherPart(part2, Part.ONE)
        && falseStates.isEmpty()) {
      String detail = "Each answer is right for the other part. Check the labels that you print.";
      mistakes.add(new Mistake("parts-swapped", detail, -1, COUNTING_HINT));
    } else if (isWrong(part1) || isWrong(part2) || !falseStates.isEmpty()) {
      for (Rule rule : Rule.values()) {
        boolean named = mistakes.stream().anyMatch(mistake -> mistake.code().equals(rule.code));
        if (rule != Rule.RIGHT && !named && !watch.timeIsUp(0)) {
          tryRun(new Simulation(grid, rule), rule.code, rule.habit, false);
        }
      }
      if (!grid.equals(Example.GRID)) {
        String habit = "runs on the puzzle's example. Check which file it reads";
        tryRun(new Simulation(Example.GRID, Rule.RIGHT), "example-grid", habit, true);
      }
      if (alignment.departure() == null || !alignment.departure().certain()) {
        Simulation right = new Simulation(grid, Rule.RIGHT);
        tryMiscountedFlashes(right);
        tryMiscountedSteps(right);
      }
    }
    return new Findings(mistakes, firstWrongStep);
  }

  private boolean isForOtherPart(@Nullable Answer answer, Part other) {
    return answer != null && isWrong(answer) && truth.isAnswer(other, answer.claimed());
  }

  /** Names a mistake if its run gives every printed state, and contradicts no right answer. */
  private void tryRun(Simulation run, String code, String habit, boolean startsElsewhere) {
    boolean hasStates = !falseStates.isEmpty();
    boolean gives1 = part1 != null && run.counts(part1.claimed(), 1, truth.steps());
    if (part1 != null && !gives1 && !(hasStates && part1.verdict() != Verdict.RIGHT)) {
      return;
    }
    int step = givesTrueStates(run) ? stepOfFalseStates(run, startsElsewhere) : -1;
    if (step < 0) {
      return;
    }
    long claimed2 = part2 == null ? 0 : part2.claimed();
    boolean gives2 = claimed2 > 0 && run.allFlash(1, claimed2) == claimed2;
    boolean contradicts2 = part2 != null && part2.verdict() == Verdict.RIGHT && !gives2;
    if (contradicts2 && (claimed2 <= Simulation.MOST_STEPS || run.allFlash(1, claimed2) > 0)) {
      return;
    }
    if (hasStates || (gives1 && isWrong(part1)) || (gives2 && isWrong(part2))) {
      firstWrongStep = hasStates && mistakes.isEmpty() ? step : firstWrongStep;
      name(code, gives1, gives2, habit, null);
    }
  }

  private boolean givesTrueStates(Simulation run) {
    for (int step : alignment.trueSteps()) {
      Grid state = truth.at(step);
      if (state == null || run.find(state.energies(), step, step) < 0) {
        return false;
      }
    }
    return true;
  }

  /** The step of the first false state, if the run gives them all in order, and otherwise -1. */
  private int stepOfFalseStates(Simulation run, boolean startsElsewhere) {
    Departure departure = alignment.departure();
    boolean placed = departure != null && departure.certain() && !startsElsewhere;
    int first = 0;
    int step = alignment.trueSteps().isEmpty() ? 0 : alignment.trueSteps().last();
    for (int i = 0; i < falseStates.size() && step >= 0; i++) {
      PlacedState state = falseStates.get(i);
      if (i == 0 && !placed && isCommon(state.printed())) {
        return -1;
      }
      boolean isFixed = i == 0 && placed;
      int last = isFixed ? state.step() : Simulation.MOST_STEPS;
      step = run.find(state.energies(), isFixed ? state.step() : step, last);
      first = i == 0 ? step : first;
    }
    // A true state that was printed too often is no sign of any of these mistakes.
    boolean isTrue = !falseStates.isEmpty() && truth.shows(first, falseStates.get(0).printed());
    return step < 0 || isTrue ? -1 : first;
  }

  /**
   * Whether many runs give this state sooner or later, so that finding it in one proves nothing.
   */
  private static boolean isCommon(PrintedState state) {
    return state.cells().length < DISTINCTIVE_CELLS || state.isUniform() || state.mayBeFlashMap();
  }

  /** The steps are right, but part 1 counts the flashes of other steps. */
  private void tryMiscountedFlashes(Simulation run) {
    if (part1 == null || !isWrong(part1)) {
      return;
    }
    long claimed = part1.claimed();
    int steps = truth.steps();
    boolean tooFew = run.counts(claimed, 1, steps - 1L);
    if (tooFew || run.counts(claimed, 1, steps + 1L)) {
      String habit =
          "counts " + (tooFew ? steps - 1 : steps + 1) + " steps. Check your loop's bounds";
      name("steps-off-by-one", true, false, habit, null);
    }
    if (steps == 100 && run.counts(claimed, 1, 10)) {
      String habit =
          "stops after 10 steps, as the puzzle's first total does. Run 100, or check with steps"
              + " set to 10";
      name("ten-steps", true, false, habit, null);
    }
    if (run.counts(claimed, 1, run.allFlash(1, Simulation.MOST_STEPS))) {
      String habit =
          "counts flashes until all flash together. Take part 1's total at step " + steps;
      name("total-at-sync", true, false, habit, null);
    }
    if (steps > 1 && run.counts(claimed, steps, steps)) {
      String habit = "counts only the last step's flashes. Look for = that should be +=";
      name("last-step-only", true, false, habit, null);
    }
  }

  /** The steps are right, but part 2 counts them from the wrong start. */
  private void tryMiscountedSteps(Simulation run) {
    long first = isWrong(part2) ? run.allFlash(1, Simulation.MOST_STEPS) : -1;
    if (part2 == null || first < 0) {
      return;
    }
    long claimed = part2.claimed();
    if (claimed == first - 1 || claimed == first + 1) {
      String habit = claimed < first ? "counts steps from 0" : "counts one step too many";
      name("part2-off-by-one", false, true, habit + ". The first step is step 1", COUNTING_HINT);
    }
    long next = run.allFlash(truth.steps() + 1L, Simulation.MOST_STEPS);
    if (next > 0 && (claimed == next - truth.steps() || claimed == next)) {
      String habit =
          "runs part 2 on the grid that part 1 left. Start from a deep copy of the input";
      name("reused-grid", false, true, habit, COUNTING_HINT);
    }
  }

  private static boolean isWrong(@Nullable Answer answer) {
    return answer != null && answer.verdict() == Verdict.WRONG;
  }

  /** Adds a mistake. A number can fit by chance, so the wording claims no more than a fit. */
  private void name(
      String code, boolean gives1, boolean gives2, String habit, @Nullable String hint) {
    boolean whole = (gives1 || !isWrong(part1)) && (gives2 || !isWrong(part2));
    if (explained && !whole) {
      return;
    }
    if (whole && !explained) {
      mistakes.clear();
    }
    explained = whole;
    String subject =
        firstWrongStep >= 0
            ? "Your states are those of"
            : gives1 && gives2 ? "Both answers fit" : gives1 ? "Part 1 fits" : "Part 2 fits";
    mistakes.add(new Mistake(code, subject + " a program that " + habit + ".", -1, hint));
  }
}

package dumbo.check.mistake;

import static dumbo.check.judge.Answer.isRight;
import static dumbo.check.judge.Answer.isWrong;

import dumbo.check.judge.Alignment;
import dumbo.check.judge.Alignment.Departure;
import dumbo.check.judge.Alignment.PlacedState;
import dumbo.check.judge.Answer;
import dumbo.check.judge.Example;
import dumbo.check.judge.Truth;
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

  private static final int PUZZLE_STEPS = 100;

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
            .filter(rule -> codes.contains(rule.code()))
            .noneMatch(rule -> new Simulation(grid, rule).counts(part1, 1, steps));
  }

  /** Tries every mistake, until time is up. On a larger grid it finds none. */
  public static Findings search(
      Truth truth, Map<Part, Answer> answers, Alignment states, Watch watch) {
    Catalogue catalogue = new Catalogue(truth, answers, states);
    if (truth.grid().cells() <= MOST_CELLS) {
      catalogue.tryAll(watch);
    }
    return new Findings(catalogue.mistakes, catalogue.firstWrongStep);
  }

  private void tryAll(Watch watch) {
    boolean hasFalseStates = !falseStates.isEmpty();
    if (!isWrong(part1) && !isWrong(part2) && !hasFalseStates) {
      return;
    }
    if (isForOtherPart(part1, Part.TWO) && isForOtherPart(part2, Part.ONE) && !hasFalseStates) {
      String detail = "Each answer is right for the other part. Check the labels that you print.";
      mistakes.add(Mistake.of("parts-swapped", detail));
      return;
    }
    Departure departure = alignment.departure();
    // Many bugs lead to states whose cells are all equal, so those single out none.
    if (departure == null || !hasFalseStates || departure.distinctiveStates() > 0) {
      tryWrongRuns(watch);
    }
    // A slip in counting would not account for states that are wrong, or that stop in mid-step.
    if ((departure == null || !departure.certain()) && !alignment.endsInPictures()) {
      Simulation right = new Simulation(truth.grid(), Rule.RIGHT);
      tryMiscountedFlashes(right);
      tryMiscountedSteps(right);
    }
  }

  private void tryWrongRuns(Watch watch) {
    for (Rule rule : Rule.values()) {
      boolean named = mistakes.stream().anyMatch(mistake -> mistake.code().equals(rule.code()));
      if (rule != Rule.RIGHT && !named && !watch.timeIsUp(0)) {
        tryRun(new Simulation(truth.grid(), rule), rule.code(), rule.habit(), false);
      }
    }
    if (!truth.isExample()) {
      String habit = "runs on the puzzle's example. Check which file it reads";
      tryRun(new Simulation(Example.GRID, Rule.RIGHT), "example-grid", habit, true);
    }
  }

  private boolean isForOtherPart(@Nullable Answer answer, Part other) {
    return answer != null && isWrong(answer) && truth.isAnswer(other, answer.claimed());
  }

  /** Names a mistake if its run gives every printed state, and contradicts no right answer. */
  private void tryRun(Simulation run, String code, String habit, boolean startsElsewhere) {
    boolean hasStates = !falseStates.isEmpty();
    boolean gives1 = part1 != null && run.counts(part1.claimed(), 1, truth.steps());
    // A wrong part 1 that does not fit may come from a second slip, in counting.
    if ((isRight(part1) && !gives1) || !givesTrueStates(run)) {
      return;
    }
    int step = hasStates ? stepOfFalseStates(run, startsElsewhere) : -1;
    if (hasStates && step < 0) {
      return;
    }
    long claimed2 = part2 == null ? 0 : part2.claimed();
    long simulated2 = run.allFlash(1, claimed2);
    boolean gives2 = simulated2 > 0 && simulated2 == claimed2;
    boolean isInReach = simulated2 > 0 || claimed2 <= Simulation.MOST_STEPS;
    if (isRight(part2) && !gives2 && isInReach) {
      return;
    }
    if (hasStates || (gives1 && isWrong(part1)) || (gives2 && isWrong(part2))) {
      if (mistakes.isEmpty()) {
        firstWrongStep = step;
      }
      add(fitting(code, habit, gives1, gives2).safe(), gives1, gives2);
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
    PlacedState state = falseStates.get(0);
    int first;
    if (placed) {
      first = run.find(state.energies(), state.step(), state.step());
    } else if (isCommon(state.printed())) {
      return -1;
    } else {
      int lastTrue = alignment.trueSteps().isEmpty() ? 0 : alignment.trueSteps().last();
      first = run.find(state.energies(), lastTrue, Simulation.MOST_STEPS);
    }
    int step = first;
    for (int i = 1; i < falseStates.size() && step >= 0; i++) {
      step = run.find(falseStates.get(i).energies(), step, Simulation.MOST_STEPS);
    }
    // A true state that was printed too often is no sign of any of these mistakes.
    return step < 0 || truth.shows(first, state.printed()) ? -1 : first;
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
    for (long counted : new long[] {steps - 1L, steps + 1L}) {
      if (run.counts(claimed, 1, counted)) {
        addForPart1("steps-off-by-one", "counts " + counted + " steps. Check your loop's bounds");
        break;
      }
    }
    if (steps == PUZZLE_STEPS && run.counts(claimed, 1, Example.FIRST_TOTAL_STEPS)) {
      addForPart1(
          "ten-steps",
          "stops after 10 steps, as the puzzle's first total does. Run 100, or check with steps"
              + " set to 10");
    }
    if (run.counts(claimed, 1, run.allFlash(1, Simulation.MOST_STEPS))) {
      addForPart1(
          "total-at-sync",
          "counts flashes until all flash together. Take part 1's total at step " + steps);
    }
    if (steps > 1 && run.counts(claimed, steps, steps)) {
      addForPart1(
          "last-step-only", "counts only the last step's flashes. Look for = that should be +=");
    }
  }

  /** The steps are right, but part 2 counts them from the wrong start. */
  private void tryMiscountedSteps(Simulation run) {
    long first = isWrong(part2) ? run.allFlash(1, Simulation.MOST_STEPS) : -1;
    if (part2 == null || first < 0) {
      return;
    }
    long claimed = part2.claimed();
    if (claimed == first - 1) {
      addForPart2("part2-off-by-one", "counts steps from 0. The first step is step 1");
    } else if (claimed == first + 1) {
      addForPart2("part2-off-by-one", "counts one step too many. The first step is step 1");
    }
    long next = run.allFlash(truth.steps() + 1L, Simulation.MOST_STEPS);
    if (next > 0 && (claimed == next - truth.steps() || claimed == next)) {
      addForPart2(
          "reused-grid",
          "runs part 2 on the grid that part 1 left. Start from a deep copy of the input");
    }
  }

  /** These are safe to show, since it takes a right program to get part 1 from such a total. */
  private void addForPart1(String code, String habit) {
    add(fitting(code, habit, true, false).safe(), true, false);
  }

  /** These are not safe to show, since they tell how far off part 2 is. */
  private void addForPart2(String code, String habit) {
    add(fitting(code, habit, false, true), false, true);
  }

  /** A number can fit by chance, so the wording claims no more than a fit. */
  private Mistake fitting(String code, String habit, boolean gives1, boolean gives2) {
    String sentence;
    if (firstWrongStep >= 0) {
      sentence = "Your states are those of a program that %s.";
    } else if (gives1 && gives2) {
      sentence = "Both answers fit a program that %s.";
    } else if (gives1) {
      sentence = "Part 1 fits a program that %s.";
    } else {
      sentence = "Part 2 fits a program that %s.";
    }
    return Mistake.of(code, sentence.formatted(habit));
  }

  private void add(Mistake mistake, boolean gives1, boolean gives2) {
    boolean givesAll = (gives1 || !isWrong(part1)) && (gives2 || !isWrong(part2));
    if (givesAll && !explained) {
      mistakes.clear();
      explained = true;
    }
    if (givesAll || !explained) {
      mistakes.add(mistake);
    }
  }
}

package dumbo.check.mistake;

import dumbo.check.judge.Alignment.PlacedState;
import dumbo.check.judge.Difference.Cell;
import dumbo.check.judge.Truth;
import dumbo.engine.grid.Grid;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedSet;
import java.util.stream.IntStream;

/**
 * Tells the kind of a bug that is in no catalogue. Each printed step is replayed from the program's
 * own state before it, so every step is evidence of the program's rule, not only the first wrong
 * one. A kind is named only if it accounts for all of them.
 */
public final class BugKinds {
  /** Fewer wrong steps than this can fit a kind of wiring or of flashes by chance. */
  private static final int LEAST_WRONG_STEPS = 3;

  /** A program that printed this many steps is not asked for more. */
  private static final int ENOUGH_STEPS = 15;

  /** The most steps times cells that are replayed. */
  private static final int MOST_WORK = 1_000_000;

  private final Grid grid;
  private final PlainStep right;
  private final List<ObservedStep> steps = new ArrayList<>();
  private final List<ObservedStep> wrong;

  /** Whether the printed input is wrong, or the first step is wrong in nearly every cell. */
  private final boolean isWrongFromStart;

  /** Takes a run: the steps that it printed rightly, and its states from the first wrong one on. */
  public BugKinds(Truth truth, SortedSet<Integer> trueSteps, List<PlacedState> states) {
    grid = truth.grid();
    right = PlainStep.of(Rule.RIGHT, grid);
    // The true states right before the first wrong one are evidence too. The input is one of them.
    int first = states.get(0).step();
    int number = first;
    while (number > 0
        && (number == 1 || trueSteps.contains(number - 1))
        && (first - number) * grid.cells() < MOST_WORK / 2) {
      number--;
    }
    byte[] before = Objects.requireNonNullElse(truth.at(number), grid).energies();
    while (number < first - 1) {
      before = add(++number, before, right.after(before));
    }
    for (PlacedState state : states) {
      // A last state with all cells equal is often printed after a gap, with no heading to tell so.
      boolean mayFollowGap =
          state.step() > first && state.printed().isUniform() && state.printed().heading() == null;
      if (mayFollowGap || steps.size() * grid.cells() > MOST_WORK) {
        break;
      }
      byte[] after = state.energies();
      before = state.step() == number + 1 ? add(state.step(), before, after) : after;
      number = state.step();
    }
    wrong = steps.stream().filter(ObservedStep::isWrong).toList();
    isWrongFromStart =
        first == 0
            || (first == 1
                && !wrong.isEmpty()
                && wrong.get(0).wrongCells().count() > 0.8 * grid.cells());
  }

  private byte[] add(int number, byte[] before, byte[] after) {
    steps.add(new ObservedStep(number, before, after, right.after(before)));
    return after;
  }

  /** The kind that accounts for every printed step, if there is one. */
  public Optional<Mistake> kind() {
    Optional<Mistake> plain = wrong.isEmpty() ? Optional.empty() : notReset().or(this::recharged);
    if (plain.isPresent() || wrong.size() < LEAST_WRONG_STEPS) {
      return plain;
    }
    return new WiringSearch(grid, steps)
        .explain()
        .or(() -> new FlashSearch(grid, right.wiring(), wrong).explain());
  }

  /**
   * What the printed cells show of a bug that has no kind. It names no step, so it may be shown
   * with the answers hidden.
   */
  public String symptom() {
    if (isWrongFromStart) {
      return "Your grid is wrong from the start. Check how you parse the input: each digit must"
          + " become a number from 0 to 9, in its own row and column.";
    }
    if (wrong.isEmpty() || (wrong.size() < LEAST_WRONG_STEPS && steps.size() < ENOUGH_STEPS)) {
      return "More steps would tell what kind of bug this is. Print the grid after every step, for"
          + " 20 steps or more.";
    }
    int[][] wiring = right.wiring();
    if (wrong.stream().flatMapToInt(ObservedStep::wrongCells).allMatch(c -> wiring[c].length < 8)) {
      return "In each step, only octopuses on the edge go wrong. Check your bounds, and beware of"
          + " index -1.";
    }
    IntSummaryStatistics surplus =
        wrong.stream()
            .flatMapToInt(s -> IntStream.range(0, grid.cells()).map(c -> s.surplus(c, wiring[c])))
            .summaryStatistics();
    if (surplus.getMin() == 0 && surplus.getMax() == 0) {
      return "Every octopus gains the right amount. Check which ones you reset, and to what.";
    }
    String lack = surplus.getMax() <= 0 ? "too little" : "the wrong amount";
    String symptom =
        "Some octopuses gain %s for the flashes around them, or flash at the wrong time. Check when an"
            + " octopus flashes, which cells it feeds, and how often.";
    return symptom.formatted(surplus.getMin() >= 0 ? "too much" : lack);
  }

  private Optional<Mistake> notReset() {
    // If something else went wrong first, a later number above 9 is not the whole story.
    ObservedStep step = wrong.get(0);
    for (int cell = 0; cell < grid.cells(); cell++) {
      if (step.after()[cell] > 9 && step.after()[cell] < Byte.MAX_VALUE) {
        return Optional.of(new Mistake("not-reset", leftAbove9(step, cell), step.number(), null));
      }
    }
    return Optional.empty();
  }

  private String leftAbove9(ObservedStep step, int cell) {
    // If the cell gave its neighbours nothing, the fault is that it never flashed.
    boolean fedNobody = true;
    for (int neighbour : right.wiring()[cell]) {
      boolean isPlain = step.after()[neighbour] > 0 && step.after()[neighbour] <= 9;
      fedNobody &= !isPlain || step.surplus(neighbour, right.wiring()[neighbour]) <= 0;
    }
    String advice =
        fedNobody
            ? "It seems not to have flashed at all. Check that your test is > 9, and that you keep"
                + " looking for flashes until there are no new ones."
            : "Every octopus that flashed must end the step at 0. Look for a reset that tests == 10"
                + " and should test > 9, or that misses some cells.";
    return "After step %d, the octopus at %s stays at %d, and goes on from there. %s"
        .formatted(step.number(), Cell.of(cell, grid.columns()), step.after()[cell], advice);
  }

  private Optional<Mistake> recharged() {
    String example = "";
    int shown = -1;
    for (ObservedStep step : wrong) {
      for (int cell = 0; cell < grid.cells(); cell++) {
        int energy = step.after()[cell];
        if (energy != step.right()[cell] && step.right()[cell] != 0) {
          return Optional.empty();
        }
        // Only a cell that ends with no more than it began with has surely flashed.
        if (energy != step.right()[cell] && energy <= step.before()[cell] && example.isEmpty()) {
          shown = step.number();
          example =
              "In step %d, the octopus at %s flashes and then ends at %d instead of 0."
                  .formatted(shown, Cell.of(cell, grid.columns()), energy);
        }
      }
    }
    String advice =
        " Only octopuses that flashed are wrong. Set them to exactly 0 as the last thing in a step,"
            + " so that neither a later flash nor the step's own 1 is added to them.";
    return example.isEmpty()
        ? Optional.empty()
        : Optional.of(new Mistake("recharged", example + advice, shown, null));
  }
}

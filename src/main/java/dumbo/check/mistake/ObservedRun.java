package dumbo.check.mistake;

import dumbo.check.judge.Alignment.PlacedState;
import dumbo.check.judge.Truth;
import dumbo.engine.grid.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SortedSet;

/**
 * The steps of a wrong run, as far as it printed the states before and after each. A step is
 * replayed from the program's own state before it, so every step is evidence of the program's rule,
 * not only the first wrong one.
 */
public final class ObservedRun {
  /** Fewer wrong steps than this can fit a kind of wiring or of flashes by chance. */
  private static final int LEAST_WRONG_STEPS = 3;

  /** The most steps times cells that are replayed. */
  private static final int MOST_WORK = 1_000_000;

  private final Grid grid;
  private final PlainStep right;
  private final PlacedState firstWrong;
  private final List<ObservedStep> steps = new ArrayList<>();
  private final List<ObservedStep> wrongSteps = new ArrayList<>();

  /** Whether a step has come that looks like several. Such looks then say nothing of a gap. */
  private boolean hasWildStep;

  /** Takes a run: the steps that it printed rightly, and its states from the first wrong one on. */
  public ObservedRun(Truth truth, SortedSet<Integer> trueSteps, List<PlacedState> states) {
    grid = truth.grid();
    right = PlainStep.of(Rule.RIGHT, grid);
    firstWrong = states.get(0);
    int start = startOfTrueSteps(trueSteps);
    byte[] before = Objects.requireNonNullElse(truth.at(start), grid).energies();
    for (int number = start + 1; number < firstWrong.step(); number++) {
      byte[] after = right.after(before);
      steps.add(new ObservedStep(number, before, after, after));
      before = after;
    }
    if (start < firstWrong.step()) {
      add(observe(before, firstWrong));
    }
    addLaterSteps(states);
  }

  /**
   * The true states right before the first wrong one are evidence too. The input is one of them.
   */
  private int startOfTrueSteps(SortedSet<Integer> trueSteps) {
    int earliest = Math.max(0, firstWrong.step() - MOST_WORK / 2 / grid.cells());
    int start = firstWrong.step();
    while (start > earliest && (start == 1 || trueSteps.contains(start - 1))) {
      start--;
    }
    return start;
  }

  private void addLaterSteps(List<PlacedState> states) {
    for (int i = 1; i < states.size() && steps.size() * grid.cells() <= MOST_WORK; i++) {
      PlacedState earlier = states.get(i - 1);
      PlacedState state = states.get(i);
      if (state.step() != earlier.step() + 1) {
        continue;
      }
      ObservedStep step = observe(earlier.energies(), state);
      boolean isCounted = earlier.printed().countsOnTo(state.printed());
      // The state in which all flash is often printed last, long after the others.
      boolean mayBeFinal = i == states.size() - 1 && state.isUniform();
      if (!isCounted && (mayBeFinal || followsGap(step))) {
        return;
      }
      add(step);
    }
  }

  /** Whether a step looks like several, after enough wrong steps that each looked like one. */
  private boolean followsGap(ObservedStep step) {
    return hasEnoughWrongSteps() && !hasWildStep && step.isWild(right.wiring());
  }

  private ObservedStep observe(byte[] before, PlacedState state) {
    return new ObservedStep(state.step(), before, state.energies(), right.after(before));
  }

  private void add(ObservedStep step) {
    steps.add(step);
    if (step.isWrong()) {
      wrongSteps.add(step);
      hasWildStep = hasWildStep || step.isWild(right.wiring());
    }
  }

  Grid grid() {
    return grid;
  }

  /** For each cell, its true neighbours. */
  int[][] neighbours() {
    return right.wiring();
  }

  PlacedState firstWrong() {
    return firstWrong;
  }

  List<ObservedStep> steps() {
    return steps;
  }

  /** The steps whose result is not what the rules make of the program's own state before. */
  List<ObservedStep> wrongSteps() {
    return wrongSteps;
  }

  boolean hasEnoughWrongSteps() {
    return wrongSteps.size() >= LEAST_WRONG_STEPS;
  }
}

package dumbo.check.judge;

import dumbo.check.output.PrintedState;
import dumbo.check.output.PrintedState.Heading;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The true states that a program has printed since it last started, and how it numbers them. */
final class TrueRun {
  final SortedSet<Integer> steps = new TreeSet<>();

  /** The printed copies of the latest state. A program may print one state several times. */
  final List<PrintedState> copies = new ArrayList<>();

  /** How many steps lie between the last two states, or 0 if there are fewer than two. */
  int stride;

  private @Nullable Heading heading;
  private int stepAtHeading;
  private boolean headingsCountSteps;
  private int headingsThatFit;

  /** Adds a true state, with the heading above it or above the pictures that led up to it. */
  void add(PrintedState state, int step, @Nullable Heading above) {
    if (step != step()) {
      stride = steps.isEmpty() ? 0 : step - step();
      copies.clear();
    }
    if (above != null) {
      // Headings may count from 0, and stand before the step or after it.
      boolean isStep = above.namesStep() && Math.abs(above.number() - step) <= 1;
      boolean movesAlong =
          heading != null
              && step > stepAtHeading
              && above.number() - heading.number() == step - stepAtHeading;
      headingsCountSteps = isStep || movesAlong;
      headingsThatFit += headingsCountSteps ? 1 : 0;
      heading = above;
    }
    stepAtHeading = above != null || step == stepAtHeading + 1 ? step : stepAtHeading;
    steps.add(step);
    copies.add(state);
  }

  /** The step of the latest state, or -1 if there is none. */
  int step() {
    return steps.isEmpty() ? -1 : steps.last();
  }

  /** The step that a heading stands for in this run's way of counting, or -1 if that is unknown. */
  int stepUnder(@Nullable Heading next) {
    return headingsCountSteps && heading != null && next != null && next.number() > heading.number()
        ? stepAtHeading + next.number() - heading.number()
        : -1;
  }

  /** Whether the latest heading names another step, and the earlier ones did not count steps. */
  boolean contradictsHeading() {
    return heading != null && heading.namesStep() && !headingsCountSteps && headingsThatFit < 3;
  }

  /** Whether a heading shows that the program has begun to count anew. */
  boolean startsOverAt(@Nullable Heading next) {
    return headingsCountSteps
        && heading != null
        && next != null
        && next.namesStep() == heading.namesStep()
        && next.number() < heading.number();
  }
}

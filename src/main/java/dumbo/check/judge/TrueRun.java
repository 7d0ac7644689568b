package dumbo.check.judge;

import dumbo.check.output.PrintedState;
import dumbo.check.output.PrintedState.Heading;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The true states that a program has printed since it last started, and how it numbers them. */
final class TrueRun {
  /** After this many headings that fit their states, one that does not counts something else. */
  private static final int TRUSTED_HEADINGS = 3;

  private final SortedSet<Integer> steps = new TreeSet<>();
  private final List<PrintedState> copies = new ArrayList<>();
  private int stride;

  /** The latest heading, or null if there was none. */
  private @Nullable Heading heading;

  /** The step that {@link #heading} stands for. */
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
      headingsCountSteps = namesAbout(above, step) || movesAlong(above, step);
      if (headingsCountSteps) {
        headingsThatFit++;
      }
      heading = above;
      stepAtHeading = step;
    }
    steps.add(step);
    copies.add(state);
  }

  /** Headings may count from 0, and stand before the step or after it. */
  private static boolean namesAbout(Heading above, int step) {
    return above.namesStep() && Math.abs(above.number() - step) <= 1;
  }

  /** Whether the headings have counted on by as many steps as the states. */
  private boolean movesAlong(Heading above, int step) {
    return heading != null
        && step > stepAtHeading
        && above.number() - heading.number() == step - stepAtHeading;
  }

  /** The step of the latest state, or -1 if there is none. */
  int step() {
    return steps.isEmpty() ? -1 : steps.last();
  }

  /** The step that comes next, if none is skipped. The input need not be printed. */
  int nextStep() {
    return Math.max(step(), 0) + 1;
  }

  /** The steps whose state was printed. */
  SortedSet<Integer> steps() {
    return Collections.unmodifiableSortedSet(steps);
  }

  /** The printed copies of the latest state. A program may print one state several times. */
  List<PrintedState> copies() {
    return Collections.unmodifiableList(copies);
  }

  /** How many steps lie between the last two states, or 0 if there are fewer than two. */
  int stride() {
    return stride;
  }

  /** The step that a heading stands for in this run's way of counting, or -1 if that is unknown. */
  int stepUnder(@Nullable Heading next) {
    if (!headingsCountSteps
        || heading == null
        || next == null
        || next.number() <= heading.number()) {
      return -1;
    }
    return stepAtHeading + next.number() - heading.number();
  }

  /**
   * Whether the latest heading names another step, and the earlier ones did not count steps. A
   * state whose cells are all equal recurs, so its heading may name any later step.
   */
  boolean contradictsHeading() {
    return heading != null
        && heading.namesStep()
        && !headingsCountSteps
        && headingsThatFit < TRUSTED_HEADINGS
        && !copies.get(0).isUniform();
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

package dumbo.check.mistake;

import dumbo.check.judge.Difference.Cell;
import java.util.Optional;

/**
 * Tells the kind of a bug that is in no catalogue. A kind is named only if it accounts for every
 * step of an {@link ObservedRun}.
 */
public final class BugKinds {
  private static final String STAYS_ABOVE_9 =
      "After step %d, the octopus at %s stays at %d, and goes on from there. ";

  private static final String NEVER_FLASHED =
      "It seems not to have flashed at all. Check that your test is > 9, and that you keep looking"
          + " for flashes until there are no new ones.";

  private static final String NEVER_RESET =
      "Every octopus that flashed must end the step at 0. Look for a reset that tests == 10 and"
          + " should test > 9, or that misses some cells.";

  private static final String RECHARGED =
      "In step %d, the octopus at %s flashes and then ends at %d instead of 0. Only octopuses that"
          + " flashed are wrong. Set them to exactly 0 as the last thing in a step, so that neither a"
          + " later flash nor the step's own 1 is added to them.";

  private final ObservedRun run;

  private BugKinds(ObservedRun run) {
    this.run = run;
  }

  /** The kind that accounts for every printed step, if there is one. */
  public static Optional<Mistake> of(ObservedRun run) {
    if (run.wrongSteps().isEmpty()) {
      return Optional.empty();
    }
    BugKinds kinds = new BugKinds(run);
    // A kind is told from the program's own states, and says nothing of the answers.
    return kinds.notReset().or(kinds::recharged).or(kinds::wrongGains).map(Mistake::safe);
  }

  private Optional<Mistake> wrongGains() {
    if (!run.hasEnoughWrongSteps()) {
      return Optional.empty();
    }
    return new WiringSearch(run.grid(), run.steps())
        .explain()
        .or(() -> new FlashSearch(run.grid(), run.neighbours(), run.wrongSteps()).explain());
  }

  private Optional<Mistake> notReset() {
    // If something else went wrong first, a later number above 9 is not the whole story.
    ObservedStep step = run.wrongSteps().get(0);
    for (int cell = 0; cell < run.grid().cells(); cell++) {
      int energy = step.after()[cell];
      // The largest energy stands for any larger number, which is rather a mark for a flash.
      if (energy > 9 && energy < Byte.MAX_VALUE) {
        String example = STAYS_ABOVE_9.formatted(step.number(), placeOf(cell), energy);
        String advice = fedNobody(step, cell) ? NEVER_FLASHED : NEVER_RESET;
        return Optional.of(Mistake.of("not-reset", example + advice).inStep(step.number()));
      }
    }
    return Optional.empty();
  }

  /** Whether no neighbour that neither flashed nor passed 9 has gained anything from a cell. */
  private boolean fedNobody(ObservedStep step, int cell) {
    for (int neighbour : run.neighbours()[cell]) {
      boolean isPlain = step.after()[neighbour] > 0 && step.after()[neighbour] <= 9;
      if (isPlain && step.surplus(neighbour, run.neighbours()[neighbour]) > 0) {
        return false;
      }
    }
    return true;
  }

  private Optional<Mistake> recharged() {
    for (ObservedStep step : run.wrongSteps()) {
      if (step.wrongCells().anyMatch(cell -> step.right()[cell] != 0)) {
        return Optional.empty();
      }
    }
    for (ObservedStep step : run.wrongSteps()) {
      for (int cell : step.wrongCells().toArray()) {
        // Only a cell that ends with no more than it began with has surely flashed.
        if (step.after()[cell] <= step.before()[cell]) {
          String detail = RECHARGED.formatted(step.number(), placeOf(cell), step.after()[cell]);
          return Optional.of(Mistake.of("recharged", detail).inStep(step.number()));
        }
      }
    }
    return Optional.empty();
  }

  private Cell placeOf(int cell) {
    return Cell.of(cell, run.grid().columns());
  }
}

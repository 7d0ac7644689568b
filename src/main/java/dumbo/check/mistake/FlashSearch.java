package dumbo.check.mistake;

import dumbo.check.judge.Difference.Cell;
import dumbo.engine.grid.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Explains wrong steps by flashes that fed nobody, or by flashes that fed their neighbours again.
 * In every step, the neighbours of those flashes must make up each cell's shortfall or surplus
 * exactly. That is an exact cover problem, and it is solved by backtracking.
 */
final class FlashSearch {
  /**
   * How many choices the backtracking may try in all. Counting them keeps the result repeatable.
   */
  private static final int ALLOWANCE = 200_000;

  /** The backtracking is recursive, so this limits the depth of the stack. */
  private static final int MOST_FLASHES = 1_000;

  private static final String REPEATED =
      " feeds its neighbours more than once. An octopus flashes once a step at most: mark it as"
          + " flashed when it joins your queue or your next wave, and test that mark first.";

  private static final String SOME_LOST =
      " feeds nobody, though other flashes do. Repeat your scan until nothing new flashes, test for"
          + " > 9 and not == 10, and clear the marks of flashes between steps.";

  private static final String LATER_LOST =
      " feeds nobody. Only flashes that other flashes set off are lost, so your cascade stops too"
          + " soon. Repeat it until nothing new flashes, and test for > 9, not == 10.";

  private final Grid grid;
  private final int[][] neighbours;
  private final List<ObservedStep> steps;
  private int work;

  FlashSearch(Grid grid, int[][] neighbours, List<ObservedStep> wrongSteps) {
    this.grid = grid;
    this.neighbours = neighbours;
    steps = wrongSteps;
  }

  Optional<Mistake> explain() {
    return explain(true).or(() -> explain(false));
  }

  private Optional<Mistake> explain(boolean lost) {
    String example = "";
    int shown = -1;
    boolean inFirstWave = false;
    boolean awayFromEdge = false;
    for (ObservedStep step : steps) {
      List<Integer> flashes = new ArrayList<>();
      int[] missing = differences(step, lost);
      if (missing.length == 0 || !cover(step, missing, lost, flashes)) {
        return Optional.empty();
      }
      if (example.isEmpty() && !flashes.isEmpty()) {
        shown = step.number();
        example =
            "In step %d, the flash at %s".formatted(shown, Cell.of(flashes.get(0), grid.columns()));
      }
      awayFromEdge |= flashes.stream().anyMatch(cell -> neighbours[cell].length == 8);
      inFirstWave |= flashes.stream().anyMatch(cell -> step.before()[cell] == 9);
    }
    // If only flashes on the edge go wrong, the cause is more likely a bound than the cascade.
    if (!awayFromEdge) {
      return Optional.empty();
    }
    String advice = !lost ? REPEATED : inFirstWave ? SOME_LOST : LATER_LOST;
    String code = lost ? "flash-lost" : "flash-repeated";
    return Optional.of(new Mistake(code, example + advice, shown, null));
  }

  /**
   * How much each cell that did not flash lacks, or has too much. The array is empty if that cannot
   * come from lost or repeated flashes.
   */
  private int[] differences(ObservedStep step, boolean lost) {
    int[] missing = new int[grid.cells()];
    for (int cell = 0; cell < missing.length; cell++) {
      int surplus = step.surplus(cell, neighbours[cell]);
      missing[cell] = step.flashed(cell) ? 0 : lost ? -surplus : surplus;
      // Losing flashes cannot make a cell flash, and repeating them cannot prevent it.
      if (missing[cell] < 0 || (lost && surplus > 0)) {
        return new int[0];
      }
    }
    return missing;
  }

  /** Adds flashes until they make up all that is {@code missing}, and tells whether they can. */
  private boolean cover(ObservedStep step, int[] missing, boolean once, List<Integer> flashes) {
    // The cell with the fewest flashes that could make up for it is the best one to branch on.
    int[] fewest = null;
    for (int cell = 0; cell < missing.length && (fewest == null || fewest.length > 1); cell++) {
      if (missing[cell] > 0) {
        int[] choices =
            Arrays.stream(neighbours[cell])
                .filter(flash -> fits(step, missing, flash) && !(once && flashes.contains(flash)))
                .toArray();
        fewest = fewest == null || choices.length < fewest.length ? choices : fewest;
        work++;
      }
    }
    if (fewest == null) {
      return true;
    }
    for (int i = 0; i < fewest.length && work < ALLOWANCE && flashes.size() < MOST_FLASHES; i++) {
      flashes.add(fewest[i]);
      add(step, missing, fewest[i], -1);
      if (cover(step, missing, once, flashes)) {
        return true;
      }
      add(step, missing, fewest[i], 1);
      flashes.remove(flashes.size() - 1);
    }
    return false;
  }

  /** Whether a cell flashed, and every neighbour of it that did not still has a difference. */
  private boolean fits(ObservedStep step, int[] missing, int flash) {
    for (int neighbour : neighbours[flash]) {
      if (!step.flashed(neighbour) && missing[neighbour] <= 0) {
        return false;
      }
    }
    return step.flashed(flash);
  }

  private void add(ObservedStep step, int[] missing, int flash, int amount) {
    for (int neighbour : neighbours[flash]) {
      missing[neighbour] += step.flashed(neighbour) ? 0 : amount;
    }
  }
}

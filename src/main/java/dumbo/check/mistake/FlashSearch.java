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
      "In step %d, the flash at %s feeds its neighbours more than once. An octopus flashes once a"
          + " step at most: mark it as flashed when it joins your queue or your next wave, and test"
          + " that mark first.";

  private static final String SOME_LOST =
      "In step %d, the flash at %s feeds nobody, though other flashes do. Repeat your scan until"
          + " nothing new flashes, test for > 9 and not == 10, and clear the marks of flashes between"
          + " steps.";

  private static final String LATER_LOST =
      "In step %d, the flash at %s feeds nobody. Only flashes that other flashes set off are lost, so"
          + " your cascade stops too soon. Repeat it until nothing new flashes, and test for > 9, not"
          + " == 10.";

  /** A flash that was lost or repeated. */
  private record Fault(ObservedStep step, int cell) {
    boolean isInFirstWave() {
      return step.before()[cell] == 9;
    }
  }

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
    List<Fault> faults = new ArrayList<>();
    for (ObservedStep step : steps) {
      List<Integer> flashes = new ArrayList<>();
      int[] missing = differences(step, lost);
      if (missing.length == 0 || !cover(step, missing, lost, flashes)) {
        return Optional.empty();
      }
      flashes.forEach(cell -> faults.add(new Fault(step, cell)));
    }
    // If only flashes on the edge go wrong, the cause is more likely a bound than the cascade.
    if (faults.stream().allMatch(fault -> neighbours[fault.cell].length < 8)) {
      return Optional.empty();
    }
    if (!lost) {
      return mistake("flash-repeated", REPEATED, faults.get(0));
    }
    boolean losesFirstFlashes = faults.stream().anyMatch(Fault::isInFirstWave);
    return mistake("flash-lost", losesFirstFlashes ? SOME_LOST : LATER_LOST, faults.get(0));
  }

  private Optional<Mistake> mistake(String code, String detail, Fault example) {
    int step = example.step.number();
    Cell cell = Cell.of(example.cell, grid.columns());
    return Optional.of(Mistake.of(code, detail.formatted(step, cell)).inStep(step));
  }

  /**
   * How much each cell that did not flash lacks, or has too much. The array is empty if that cannot
   * come from lost or repeated flashes.
   */
  private int[] differences(ObservedStep step, boolean lost) {
    int[] missing = new int[grid.cells()];
    for (int cell = 0; cell < missing.length; cell++) {
      int surplus = step.surplus(cell, neighbours[cell]);
      if (!step.flashed(cell)) {
        missing[cell] = lost ? -surplus : surplus;
      }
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
        if (fewest == null || choices.length < fewest.length) {
          fewest = choices;
        }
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
      if (!step.flashed(neighbour)) {
        missing[neighbour] += amount;
      }
    }
  }
}

package dumbo.check.mistake;

import dumbo.engine.grid.Grid;
import java.util.Arrays;

/** A grid's run under a right or mistaken rule, for a limited number of steps. */
final class Simulation {
  static final int MOST_STEPS = 2_000;

  private final Grid grid;
  private final PlainStep stepping;
  private final int[] totals = new int[MOST_STEPS + 1];
  private byte[] cells;
  private int step;
  private int furthest;

  Simulation(Grid grid, Rule rule) {
    this.grid = grid;
    stepping = PlainStep.of(rule, grid);
    cells = grid.energies();
  }

  /** The first step from {@code first} to {@code last} that has this state, or -1. */
  int find(byte[] state, int first, int last) {
    if (first < step) {
      cells = grid.energies();
      step = 0;
    }
    for (int at = first; at <= Math.min(last, MOST_STEPS); at++) {
      while (step < at) {
        step();
      }
      if (Arrays.equals(cells, state)) {
        return at;
      }
    }
    return -1;
  }

  /** Whether {@code claimed} is the number of flashes in steps {@code first} to {@code last}. */
  boolean counts(long claimed, long first, long last) {
    if (first < 1 || last < first - 1 || last > MOST_STEPS) {
      return false;
    }
    while (furthest < last) {
      step();
    }
    return totals[(int) last] - totals[(int) first - 1] == claimed;
  }

  /** The first step from {@code first} to {@code last} in which all flash, or -1. */
  long allFlash(long first, long last) {
    for (long at = first; at <= Math.min(last, MOST_STEPS); at++) {
      if (counts(cells.length, at, at)) {
        return at;
      }
    }
    return -1;
  }

  private void step() {
    totals[step + 1] = totals[step] + stepping.step(cells);
    step++;
    furthest = Math.max(furthest, step);
  }
}

package dumbo.check;

import dumbo.engine.Grid;
import java.util.List;

/** A plain simulation under any rule, for a limited number of steps. */
final class Simulation {
  static final int MOST_STEPS = 2_000;
  static final int MOST_CELLS = 10_000;

  /** The larger example in the puzzle's text, by Eric Wastl. */
  static final Grid EXAMPLE =
      tenByTen(
          "5483143223274585471152645561736141336146635738547841675246452176841721688288113448468485"
              + "545283751526");

  static final List<Long> EXAMPLE_ANSWERS = List.of(1656L, 195L);

  private final Grid grid;
  private final Rule rule;
  private final int[] totals = new int[MOST_STEPS + 1];
  private final int[] flashed;
  private byte[] cells;
  private int step;
  private int furthest;

  Simulation(Grid grid, Rule rule) {
    this.grid = grid;
    this.rule = rule;
    cells = grid.energies();
    flashed = new int[cells.length];
  }

  private static Grid tenByTen(String digits) {
    byte[] energies = new byte[digits.length()];
    for (int i = 0; i < energies.length; i++) {
      energies[i] = (byte) (digits.charAt(i) - '0');
    }
    return new Grid(10, 10, energies);
  }

  /** The state after a step. */
  byte[] at(int wanted) {
    if (wanted > MOST_STEPS) {
      return Course.NONE;
    }
    if (wanted < step) {
      cells = grid.energies();
      step = 0;
    }
    while (step < wanted) {
      step();
    }
    return cells.clone();
  }

  /** The flashes in steps 1 to {@code last}, or a number that nobody can claim. */
  long total(long last) {
    if (last < 0 || last > MOST_STEPS) {
      return Long.MIN_VALUE;
    }
    while (furthest < last) {
      step();
    }
    return totals[(int) last];
  }

  /** The first step from {@code first} to {@code last} in which all flash, or the same. */
  long allFlash(long first, long last) {
    for (long at = first; at <= Math.min(last, MOST_STEPS); at++) {
      if (total(at) - total(at - 1) == cells.length) {
        return at;
      }
    }
    return Long.MIN_VALUE;
  }

  private void step() {
    int limit = rule == Rule.FLASHES_AT_NINE ? 8 : 9;
    int count = 0;
    for (int cell = 0; cell < cells.length; cell++) {
      if (++cells[cell] > limit) {
        flashed[count++] = cell;
      }
    }
    int[] lastFed = rule == Rule.ONE_GAIN_A_WAVE ? new int[cells.length] : null;
    for (int wave = 1, done = 0; done < count && (wave == 1 || rule != Rule.NO_CASCADE); wave++) {
      for (int end = count; done < end; done++) {
        int row = flashed[done] / grid.columns();
        int column = flashed[done] % grid.columns();
        for (int offset = 0; offset < 9; offset++) {
          int fed =
              rule.fed(row, column, offset / 3 - 1, offset % 3 - 1, grid.rows(), grid.columns());
          if (fed >= 0 && (lastFed == null || lastFed[fed] < wave) && ++cells[fed] == limit + 1) {
            flashed[count++] = fed;
          }
          if (fed >= 0 && lastFed != null) {
            lastFed[fed] = wave;
          }
        }
      }
    }
    for (int i = 0; i < count; i++) {
      cells[flashed[i]] = 0;
    }
    totals[step + 1] = totals[step] + count;
    furthest = Math.max(furthest, ++step);
  }
}

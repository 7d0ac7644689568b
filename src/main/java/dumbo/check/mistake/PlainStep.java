package dumbo.check.mistake;

import dumbo.engine.grid.Grid;
import java.util.Arrays;

/**
 * One step of a plain simulation, right or mistaken. It shares no code with the engine.
 *
 * @param rule may change when a cell flashes and how far a cascade goes
 * @param charge what each cell gains at the start of a step
 * @param wiring for each cell, the cells that its flash feeds; one that is listed twice gains 2
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record PlainStep(Rule rule, int[] charge, int[][] wiring) {
  static PlainStep of(Rule rule, Grid grid) {
    int[] charge = new int[grid.cells()];
    Arrays.fill(charge, 1);
    return new PlainStep(rule, charge, rule.wiring(grid));
  }

  /** The state one step after {@code before}. */
  byte[] after(byte[] before) {
    byte[] cells = before.clone();
    step(cells);
    return cells;
  }

  /** Takes a step in place, and returns how many cells flashed in it. */
  int step(byte[] cells) {
    int limit = rule == Rule.FLASHES_AT_NINE ? 8 : 9;
    int[] flashed = new int[cells.length];
    int count = 0;
    for (int cell = 0; cell < cells.length; cell++) {
      cells[cell] += (byte) charge[cell];
      if (cells[cell] > limit) {
        flashed[count++] = cell;
      }
    }
    int[] lastFedInWave = rule == Rule.ONE_GAIN_A_WAVE ? new int[cells.length] : null;
    int lastWave = rule == Rule.NO_CASCADE ? 1 : Integer.MAX_VALUE;
    int done = 0;
    for (int wave = 1; done < count && wave <= lastWave; wave++) {
      for (int endOfWave = count; done < endOfWave; done++) {
        for (int fed : wiring[flashed[done]]) {
          if (lastFedInWave != null) {
            if (lastFedInWave[fed] == wave) {
              continue;
            }
            lastFedInWave[fed] = wave;
          }
          cells[fed]++;
          if (cells[fed] == limit + 1) {
            flashed[count++] = fed;
          }
        }
      }
    }
    for (int i = 0; i < count; i++) {
      cells[flashed[i]] = 0;
    }
    return count;
  }
}

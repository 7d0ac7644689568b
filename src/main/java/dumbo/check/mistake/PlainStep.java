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
    for (int wave = 1, done = 0; done < count && (wave == 1 || rule != Rule.NO_CASCADE); wave++) {
      for (int end = count; done < end; done++) {
        for (int fed : wiring[flashed[done]]) {
          if ((lastFedInWave == null || lastFedInWave[fed] < wave) && ++cells[fed] == limit + 1) {
            flashed[count++] = fed;
          }
          if (lastFedInWave != null) {
            lastFedInWave[fed] = wave;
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

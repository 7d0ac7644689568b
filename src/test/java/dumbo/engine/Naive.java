package dumbo.engine;

import dumbo.engine.grid.Frame;
import dumbo.engine.grid.Grid;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The oracle: the rules as the puzzle gives them, with no thought of speed. */
public final class Naive {
  private final int[][] energy;

  public Naive(Grid grid) {
    energy =
        grid.lines().stream()
            .map(row -> row.chars().map(digit -> digit - '0').toArray())
            .toArray(int[][]::new);
  }

  /** Takes a step and returns its flashes. */
  public int step() {
    int rows = energy.length;
    int columns = energy[0].length;
    for (int[] row : energy) {
      for (int x = 0; x < columns; x++) {
        row[x]++;
      }
    }
    boolean[][] flashed = new boolean[rows][columns];
    int flashes = 0;
    for (int before = -1; flashes > before; ) {
      before = flashes;
      for (int y = 0; y < rows; y++) {
        for (int x = 0; x < columns; x++) {
          if (energy[y][x] > 9 && !flashed[y][x]) {
            flashed[y][x] = true;
            flashes++;
            lightNeighbours(y, x);
          }
        }
      }
    }
    for (int y = 0; y < rows; y++) {
      for (int x = 0; x < columns; x++) {
        energy[y][x] = flashed[y][x] ? 0 : energy[y][x];
      }
    }
    return flashes;
  }

  private void lightNeighbours(int row, int column) {
    for (int y = Math.max(0, row - 1); y <= Math.min(energy.length - 1, row + 1); y++) {
      for (int x = Math.max(0, column - 1); x <= Math.min(energy[0].length - 1, column + 1); x++) {
        energy[y][x] += y == row && x == column ? 0 : 1;
      }
    }
  }

  public Grid grid() {
    int columns = energy[0].length;
    byte[] cells = new byte[energy.length * columns];
    for (int i = 0; i < cells.length; i++) {
      cells[i] = (byte) energy[i / columns][i % columns];
    }
    return new Grid(energy.length, columns, cells);
  }

  /** The first {@code steps} + 1 frames. */
  public static List<Frame> frames(Grid grid, int steps) {
    Naive naive = new Naive(grid);
    List<Frame> frames = new ArrayList<>(List.of(new Frame(0, 0, 0, grid)));
    long total = 0;
    for (int step = 1; step <= steps; step++) {
      int flashes = naive.step();
      total += flashes;
      frames.add(new Frame(step, flashes, total, naive.grid()));
    }
    return frames;
  }

  public static long part1(Grid grid, int steps) {
    return frames(grid, steps).get(steps).totalFlashes();
  }

  /** Part 2, by remembering every state. */
  public static Outcome outcome(Grid grid, int maxSteps) {
    Naive naive = new Naive(grid);
    Map<Grid, Integer> seen = new HashMap<>(Map.of(grid, 0));
    for (int step = 1; step <= maxSteps; step++) {
      if (naive.step() == grid.cells()) {
        return new Outcome.Synchronized(step);
      }
      Integer earlier = seen.put(naive.grid(), step);
      if (earlier != null) {
        return new Outcome.Never(earlier, BigInteger.valueOf(step - earlier));
      }
    }
    return new Outcome.Undecided(maxSteps, false);
  }
}

package dumbo.check;

import dumbo.engine.grid.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A student's program with the mistake of a code, or none. It shares nothing with the checker. A
 * subclass can have any other bug, by overriding {@link #gain} or {@link #charge}.
 */
class Program {
  static final List<String> RULE_MISTAKES =
      List.of(
          "no-diagonals",
          "neighbour-missing",
          "wraps-around",
          "negative-index",
          "empty-slice",
          "rows-leak",
          "first-edge-skipped",
          "last-edge-skipped",
          "flashes-at-nine",
          "no-cascade",
          "one-gain-a-wave");

  /** The states from step 0, each step's pictures before its end, and the running totals. */
  final List<int[][]> states = new ArrayList<>();

  final List<List<int[][]>> pictures = new ArrayList<>(List.of(List.of()));
  final List<Integer> totals = new ArrayList<>(List.of(0));
  int part2;

  private final String mistake;
  private final int rows;
  private final int columns;

  record Cell(int y, int x) {}

  Program(Grid grid, String mistake, int steps) {
    this.mistake = mistake;
    rows = grid.rows();
    columns = grid.columns();
    states.add(
        grid.lines().stream()
            .map(row -> row.chars().map(c -> c - '0').toArray())
            .toArray(int[][]::new));
    for (int step = 1; step <= steps; step++) {
      int flashes = step(copy(states.get(step - 1)));
      totals.add(totals.get(step - 1) + flashes);
      part2 = part2 == 0 && flashes == grid.cells() ? step : part2;
    }
  }

  /** How many flash in a step. */
  int flashes(int step) {
    return step == 0 ? 0 : totals.get(step) - totals.get(step - 1);
  }

  /** What a cell gains at the start of a step. */
  int charge(Cell cell) {
    return 1;
  }

  /** What a flash in a wave of the cascade, counted from 0, gives one of its neighbours. */
  int gain(Cell from, Cell to, int wave) {
    return wave == 0 || !mistake.equals("no-cascade") ? 1 : 0;
  }

  /** The energy with which a cell that flashed ends the step. */
  int reset(int energy) {
    return mistake.equals("recharged") ? energy : 0;
  }

  private int step(int[][] grid) {
    for (int i = 0; i < rows * columns; i++) {
      grid[i / columns][i % columns] += charge(new Cell(i / columns, i % columns));
    }
    boolean[][] hasFlashed = new boolean[rows][columns];
    List<Cell> flashed = new ArrayList<>();
    List<int[][]> taken = new ArrayList<>();
    for (var wave = ready(grid, hasFlashed); !wave.isEmpty(); wave = ready(grid, hasFlashed)) {
      int[][] before = copy(grid);
      flashed.addAll(wave);
      if (mistake.equals("recharged")) {
        wave.forEach(cell -> grid[cell.y][cell.x] = 0);
      }
      for (Cell from : wave) {
        for (Cell to : around(from)) {
          boolean full = mistake.equals("one-gain-a-wave") && grid[to.y][to.x] > before[to.y][to.x];
          grid[to.y][to.x] += full ? 0 : gain(from, to, taken.size());
        }
      }
      taken.add(before);
    }
    flashed.forEach(cell -> grid[cell.y][cell.x] = reset(grid[cell.y][cell.x]));
    states.add(grid);
    pictures.add(taken);
    return flashed.size();
  }

  /** The cells that flash now, which are then marked. */
  private List<Cell> ready(int[][] grid, boolean[][] hasFlashed) {
    int limit = mistake.equals("flashes-at-nine") ? 9 : 10;
    List<Cell> wave = new ArrayList<>();
    for (int y = 0; y < rows; y++) {
      for (int x = 0; x < columns; x++) {
        if (grid[y][x] >= limit && !hasFlashed[y][x]) {
          hasFlashed[y][x] = true;
          wave.add(new Cell(y, x));
        }
      }
    }
    return wave;
  }

  private List<Cell> around(Cell from) {
    List<Cell> cells = new ArrayList<>();
    for (int y = from.y - 1; y <= from.y + 1; y++) {
      for (int x = from.x - 1; x <= from.x + 1; x++) {
        int flat = y * columns + x;
        Cell to =
            switch (mistake) {
              case "no-diagonals" -> y == from.y || x == from.x ? new Cell(y, x) : from;
              case "neighbour-missing" -> y > from.y && x > from.x ? from : new Cell(y, x);
              case "wraps-around" -> new Cell((y + rows) % rows, (x + columns) % columns);
              case "negative-index" -> new Cell(y < 0 ? rows - 1 : y, x < 0 ? columns - 1 : x);
              case "empty-slice" -> from.y > 0 && from.x > 0 ? new Cell(y, x) : from;
              case "rows-leak" -> flat < 0 ? from : new Cell(flat / columns, flat % columns);
              case "first-edge-skipped" -> y > 0 && x > 0 ? new Cell(y, x) : from;
              case "last-edge-skipped" -> y < rows - 1 && x < columns - 1 ? new Cell(y, x) : from;
              case "feeds-twice" -> new Cell(y, x == from.x - 1 ? from.x + 1 : x);
              case "negative-row" -> new Cell(y < 0 ? rows - 1 : y, x);
              case "clamps" ->
                  new Cell(
                      Math.min(Math.max(y, 0), rows - 1), Math.min(Math.max(x, 0), columns - 1));
              case "offset-of-two" -> new Cell(y > from.y && x > from.x ? y + 1 : y, x);
              default -> new Cell(y, x);
            };
        boolean isOther = to.y != from.y || to.x != from.x;
        if (isOther && to.y >= 0 && to.y < rows && to.x >= 0 && to.x < columns) {
          cells.add(to);
        }
      }
    }
    return cells;
  }

  private static int[][] copy(int[][] grid) {
    int[][] copy = new int[grid.length][];
    Arrays.setAll(copy, y -> grid[y].clone());
    return copy;
  }
}

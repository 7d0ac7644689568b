package dumbo.check;

import dumbo.engine.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A student's program with the mistake of a code, or none. It shares nothing with the checker. */
final class Program {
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

  private record Cell(int y, int x) {}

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

  private int step(int[][] grid) {
    Arrays.stream(grid).forEach(row -> Arrays.setAll(row, x -> row[x] + 1));
    Set<Cell> flashed = new HashSet<>();
    List<int[][]> taken = new ArrayList<>();
    for (List<Cell> wave = ready(grid, flashed); !wave.isEmpty(); wave = ready(grid, flashed)) {
      taken.add(copy(grid));
      boolean spreads = flashed.isEmpty() || !mistake.equals("no-cascade");
      flashed.addAll(wave);
      if (mistake.equals("recharged")) {
        wave.forEach(cell -> grid[cell.y][cell.x] = 0);
      }
      var fed = wave.stream().filter(cell -> spreads).flatMap(cell -> around(cell).stream());
      (mistake.equals("one-gain-a-wave") ? fed.distinct() : fed).forEach(c -> grid[c.y][c.x]++);
    }
    if (!mistake.equals("recharged")) {
      flashed.forEach(cell -> grid[cell.y][cell.x] = 0);
    }
    states.add(grid);
    pictures.add(taken);
    return flashed.size();
  }

  private List<Cell> ready(int[][] grid, Set<Cell> flashed) {
    List<Cell> wave = new ArrayList<>();
    for (int i = 0; i < rows * columns; i++) {
      Cell cell = new Cell(i / columns, i % columns);
      if (grid[cell.y][cell.x] >= (mistake.equals("flashes-at-nine") ? 9 : 10)
          && !flashed.contains(cell)) {
        wave.add(cell);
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
              default -> new Cell(y, x);
            };
        if (!to.equals(from) && to.y >= 0 && to.y < rows && to.x >= 0 && to.x < columns) {
          cells.add(to);
        }
      }
    }
    return cells;
  }

  private static int[][] copy(int[][] grid) {
    return Arrays.stream(grid).map(int[]::clone).toArray(int[][]::new);
  }
}

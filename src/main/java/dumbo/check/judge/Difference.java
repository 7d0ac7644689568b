package dumbo.check.judge;

import dumbo.check.judge.Alignment.PlacedState;
import dumbo.engine.grid.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The first wrong cell of the first wrong state, and the sum that gives its right energy.
 *
 * @param line the line of the output on which the state begins
 * @param before the cell's true energy one step earlier, or null at step 0
 * @param fedBy the cell's neighbours that truly flash in this step, in reading order
 */
public record Difference(
    int step,
    int line,
    Cell cell,
    int expected,
    int found,
    @Nullable Integer before,
    List<Cell> fedBy,
    Excerpt excerpt) {

  /** An excerpt has this many rows and columns at most. Three of that width fit a terminal. */
  private static final int EXCERPT_SIDE = 24;

  /** An excerpt of a larger grid begins this many rows above the wrong cell. */
  private static final int ROWS_ABOVE = 2;

  /** A place in the grid. Rows and columns count from 1. */
  public record Cell(int row, int column) {
    /** The place of a cell that is numbered row by row, from 0. */
    public static Cell of(int index, int columns) {
      return new Cell(index / columns + 1, index % columns + 1);
    }

    @Override
    public String toString() {
      return "row " + row + ", column " + column;
    }
  }

  /** The printed state and the right one around the wrong cell. {@code corner} is the top left. */
  public record Excerpt(
      Cell corner, List<List<Integer>> found, List<List<Integer>> expected, boolean isWhole) {}

  /** Compares printed energies with the true ones after a step, which must differ from them. */
  public static Difference of(Truth truth, int step, PlacedState found) {
    Grid earlier = truth.at(step - 1);
    Grid right = Objects.requireNonNull(truth.at(step));
    int index = 0;
    while (right.energy(index) == found.energy(index)) {
      index++;
    }
    int columns = right.columns();
    Cell cell = Cell.of(index, columns);
    List<Cell> fedBy = new ArrayList<>();
    for (int neighbour : right.neighbours(index)) {
      if (earlier != null && right.energy(neighbour) == 0) {
        fedBy.add(Cell.of(neighbour, columns));
      }
    }
    Integer before = earlier == null ? null : earlier.energy(index);
    int line = found.printed().line();
    Excerpt excerpt = excerpt(right, found, cell);
    return new Difference(
        step, line, cell, right.energy(index), found.energy(index), before, fedBy, excerpt);
  }

  private static Excerpt excerpt(Grid right, PlacedState found, Cell wrong) {
    int top = Math.max(0, Math.min(wrong.row - 1 - ROWS_ABOVE, right.rows() - EXCERPT_SIDE));
    int left =
        Math.max(0, Math.min(wrong.column - EXCERPT_SIDE / 2, right.columns() - EXCERPT_SIDE));
    boolean isWhole = Math.max(right.rows(), right.columns()) <= EXCERPT_SIDE;
    Cell corner = new Cell(top + 1, left + 1);
    return new Excerpt(
        corner, rows(right, corner, found::energy), rows(right, corner, right::energy), isWhole);
  }

  private static List<List<Integer>> rows(Grid grid, Cell corner, IntUnaryOperator energy) {
    int width = Math.min(grid.columns(), EXCERPT_SIDE);
    return IntStream.range(0, Math.min(grid.rows(), EXCERPT_SIDE))
        .map(row -> (corner.row - 1 + row) * grid.columns() + corner.column - 1)
        .mapToObj(first -> IntStream.range(first, first + width).map(energy).boxed().toList())
        .toList();
  }
}

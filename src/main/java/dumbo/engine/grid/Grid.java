package dumbo.engine.grid;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A rectangle of energies, each 0 to 9. */
public final class Grid {
  /** The most rows, and the most columns, that a grid may have. */
  public static final int MAX_SIDE = 4096;

  private final int rows;
  private final int columns;
  final byte[] energies;

  /** Takes over {@code energies}, which runs row by row and must not change afterwards. */
  public Grid(int rows, int columns, byte[] energies) {
    if (rows < 1 || columns < 1 || energies.length != (long) rows * columns) {
      throw new IllegalArgumentException(energies.length + " cells in " + rows + "x" + columns);
    }
    this.rows = rows;
    this.columns = columns;
    this.energies = energies;
  }

  public int rows() {
    return rows;
  }

  public int columns() {
    return columns;
  }

  public int cells() {
    return energies.length;
  }

  /** The energy of a cell. Cells are numbered row by row, from 0. */
  public int energy(int cell) {
    return energies[cell];
  }

  /** The cells that touch a cell, diagonally too, in reading order. */
  public int[] neighbours(int cell) {
    int[] neighbours = new int[8];
    int count = 0;
    int row = cell / columns;
    int column = cell % columns;
    for (int y = Math.max(0, row - 1); y <= Math.min(rows - 1, row + 1); y++) {
      for (int x = Math.max(0, column - 1); x <= Math.min(columns - 1, column + 1); x++) {
        if (y != row || x != column) {
          neighbours[count++] = y * columns + x;
        }
      }
    }
    return Arrays.copyOf(neighbours, count);
  }

  /** A copy of the energies, row by row. */
  public byte[] energies() {
    return energies.clone();
  }

  /** The rows as the puzzle prints them. */
  public List<String> lines() {
    List<String> lines = new ArrayList<>(rows);
    byte[] digits = new byte[columns];
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        digits[column] = (byte) ('0' + energies[row * columns + column]);
      }
      lines.add(new String(digits, StandardCharsets.ISO_8859_1));
    }
    return lines;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Grid grid
        && columns == grid.columns
        && Arrays.equals(energies, grid.energies);
  }

  @Override
  public int hashCode() {
    return 31 * columns + Arrays.hashCode(energies);
  }

  @Override
  public String toString() {
    return String.join("/", lines());
  }
}

package dumbo.input;

import dumbo.engine.Grid;
import dumbo.request.Note;
import dumbo.request.Problem;
import dumbo.request.Problem.Code;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows read so far, and the rules on their shape. Cells are drafted, then kept as a row. */
final class Sheet {
  /** The most rows or columns on a sheet: a grid's, and one of numbering. */
  static final int MAX_LINES = Grid.MAX_SIDE + 1;

  private static final int PUZZLE_SIDE = 10;
  static final int PUZZLE_CELLS = PUZZLE_SIDE * PUZZLE_SIDE;

  /** {@code at} is an offset in the text or, with no text, the row's number in a JSON array. */
  private record Row(int at, int width) {}

  private final @Nullable Text text;
  private final byte[] cells;
  private final List<Row> rows = new ArrayList<>();
  private int kept;

  /** The cells kept and drafted. It counts on past the room there is, to be refused if kept. */
  private int size;

  /** A sheet for rows of {@code input}, which are placed by line if it is read as text. */
  Sheet(Text input, boolean asText) {
    text = asText ? input : null;
    cells = new byte[Math.min(input.end - input.start, MAX_LINES * MAX_LINES)];
  }

  void draft(int energy) {
    if (size < cells.length) {
      cells[size] = (byte) energy;
    }
    size++;
  }

  void draftDigits(Text source, int from, int to) {
    byte[] digits = source.bytes;
    int count = Math.min(to - from, cells.length - size);
    for (int i = 0; i < count; i++) {
      cells[size + i] = (byte) (digits[from + i] - '0');
    }
    size += to - from;
  }

  int drafted() {
    return size - kept;
  }

  void dropDraft() {
    size = kept;
  }

  /** Keeps the next {@code width} drafted cells as a row. */
  void keep(int at, int width) throws Problem {
    if (rows.size() == MAX_LINES) {
      throw tooLarge("more than " + Grid.MAX_SIDE + " rows");
    }
    if (size > cells.length) {
      throw tooLarge("more than " + Grid.MAX_SIDE * Grid.MAX_SIDE + " cells");
    }
    rows.add(new Row(at, width));
    kept += width;
  }

  int height() {
    return rows.size();
  }

  int width(int row) {
    return rows.get(row).width;
  }

  /** Removes the first row, the first cell of each row that remains, or both. */
  void trim(boolean firstRow, boolean firstColumn) {
    int from = firstRow ? rows.remove(0).width : 0;
    int skip = firstColumn ? 1 : 0;
    kept = 0;
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i);
      System.arraycopy(cells, from + skip, cells, kept, row.width - skip);
      rows.set(i, new Row(row.at, row.width - skip));
      from += row.width;
      kept += row.width - skip;
    }
  }

  /** The commonest width; on a tie, the one that comes first. */
  int commonWidth() throws Problem {
    int widest = 0;
    for (int row = 0; row < height(); row++) {
      widest = Math.max(widest, width(row));
    }
    if (widest > MAX_LINES) {
      throw tooLarge("a row of " + widest + " cells");
    }
    int[] rowsOfWidth = new int[widest + 1];
    for (int row = 0; row < height(); row++) {
      rowsOfWidth[width(row)]++;
    }
    int common = width(0);
    for (int row = 0; row < height(); row++) {
      common = rowsOfWidth[width(row)] > rowsOfWidth[common] ? width(row) : common;
    }
    return common;
  }

  /**
   * The rows as they stand.
   *
   * @param columns the width that was asked for, or 0
   */
  Grid asRows(int columns) throws Problem {
    int width = commonWidth();
    for (int i = 0; i < height(); i++) {
      Row row = rows.get(i);
      if (row.width != width) {
        String what =
            "found a row of "
                + count(row.width, "cell")
                + ", expected "
                + width
                + " like the rest.";
        throw text != null
            ? text.problem(row.at, what)
            : Problem.inRow(row.at, Math.min(row.width, width) + 1, what);
      }
    }
    Grid grid = grid(height(), width);
    if (columns != 0 && columns != width) {
      throw new Problem(
          Code.BAD_OPTION,
          "Option columns: found " + columns + ", but the grid came in rows of " + width + ".");
    }
    return grid;
  }

  /** The only row, cut into rows of {@code columns} or, if that is 0, of the plain width. */
  Grid folded(int columns, List<Note> notes) throws Problem {
    if (columns != 0) {
      if (kept % columns != 0) {
        throw new Problem(
            Code.BAD_OPTION,
            "Option columns: " + count(kept, "cell") + " cannot make rows of " + columns + ".");
      }
      return grid(kept / columns, columns);
    }
    if (kept == 1) {
      return grid(1, 1);
    }
    if (kept == PUZZLE_CELLS) {
      notes.add(new Note("folded", "One line of 100 cells was read as 10 rows of 10."));
      return grid(PUZZLE_SIDE, PUZZLE_SIDE);
    }
    throw new Problem(
        Code.BAD_GRID,
        "Found one line of "
            + kept
            + " cells, and no sign of where its rows end. Give their width in the option columns,"
            + " or keep the line breaks (curl -d drops them; curl --data-binary does not).");
  }

  private Grid grid(int height, int width) throws Problem {
    if (height > Grid.MAX_SIDE || width > Grid.MAX_SIDE) {
      throw tooLarge(size(height, width));
    }
    return new Grid(height, width, Arrays.copyOf(cells, kept));
  }

  private static Problem tooLarge(String found) {
    String limit = size(Grid.MAX_SIDE, Grid.MAX_SIDE);
    return new Problem(Code.TOO_LARGE, "Found " + found + "; the limit is " + limit + ".");
  }

  static String size(int height, int width) {
    return count(height, "row") + " by " + count(width, "column");
  }

  private static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}

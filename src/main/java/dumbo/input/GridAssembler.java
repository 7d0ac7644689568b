package dumbo.input;

import static dumbo.input.GridSizes.MAX_CELLS;
import static dumbo.input.GridSizes.PUZZLE_SIDE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dumbo.engine.grid.Grid;
import dumbo.input.Line.Row;
import dumbo.request.Note;
import dumbo.request.Option;
import dumbo.request.Problem;
import dumbo.request.Problem.Code;
import java.util.List;

/** Makes a grid from rows, or from one line of cells, and checks its shape and size. */
final class GridAssembler {
  private GridAssembler() {}

  /**
   * Makes a grid from rows, which must be equally wide.
   *
   * @param inArray whether the rows came from a JSON array, where a problem names a row and a cell
   * @param columns the width that the caller asked for, or 0
   */
  static Grid fromRows(List<Row> rows, boolean inArray, int columns) throws Problem {
    int width = Row.commonWidth(rows);
    byte[] cells = allocate(rows.size(), width);
    int at = 0;
    for (Row row : rows) {
      if (row.width() != width) {
        throw unequalRow(row, width, inArray);
      }
      at = copy(row.digits(), cells, at);
    }
    if (columns != 0 && columns != width) {
      throw Option.COLUMNS
          .problem("found " + columns + ", but the grid came in rows of " + width + ".")
          .with("reason", "other-width")
          .with("width", width);
    }
    return new Grid(rows.size(), width, cells);
  }

  private static Problem unequalRow(Row row, int width, boolean inArray) {
    String what =
        "found a row of %s, expected %s like the rest."
            .formatted(GridSizes.count(row.width(), "cell"), width);
    if (inArray) {
      int firstOddCell = Math.min(row.width(), width) + 1;
      return new Position(row.position().line(), firstOddCell).problemInArray(what);
    }
    return row.position().problem(what);
  }

  /**
   * Cuts one line into rows of {@code columns} cells. If {@code columns} is 0, only two lengths are
   * accepted: 100 cells make a 10x10 grid, and one cell makes a 1x1 grid.
   */
  static Grid fromLine(CharSequence digits, int columns, List<Note> notes) throws Problem {
    int size = digits.length();
    if (size > MAX_CELLS) {
      throw GridSizes.tooLarge("more than " + MAX_CELLS + " cells");
    }
    if (columns == 0 && size == PUZZLE_SIDE * PUZZLE_SIDE) {
      notes.add(new Note("folded", "One line of 100 cells was read as 10 rows of 10."));
      columns = PUZZLE_SIDE;
    } else if (columns == 0 && size > 1) {
      String detail =
          "Found one line of %s cells, and no sign of where its rows end. Give their width in the option"
              + " columns, or keep the line breaks (curl -d drops them; curl --data-binary does not).";
      throw new Problem(Code.BAD_GRID, detail.formatted(size))
          .with("option", "columns")
          .with("reason", "no-width")
          .with("cells", size);
    }
    int width = Math.max(columns, 1);
    if (size % width != 0) {
      throw Option.COLUMNS
          .problem(GridSizes.count(size, "cell") + " cannot make rows of " + width + ".")
          .with("reason", "uneven-fold")
          .with("cells", size);
    }
    byte[] cells = allocate(size / width, width);
    copy(digits.toString(), cells, 0);
    return new Grid(size / width, width, cells);
  }

  private static byte[] allocate(int height, int width) throws Problem {
    if (height > Grid.MAX_SIDE || width > Grid.MAX_SIDE) {
      throw GridSizes.tooLarge(GridSizes.describe(height, width));
    }
    return new byte[height * width];
  }

  private static int copy(String digits, byte[] cells, int at) {
    for (byte digit : digits.getBytes(ISO_8859_1)) {
      cells[at++] = (byte) (digit - '0');
    }
    return at;
  }
}

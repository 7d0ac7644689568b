package dumbo.check.output;

import java.util.ArrayList;
import java.util.List;

/** The rows that have been gathered for one state, perhaps with a border or column numbers. */
final class RowBlock {
  private final int rows;
  private final int columns;
  private final boolean touchesPrevious;
  private final List<RowLine> lines = new ArrayList<>();
  private int borderedLines;
  private int emptyLines;

  /**
   * Begins an empty block.
   *
   * @param touchesPrevious whether it follows the rows of another state, with nothing between
   */
  RowBlock(int rows, int columns, boolean touchesPrevious) {
    this.rows = rows;
    this.columns = columns;
    this.touchesPrevious = touchesPrevious;
  }

  List<RowLine> lines() {
    return lines;
  }

  int size() {
    return lines.size();
  }

  boolean touchesPrevious() {
    return touchesPrevious;
  }

  void add(RowLine line) {
    add(lines.size(), line);
  }

  void add(int index, RowLine line) {
    lines.add(index, line);
    if (line.row().bordered()) {
      borderedLines++;
    }
  }

  /** Leaves out the first line, which turned out to number the columns. */
  void dropFirst() {
    if (lines.remove(0).row().bordered()) {
      borderedLines--;
    }
  }

  /** Whether it has as many lines as a state can have. A border adds one above and one below. */
  boolean isFull() {
    return lines.size() == height();
  }

  private int height() {
    boolean hasBorder = !lines.isEmpty() && borderedLines == lines.size();
    return hasBorder ? rows + 2 : rows;
  }

  /** Whether some of a state's rows have come, but not all. */
  boolean isInMidState() {
    return lines.size() % rows > 0;
  }

  /** Whether the first line may number the columns, so that one more row is still to come. */
  boolean mayHaveHeader() {
    return !touchesPrevious && lines.get(0).row().numbersColumns();
  }

  void addEmptyLine() {
    emptyLines++;
  }

  /** An empty line or a ruler lies within a state only if one follows each of its rows. */
  boolean endsAtEmptyLine() {
    boolean hasHeader = emptyLines + 1 < lines.size() && lines.get(0).row().numbersColumns();
    int rowsSoFar = hasHeader ? lines.size() - 1 : lines.size();
    return rowsSoFar == height() || emptyLines + 1 < rowsSoFar;
  }

  /** The cells of all the lines inside the border, or none if they are not a state's worth. */
  byte[] cells() {
    byte[] none = new byte[0];
    if (lines.size() == 1) {
      byte[] cells = lines.get(0).row().cells();
      return cells.length == rows * columns ? cells : none;
    }
    List<RowLine> inside = lines.size() == rows + 2 ? lines.subList(1, rows + 1) : lines;
    if (inside.size() != rows) {
      return none;
    }
    byte[] cells = new byte[rows * columns];
    for (int i = 0; i < rows; i++) {
      PrintedRow row = inside.get(i).row();
      // A packed row with two numbers above 9 is as wide as one with a border.
      if (row.cells().length != columns || row.bordered() != inside.get(0).row().bordered()) {
        return none;
      }
      System.arraycopy(row.cells(), 0, cells, i * columns, columns);
    }
    return cells;
  }
}

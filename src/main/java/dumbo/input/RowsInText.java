package dumbo.input;

import static dumbo.input.GridSizes.CERTAIN_SIDE;
import static dumbo.input.GridSizes.MIN_SQUARE_SIDE;

import dumbo.input.Line.Row;
import dumbo.input.Line.TextLine;
import dumbo.request.Problem;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Notices lines of text that must not be skipped because they hold rows: a damaged row, such as
 * {@code 5483x43223}, or a second grid, such as one with {@code #} before each row. The grid's
 * width is not known until the end of the input, so this remembers a suspect for each width.
 */
final class RowsInText {
  /**
   * Matches a line that begins with three characters which are no digits in any script, such as
   * {@code R"(548}. Fewer are more likely a mistyped cell, such as {@code x.0}.
   */
  private static final String TEXT_FIRST = "(?sU)\\D{3}.*";

  // For each width, the first line that would be a damaged row of a grid that wide.
  private final Map<Integer, TextLine> damagedPacked = new HashMap<>();
  private final Map<Integer, TextLine> damagedSeparated = new HashMap<>();

  // The latest series of lines with equally many digits. Five lines of five are a square.
  private @Nullable TextLine seriesStart;
  private int seriesLength;

  // Where the first such square begins, and the first line with enough digits to be a whole grid.
  private @Nullable Position square;
  private @Nullable Position oneLineGrid;

  void add(TextLine line) {
    remember(damagedPacked, line.packedWidths(), line);
    remember(damagedSeparated, line.separatedWidths(), line);
    if (seriesStart == null || seriesStart.cellDigits() != line.cellDigits()) {
      seriesStart = line;
      seriesLength = 0;
    }
    if (++seriesLength == line.cellDigits() && seriesLength >= CERTAIN_SIDE && square == null) {
      square = seriesStart.position();
    }
    if (line.cellDigits() >= CERTAIN_SIDE * CERTAIN_SIDE && oneLineGrid == null) {
      oneLineGrid = line.position();
    }
  }

  private static void remember(Map<Integer, TextLine> lines, List<Integer> widths, TextLine line) {
    for (int width : widths) {
      if (width > 0 && width <= GridSizes.MAX_LINES) {
        lines.putIfAbsent(width, line);
      }
    }
  }

  /**
   * Refuses a block that is not square because one of its rows follows text on the same line, as in
   * the C++ string {@code R"(5483143223}. That row is whole, so the text's first letter is no
   * fault.
   */
  void checkNoRowAfterText(RowBlock block) throws Problem {
    TextLine line = damagedRow(block);
    int width = Row.commonWidth(block.rows());
    if (line != null && line.digits() >= width && line.text().matches(TEXT_FIRST)) {
      throw block.position().notSquare(block.height(), width, line.position(), line.quoted());
    }
  }

  private @Nullable TextLine damagedRow(RowBlock block) {
    boolean packed = block.rows().get(0).separated() == null;
    return (packed ? damagedPacked : damagedSeparated).get(Row.commonWidth(block.rows()));
  }

  /** Refuses the input if its text holds a damaged row of this block, or a second grid. */
  void checkNone(RowBlock block) throws Problem {
    if (square != null && block.side() >= MIN_SQUARE_SIDE) {
      throw Position.severalGrids(block.position(), square);
    }
    TextLine row = damagedRow(block);
    if (row != null) {
      throw row.notADigit();
    }
    if (oneLineGrid != null && block.side() >= MIN_SQUARE_SIDE) {
      throw Position.severalGrids(block.position(), oneLineGrid);
    }
  }
}

package dumbo.check.output;

import org.jspecify.annotations.Nullable;

/** Finds the cells on a line of output, if it has a row or a whole state of the grid's size. */
final class RowReader {
  /** From this width on, a line with words before its cells is more likely a row than a heading. */
  private static final int PREFIXED_WIDTH = 4;

  /** In a narrower grid, a number that is a little wider than a row may as well be an answer. */
  private static final int LEAST_WIDENED_COLUMNS = 5;

  /** Only this many closing brackets are tried as the end of the cells, to keep the work linear. */
  private static final int MOST_BRACKETS = 4;

  private static final String OPENING = "[({";
  private static final String CLOSING = "])}";

  private final int rows;
  private final int columns;

  /** The length of the shortest row whose cells are separated. */
  private final int separatedLength;

  RowReader(int rows, int columns) {
    this.rows = rows;
    this.columns = columns;
    separatedLength = 2 * columns - 1;
  }

  /**
   * The cells that a line ends in, or null. They may also end at a closing bracket, since what
   * follows that is no cell: {@code 5 2 6]] 1656}, or {@code 5, 2, 6]], dtype=int8)}.
   */
  @Nullable PrintedRow read(CharSequence line) {
    int tried = 0;
    for (int at = separatedLength; at < line.length() && tried < MOST_BRACKETS; at++) {
      char c = line.charAt(at);
      if ((c == ']' || c == ')' || c == '}')
          && isFollowedByText(line, at)
          && closesList(line, at)) {
        tried++;
        PrintedRow row = readBefore(line, at + 1);
        // A single word in brackets is rather a logger's time than a packed row.
        if (row != null && CellWords.startOf(line, CellWords.endBefore(line, at)) > row.start()) {
          return row;
        }
      }
    }
    return readBefore(line, line.length());
  }

  /** Whether text follows a closing bracket, and not another bracket or a row such as List(…). */
  private static boolean isFollowedByText(CharSequence line, int bracket) {
    int at = bracket + 1;
    while (at < line.length() && " \t,;".indexOf(line.charAt(at)) >= 0) {
      at++;
    }
    if (at == line.length() || CLOSING.indexOf(line.charAt(at)) >= 0) {
      return false;
    }
    if (OPENING.indexOf(line.charAt(at)) >= 0) {
      return line.charAt(at) != openingOf(line.charAt(bracket));
    }
    while (at < line.length() && Character.isLetter(line.charAt(at))) {
      at++;
    }
    return at == line.length() || OPENING.indexOf(line.charAt(at)) < 0;
  }

  /** Whether a bracket closes more than one word, unlike those in {@code [0]} and int64(5). */
  private static boolean closesList(CharSequence line, int bracket) {
    int lastWord = CellWords.startOf(line, bracket);
    return lastWord > 0 && line.charAt(lastWord - 1) != openingOf(line.charAt(bracket));
  }

  private static char openingOf(char closing) {
    return OPENING.charAt(CLOSING.indexOf(closing));
  }

  private @Nullable PrintedRow readBefore(CharSequence line, int end) {
    PrintedRow state = rows > 1 ? scan(line, end, rows * columns, false) : null;
    if (state != null) {
      return state.isListOfCounts() ? null : state;
    }
    PrintedRow bordered = columns >= PREFIXED_WIDTH ? scan(line, end, columns, true) : null;
    if (bordered != null) {
      return bordered;
    }
    PrintedRow plain = scan(line, end, columns, false);
    return plain != null ? plain : widened(line, end);
  }

  /** Reads this many cells, packed or separated. */
  private @Nullable PrintedRow scan(CharSequence line, int end, int cells, boolean bordered) {
    if (end < cells) {
      return null;
    }
    PrintedRow row = new CellScanner(line, end, cells, columns, bordered).readPacked();
    if (row == null) {
      row = new CellScanner(line, end, cells, columns, bordered).readSeparated();
    }
    // In "row 3 | 5 4 8", the words before the cells must not be taken for a border.
    boolean mayHavePrefix = cells >= PREFIXED_WIDTH && !bordered;
    if (row != null && !mayHavePrefix && CellWords.endBefore(line, row.start()) > 0) {
      return null;
    }
    return row;
  }

  /** A packed row in which some cells have two digits. It cannot be split into cells. */
  private @Nullable PrintedRow widened(CharSequence line, int end) {
    int wordEnd = CellWords.endBefore(line, end);
    int wordStart = CellWords.startOf(line, wordEnd);
    int length = wordEnd - wordStart;
    if (columns < LEAST_WIDENED_COLUMNS || length <= columns || length > 2 * columns) {
      return null;
    }
    for (int at = wordStart; at < wordEnd; at++) {
      if (!CellWords.isDigit(line.charAt(at))) {
        return null;
      }
    }
    return new PrintedRow(new byte[0], PrintedRow.NO_MARK, wordStart, end, false);
  }
}

package dumbo.check.output;

import static dumbo.check.output.CellWords.NO_CELL;
import static dumbo.check.output.PrintedRow.NO_MARK;

import org.jspecify.annotations.Nullable;

/**
 * One attempt to read a given number of cells from a line. It reads from the last cell to the
 * first, so that whatever stands before the cells, such as a logger's prefix, does no harm.
 */
final class CellScanner {
  private final CharSequence line;
  private final int end;
  private final int width;
  private final boolean bordered;
  private final byte[] cells;

  /** How many cells there are to read, with those of the border. */
  private final int count;

  private int unread;
  private int wordStart;
  private int wordEnd;
  private char mark = NO_MARK;
  private boolean borderIsWord;

  /**
   * Prepares to read the cells before index {@code end}.
   *
   * @param cells how many there are, without a border
   * @param columns how many of them make a row
   * @param bordered whether one more cell stands at each end of the line
   */
  CellScanner(CharSequence line, int end, int cells, int columns, boolean bordered) {
    int border = bordered ? 2 : 0;
    this.line = line;
    this.end = end;
    this.bordered = bordered;
    this.cells = new byte[cells];
    width = columns + border;
    count = cells + border;
    unread = count;
    wordStart = end;
  }

  /** Reads a character for each cell, with a word for each row or one word for all of them. */
  @Nullable PrintedRow readPacked() {
    while (unread > 0) {
      int length = previousWord();
      boolean holdsAllCells = length == count && unread == count;
      if (length != width && !holdsAllCells) {
        return null;
      }
      for (int at = wordEnd - 1; at >= wordStart; at--) {
        if (!takeCharacter(line.charAt(at))) {
          return null;
        }
      }
    }
    return new PrintedRow(cells, mark, wordStart, end, bordered);
  }

  /** Reads a word for each cell. */
  @Nullable PrintedRow readSeparated() {
    while (unread > 0) {
      int length = previousWord();
      if (length == 0 || isKey() || opensTuple()) {
        return null;
      }
      boolean fits =
          length == 1
              ? takeCharacter(line.charAt(wordStart))
              : take(CellWords.cellOf(line, wordStart, wordEnd));
      if (!fits) {
        return null;
      }
    }
    return new PrintedRow(cells, mark, wordStart, end, bordered);
  }

  /** Moves to the word before the current one, and returns its length. */
  private int previousWord() {
    wordEnd = CellWords.endBefore(line, wordStart);
    wordStart = CellWords.startOf(line, wordEnd);
    return wordEnd - wordStart;
  }

  /** Whether the word is a dictionary's key, as the 3 in {@code 3: 7}. */
  private boolean isKey() {
    return afterWord() == ':' || afterWord() == '=';
  }

  /**
   * Whether the word begins a tuple in the middle of a row, as the 3 in {@code (3, 4, 7)}. A
   * bracket around one cell, as in {@code 5 [0] 7}, only highlights it.
   */
  private boolean opensTuple() {
    boolean beginsRow = (unread - 1) % width == 0;
    boolean opens = wordStart > 0 && "([{".indexOf(line.charAt(wordStart - 1)) >= 0;
    return opens && !beginsRow && ")]}".indexOf(afterWord()) < 0;
  }

  private char afterWord() {
    return wordEnd < end ? line.charAt(wordEnd) : ' ';
  }

  /** Takes a digit, or any other character as the mark for a flash. A line has only one mark. */
  private boolean takeCharacter(char c) {
    if (CellWords.isDigit(c)) {
      return take(c - '0');
    }
    if (!isAtBorder()) {
      if (mark != NO_MARK && mark != c) {
        return false;
      }
      mark = c;
    }
    return take(PrintedState.MARK);
  }

  /** Takes the next cell from the end, and tells whether it may stand there. */
  private boolean take(int cell) {
    boolean isWord = cell == NO_CELL;
    boolean atBorder = isAtBorder();
    unread--;
    if (!atBorder) {
      cells[bordered ? unread - 1 : unread] = (byte) cell;
      return !isWord;
    }
    // A border may be a word such as None or nan, but then it is one at both ends.
    if (unread > 0) {
      borderIsWord = isWord;
    }
    return isWord == borderIsWord;
  }

  private boolean isAtBorder() {
    return bordered && (unread == count || unread == 1);
  }
}

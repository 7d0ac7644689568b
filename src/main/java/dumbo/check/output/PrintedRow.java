package dumbo.check.output;

import static dumbo.check.output.PrintedState.MARK;

import java.nio.CharBuffer;
import org.jspecify.annotations.Nullable;

/**
 * The cells that a line of output ends in: a row's worth, or a whole state's.
 *
 * @param cells as in {@link PrintedState}; empty for a packed row that numbers above 9 have widened
 * @param mark the character that stands for a flash, such as {@code *}, or {@link #NO_MARK}
 * @param start where in the line the cells begin
 * @param bordered whether the line had one more cell at each end, which were left out
 */
@SuppressWarnings("ArrayRecordComponent") // Too large to copy, and never compared.
record PrintedRow(byte[] cells, char mark, int start, boolean bordered) {
  static final char NO_MARK = '0';

  private static final String SEPARATORS = " \t,;:=|[](){}'\"";

  /** From this width on, a line with words before its cells is more likely a row than a heading. */
  private static final int PREFIXED_WIDTH = 4;

  /** No cell reaches this energy within one step: 9, plus 1, plus 8 neighbours. */
  private static final int ABOVE_ANY_ENERGY = 19;

  /** A longer number is no cell, but probably a packed row. */
  private static final int LONGEST_NUMBER = 4;

  private static final int NO_CELL = Integer.MIN_VALUE;

  /** The cells before index {@code end} of a line, if they are a row or a state of this size. */
  static @Nullable PrintedRow of(CharSequence whole, int end, int rows, int columns) {
    CharSequence line = end < whole.length() ? CharBuffer.wrap(whole, 0, end) : whole;
    if (line.length() < columns) {
      return null;
    }
    PrintedRow state = rows > 1 ? read(line, rows * columns, columns, false) : null;
    if (state != null) {
      return state.isListOfCounts() ? null : state;
    }
    PrintedRow row = columns < PREFIXED_WIDTH ? null : read(line, columns + 2, columns + 2, true);
    row = row != null ? row : read(line, columns, columns, false);
    return row != null ? row : widened(line, columns);
  }

  /** Reads {@code count} cells, either packed in words of {@code width} or one to a word. */
  private static @Nullable PrintedRow read(
      CharSequence line, int count, int width, boolean border) {
    if (line.length() < count) {
      return null;
    }
    PrintedRow row = readBackwards(line, count, width, true, border);
    row = row != null ? row : readBackwards(line, count, width, false, border);
    if (row == null || (count >= PREFIXED_WIDTH && !border)) {
      return row;
    }
    return wordEnd(line, row.start) == 0 ? row : null; // Nothing may stand before these.
  }

  private static @Nullable PrintedRow readBackwards(
      CharSequence line, int count, int width, boolean packed, boolean bordered) {
    int margin = bordered ? 1 : 0;
    byte[] cells = new byte[count - 2 * margin];
    char mark = NO_MARK;
    boolean wordBorder = false;
    int start = line.length();
    for (int left = count; left > 0; ) {
      int end = wordEnd(line, start);
      start = wordStart(line, end);
      int length = end - start;
      if (length == 0 || (packed && length != width && (length != count || left < count))) {
        return null;
      }
      if (!packed && isKey(line, start, end, (left - 1) % width == 0, left % width == 0)) {
        return null;
      }
      boolean characters = packed || length == 1;
      for (int at = end - 1; at >= (characters ? start : end - 1); at--) {
        char c = line.charAt(at);
        int cell = characters ? (isDigit(c) ? c - '0' : MARK) : number(line, start, end);
        int index = --left - margin;
        boolean inside = index >= 0 && index < cells.length;
        boolean isMark = inside && characters && cell == MARK;
        // A border may be of words such as None or nan, but then at both ends.
        wordBorder |= index == cells.length && cell == NO_CELL;
        if ((cell == NO_CELL && (inside || !wordBorder))
            || (isMark && mark != NO_MARK && mark != c)) {
          return null;
        }
        if (index < 0 && wordBorder && cell != NO_CELL) {
          return null;
        }
        mark = isMark ? c : mark;
        if (inside) {
          cells[index] = (byte) cell;
        }
      }
    }
    return new PrintedRow(cells, mark, start, bordered);
  }

  /**
   * Whether a word is part of a dictionary's key or of a tuple, as in {@code (3, 4): 7}. Within a
   * row, no cell is followed by a colon, and a bracket that opens before a cell closes after it.
   */
  private static boolean isKey(
      CharSequence line, int start, int end, boolean beginsRow, boolean endsRow) {
    char next = end < line.length() ? line.charAt(end) : ' ';
    boolean opens = !beginsRow && start > 0 && "([{".indexOf(line.charAt(start - 1)) >= 0;
    return (!endsRow && (next == ':' || next == '=')) || (opens && ")]}".indexOf(next) < 0);
  }

  /** The cell that a word such as 05, 5.0, *5* or 12 shows. A negative number marks a flash. */
  private static int number(CharSequence line, int start, int end) {
    int at = isDecoration(line.charAt(start)) ? start + 1 : start;
    int firstDigit = at;
    int value = 0;
    for (; at < end && isDigit(line.charAt(at)); at++) {
      value = Math.min(Byte.MAX_VALUE, value * 10 + line.charAt(at) - '0');
    }
    if (at == firstDigit || at - firstDigit > LONGEST_NUMBER) {
      return NO_CELL;
    }
    if (at < end && line.charAt(at) == '.') {
      do {
        at++;
      } while (at < end && line.charAt(at) == '0');
    }
    at += at < end && isDecoration(line.charAt(at)) ? 1 : 0;
    return at < end ? NO_CELL : line.charAt(start) == '-' ? MARK : value;
  }

  /** A packed row in which some cells have two digits. It cannot be split into cells. */
  private static @Nullable PrintedRow widened(CharSequence line, int columns) {
    int end = wordEnd(line, line.length());
    int start = wordStart(line, end);
    boolean widened = end - start > columns && end - start <= 2 * columns && columns > 4;
    for (int at = start; at < end && widened; at++) {
      widened = isDigit(line.charAt(at));
    }
    return widened ? new PrintedRow(new byte[0], NO_MARK, start, false) : null;
  }

  /** Whether these are rather the flashes of each step, of which there may be as many as cells. */
  private boolean isListOfCounts() {
    int large = 0;
    for (byte cell : cells) {
      if (cell >= ABOVE_ANY_ENERGY && large != 0 && cell != large) {
        return true; // One large number alone may be the program's mark for a flash.
      }
      large = cell >= ABOVE_ANY_ENERGY ? cell : large;
    }
    return false;
  }

  /** Where the last word before {@code at} ends. A name before a bracket, as int64(5), is none. */
  private static int wordEnd(CharSequence line, int at) {
    while (at > 0 && isSeparator(line.charAt(at - 1))) {
      int name = line.charAt(--at) == '(' ? wordStart(line, at) : at;
      at = name < at && Character.isLetter(line.charAt(name)) ? name : at;
    }
    return at;
  }

  private static int wordStart(CharSequence line, int at) {
    while (at > 0 && !isSeparator(line.charAt(at - 1))) {
      at--;
    }
    return at;
  }

  private static boolean isSeparator(char c) {
    return !isDigit(c) && (c < 'a' || c > 'z') && SEPARATORS.indexOf(c) >= 0;
  }

  private static boolean isDecoration(char c) {
    return !Character.isLetterOrDigit(c) && c != '.' && c != '_';
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }
}

package dumbo.check;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The cells that a line of output ends in: a row's worth, or a whole state's.
 *
 * @param energies with 0 for each flash; empty for a packed row that numbers above 9 have widened
 * @param mark what stands for a flash, if not 0 itself: a character, or 9 for a number above 9
 * @param start where in the line they begin
 */
@SuppressWarnings("ArrayRecordComponent") // Too large to copy, and never compared.
record Cells(byte[] energies, char mark, int start) {
  static final char NO_MARK = '0';

  private static final String SEPARATORS = " \t,;:=|[](){}'\"";

  private static final Pattern NUMBER = Pattern.compile("[^\\w.]?(\\d{1,4})(?:\\.0*)?[^\\w.]?");

  /** From this width on, a line with words before its cells is more likely a row than a heading. */
  private static final int PREFIXED_WIDTH = 4;

  /** The cells at the end of {@code line}, if they are a row or a state of this size. */
  static @Nullable Cells of(CharSequence line, int rows, int columns) {
    for (int count : rows > 1 ? new int[] {rows * columns, columns} : new int[] {columns}) {
      for (boolean packed : new boolean[] {true, false}) {
        Cells cells = line.length() < count ? null : read(line, count, packed ? columns : 0);
        if (cells != null && (count >= PREFIXED_WIDTH || wordEnd(line, cells.start) == 0)) {
          return cells;
        }
      }
    }
    int end = wordEnd(line, line.length());
    int start = wordStart(line, end);
    boolean widened = end - start > columns && end - start <= 2 * columns && columns > 4;
    for (int at = start; at < end && widened; at++) {
      widened = isDigit(line.charAt(at));
    }
    return widened ? new Cells(new byte[0], '9', start) : null;
  }

  /** Reads backwards: words of {@code width} cells or all, or if that is 0, of one cell each. */
  private static @Nullable Cells read(CharSequence line, int count, int width) {
    byte[] energies = new byte[count];
    char mark = NO_MARK;
    int start = line.length();
    while (count > 0) {
      int end = wordEnd(line, start);
      start = wordStart(line, end);
      int length = end - start;
      if (length == 0
          || (width > 0 && length != width && (length != count || count < energies.length))) {
        return null;
      }
      for (int at = end - 1; at >= (width > 0 ? start : end - 1); at--) {
        int shown = width > 0 || length == 1 ? line.charAt(at) : number(line, start, end);
        char flash = shown == Character.MAX_VALUE ? '9' : (char) shown;
        if (shown < 0 || (!isDigit(shown) && mark != NO_MARK && mark != flash)) {
          return null;
        }
        mark = isDigit(shown) ? mark : flash;
        energies[--count] = (byte) (isDigit(shown) ? shown - '0' : 0);
      }
    }
    return new Cells(energies, mark, start);
  }

  /** The digit that 05, 5.0 or *5* shows; the last character for a number off the scale; or -1. */
  private static int number(CharSequence line, int start, int end) {
    Matcher number = NUMBER.matcher(line).region(start, end);
    if (!number.matches()) {
      return -1;
    }
    int value = Integer.parseInt(number.group(1));
    return value > 9 || line.charAt(start) == '-' ? Character.MAX_VALUE : '0' + value;
  }

  /** Where the last word before {@code at} ends. A name before a bracket, as int64(5), is none. */
  private static int wordEnd(CharSequence line, int at) {
    while (at > 0 && SEPARATORS.indexOf(line.charAt(at - 1)) >= 0) {
      int name = line.charAt(--at) == '(' ? wordStart(line, at) : at;
      at = name < at && Character.isLetter(line.charAt(name)) ? name : at;
    }
    return at;
  }

  private static int wordStart(CharSequence line, int at) {
    while (at > 0
        && (isDigit(line.charAt(at - 1)) || SEPARATORS.indexOf(line.charAt(at - 1)) < 0)) {
      at--;
    }
    return at;
  }

  private static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }
}

package dumbo.check.output;

/** Finds the words of a line from its end, and tells which cell a word shows. */
final class CellWords {
  /** Stands for a word that shows no cell. */
  static final int NO_CELL = Integer.MIN_VALUE;

  private static final String SEPARATORS = " \t,;:=|[](){}'\"";

  /** A longer number is no cell, but probably a packed row. */
  private static final int LONGEST_NUMBER = 4;

  private CellWords() {}

  /** Where the last word before an index ends. A name before a bracket, as int64(5), is none. */
  static int endBefore(CharSequence line, int index) {
    int at = index;
    while (at > 0 && isSeparator(line.charAt(at - 1))) {
      at--;
      if (line.charAt(at) == '(') {
        int name = startOf(line, at);
        if (Character.isLetter(line.charAt(name))) {
          at = name;
        }
      }
    }
    return at;
  }

  /** Where the word that ends at an index begins. */
  static int startOf(CharSequence line, int end) {
    int at = end;
    while (at > 0 && !isSeparator(line.charAt(at - 1))) {
      at--;
    }
    return at;
  }

  /** The cell that a word such as 05, 5.0, *5* or 12 shows. A negative number marks a flash. */
  static int cellOf(CharSequence line, int start, int end) {
    int firstDigit = isDecoration(line.charAt(start)) ? start + 1 : start;
    int at = firstDigit;
    int value = 0;
    while (at < end && isDigit(line.charAt(at))) {
      value = Math.min(Byte.MAX_VALUE, value * 10 + line.charAt(at) - '0');
      at++;
    }
    int digits = at - firstDigit;
    if (digits == 0 || digits > LONGEST_NUMBER || !isHarmlessEnding(line, at, end)) {
      return NO_CELL;
    }
    return line.charAt(start) == '-' ? PrintedState.MARK : value;
  }

  /** Whether what follows a cell's digits is at most a fraction of zeros and one decoration. */
  private static boolean isHarmlessEnding(CharSequence line, int start, int end) {
    int at = start;
    if (at < end && line.charAt(at) == '.') {
      do {
        at++;
      } while (at < end && line.charAt(at) == '0');
    }
    return at == end || (at == end - 1 && isDecoration(line.charAt(at)));
  }

  static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  private static boolean isSeparator(char c) {
    return !isDigit(c) && SEPARATORS.indexOf(c) >= 0;
  }

  private static boolean isDecoration(char c) {
    return !Character.isLetterOrDigit(c) && c != '.' && c != '_';
  }
}

package dumbo.check.output;

/**
 * The cells on a line of output: a row's worth, or a whole state's.
 *
 * @param cells as in {@link PrintedState}; empty for a packed row that numbers above 9 have widened
 * @param mark the character that stands for a flash, such as {@code *}, or {@link #NO_MARK}
 * @param start where in the line the cells begin
 * @param end where the text after the cells begins, or the line's length if there is none
 * @param bordered whether the line had one more cell at each end, which were left out
 */
@SuppressWarnings("ArrayRecordComponent") // Too large to copy, and never compared.
record PrintedRow(byte[] cells, char mark, int start, int end, boolean bordered) {
  static final char NO_MARK = '0';

  /** No cell reaches this energy within one step: 9, plus 1, plus 8 neighbours. */
  private static final int ABOVE_ANY_ENERGY = 19;

  /** From this many columns on, a count that begins above 1 is too unlikely for a row of cells. */
  private static final int LONG_COUNT = 5;

  /** Column numbers past this many may have two digits, or may start again from 0. */
  private static final int COUNTED_COLUMNS = 9;

  /** Whether these are rather the flashes of each step, of which there may be as many as cells. */
  boolean isListOfCounts() {
    int firstLarge = 0;
    for (byte cell : cells) {
      if (cell < ABOVE_ANY_ENERGY) {
        continue;
      }
      // One large number, however often it comes, may be the program's mark for a flash.
      if (firstLarge != 0 && cell != firstLarge) {
        return true;
      }
      firstLarge = cell;
    }
    return false;
  }

  /** Whether the cells count up in ones, as a line of column numbers does. */
  boolean numbersColumns() {
    if (cells.length <= 2 || (cells[0] > 1 && cells.length < LONG_COUNT)) {
      return false;
    }
    for (int i = 1; i < Math.min(cells.length, COUNTED_COLUMNS); i++) {
      if (cells[i] != cells[0] + i) {
        return false;
      }
    }
    return true;
  }
}

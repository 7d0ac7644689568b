package dumbo.input;

import dumbo.engine.grid.Grid;
import org.jspecify.annotations.Nullable;

/**
 * A fast path for the puzzle's own form: a square of digits, with a line feed after each row.
 * {@link TextReader} would read the same grid, but its stages add a fifth to the time of a warm
 * call.
 */
final class CleanGrid {
  private CleanGrid() {}

  /** The grid, or null if the text is anything else. */
  static @Nullable Grid read(String text) {
    int side = (int) Math.sqrt(text.length());
    int lacking = side * (side + 1) - text.length(); // The last line feed is optional.
    if (side < 2 || side > Grid.MAX_SIDE || lacking < 0 || lacking > 1) {
      return null;
    }
    byte[] cells = new byte[side * side];
    for (int at = 0, cell = 0, column = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (column < side && c >= '0' && c <= '9') {
        cells[cell++] = (byte) (c - '0');
        column++;
      } else if (column == side && c == '\n') {
        column = 0;
      } else {
        return null;
      }
    }
    return new Grid(side, side, cells);
  }
}

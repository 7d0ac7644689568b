package dumbo.check;

import java.util.Arrays;

/**
 * A state as a program printed it.
 *
 * @param cells row by row; empty if it could not be read
 * @param line where in the output it begins
 * @param heading the step that the text before it names, or {@link #NO_HEADING}
 * @param mark what it shows for a flash, as in {@link Cells}
 * @param framed whether no further row touches it, so that its first line is certain
 */
@SuppressWarnings("ArrayRecordComponent") // Too large to copy, and never compared.
record State(byte[] cells, int line, int heading, char mark, boolean framed) {
  static final int NO_HEADING = -1;

  boolean hasHeading() {
    return heading != NO_HEADING;
  }

  boolean isUniform() {
    return Arrays.equals(cells, 1, cells.length, cells, 0, cells.length - 1);
  }

  /** Whether it holds only zeros and ones, and so may be a map of the flashes. */
  boolean mayBeMap() {
    for (byte cell : cells) {
      if (cell > 1) {
        return false;
      }
    }
    return true;
  }
}

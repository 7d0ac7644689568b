package dumbo.check;

/**
 * A state as a program printed it.
 *
 * @param cells row by row; empty if it could not be read
 * @param line where in the output it begins
 * @param heading the step that the text before it names, or {@link #NO_HEADING}
 * @param marked whether it shows a flash as something other than 0
 * @param framed whether no further row touches it, so that its first line is certain
 */
@SuppressWarnings("ArrayRecordComponent") // Too large to copy, and never compared.
record State(byte[] cells, int line, int heading, boolean marked, boolean framed) {
  static final int NO_HEADING = -1;

  boolean hasHeading() {
    return heading != NO_HEADING;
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

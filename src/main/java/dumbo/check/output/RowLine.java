package dumbo.check.output;

/**
 * A line that holds cells, and may be part of a state.
 *
 * @param line its text may be cut short among the cells
 * @param suffix the text after the bracket that closes the cells, such as a total
 * @param closesArray whether the cells end in {@code ]]}, so that no more rows belong to them
 */
record RowLine(PrintedRow row, PrintedLine line, String suffix, boolean closesArray) {
  static RowLine of(PrintedRow row, PrintedLine line, CharSequence whole) {
    int end = row.end();
    boolean closesArray = end >= 2 && whole.charAt(end - 1) == ']' && whole.charAt(end - 2) == ']';
    return new RowLine(row, line, whole.subSequence(end, whole.length()).toString(), closesArray);
  }

  /** The text before the cells. */
  String prefix() {
    return line.text().substring(0, row.start());
  }
}

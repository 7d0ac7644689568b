package dumbo.input;

import dumbo.input.Tokenizer.Token;
import dumbo.request.Problem;
import dumbo.request.Quote;
import org.jspecify.annotations.Nullable;

/**
 * Watches the gaps between the words of a line for two faults: an empty cell, as in {@code 1,,2},
 * and commas that may be decimal, as in {@code 5,0;4,0}.
 */
final class Separators {
  private int gaps;
  private @Nullable Position empty;
  private @Nullable Position firstGap;
  private char firstGapMark;

  // These describe the gap that is being read. A mark is any one character in it.
  private int marks;
  private char firstMark;
  private int delimiters;
  private @Nullable Position secondDelimiter;

  // Tabs are white space. But if a single tab separates some cells of the line, then two tabs in a
  // row enclose an empty cell.
  private boolean singleTab;
  private @Nullable Position doubleTab;

  // These track the gaps that consist of one comma and nothing else.
  private @Nullable Position firstComma;
  private int commas;
  private boolean afterComma;
  private boolean commasInSuccession;

  void add(Token token, Tokenizer tokens) {
    if (firstGap == null) {
      firstGap = tokens.position();
      firstGapMark = tokens.mark();
    }
    if (marks == 0) {
      firstMark = tokens.mark();
    }
    marks++;
    if (token == Token.DELIMITER && ++delimiters == 2) {
      secondDelimiter = tokens.position();
    } else if (commas == 0 && tokens.mark() == ',') {
      firstComma = tokens.position();
    } else if (doubleTab == null && marks == 2 && firstMark == '\t' && tokens.mark() == '\t') {
      doubleTab = tokens.position();
    }
  }

  /** Ends the current gap. Call this at each word. */
  void end() {
    singleTab |= marks == 1 && firstMark == '\t';
    if (empty == null && delimiters > 1) {
      empty = secondDelimiter;
    } else if (empty == null && singleTab) {
      empty = doubleTab;
    }
    boolean comma = marks == 1 && firstMark == ',';
    commasInSuccession |= comma && afterComma;
    afterComma = comma;
    if (comma) {
      commas++;
    }
    if (marks > 0) {
      gaps++;
    }
    marks = 0;
    delimiters = 0;
  }

  @Nullable Problem firstGap() {
    if (firstGap == null) {
      return null;
    }
    return firstGap.problem("found " + Quote.character(firstGapMark) + " inside a row. Remove it.");
  }

  @Nullable Problem empty() {
    return empty == null ? null : empty.problem("found an empty cell, expected a digit.");
  }

  /**
   * Commas may be decimal if they join words only in pairs, and something else separates the pairs.
   * So {@code 5,0 4,0} is refused, but {@code 5,0,4,0} is not.
   */
  @Nullable Problem decimalComma() {
    if (firstComma == null || commas == 0 || commas == gaps || commasInSuccession) {
      return null;
    }
    return firstComma.problem(
        "this comma may be a decimal comma. Write whole numbers, with one kind of separator.");
  }
}

package dumbo.input;

import dumbo.input.Tokenizer.Token;
import dumbo.request.Problem;
import org.jspecify.annotations.Nullable;

/** What stands between the words of a line, and whether it leaves their meaning in doubt. */
final class Gaps {
  private int gaps;
  private @Nullable Place empty;

  // The gap that is being read.
  private int marks;
  private char firstMark;
  private int delimiters;
  private @Nullable Place secondDelimiter;

  // Tabs are white space, but two together enclose an empty cell if one alone parts others.
  private boolean singleTab;
  private @Nullable Place doubleTab;

  // Commas that stand alone between two words.
  private @Nullable Place firstComma;
  private int commas;
  private boolean afterComma;
  private boolean commasInSuccession;

  void add(Token token, Tokenizer tokens) {
    firstMark = marks++ == 0 ? tokens.mark() : firstMark;
    if (token == Token.DELIMITER && ++delimiters == 2) {
      secondDelimiter = tokens.place();
    } else if (commas == 0 && tokens.mark() == ',') {
      firstComma = tokens.place();
    } else if (doubleTab == null && marks == 2 && firstMark == '\t' && tokens.mark() == '\t') {
      doubleTab = tokens.place();
    }
  }

  /** Ends the gap, since a word has come. */
  void end() {
    singleTab |= marks == 1 && firstMark == '\t';
    if (empty == null) {
      empty = delimiters > 1 ? secondDelimiter : singleTab ? doubleTab : null;
    }
    boolean comma = marks == 1 && firstMark == ',';
    commasInSuccession |= comma && afterComma;
    afterComma = comma;
    commas += comma ? 1 : 0;
    gaps += marks > 0 ? 1 : 0;
    marks = delimiters = 0;
  }

  @Nullable Problem empty() {
    return empty == null ? null : empty.problem("found an empty cell, expected a digit.");
  }

  /** Commas that join words in pairs only may be decimal. */
  @Nullable Problem decimalComma() {
    return firstComma == null || commas == 0 || commas == gaps || commasInSuccession
        ? null
        : firstComma.problem(
            "this comma may be a decimal comma. Write whole numbers, with one kind of separator.");
  }
}

package dumbo.input;

import dumbo.input.Line.DigitRun;
import dumbo.input.Line.Numbers;
import dumbo.input.Line.Row;
import dumbo.input.Line.TextLine;
import dumbo.input.Tokenizer.Token;
import dumbo.request.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Collects the words of one line, and then decides what the line is. Each word is a <em>cell</em>
 * ({@code 5} or {@code 5.0}), a <em>run</em> of several digits ({@code 5483}), or text. A line with
 * any text is a text line. In a line of runs alone, each run is a packed row. Any other line is one
 * separated row.
 */
final class LineBuilder {
  private static final int KEPT_TEXT = 240;

  /** A run no longer than this may be a year in a title, or the number of a row. */
  private static final int SHORT_RUN = 4;

  private final Position start;
  private final boolean bracketed;
  private final char commentMark;
  private final boolean followsRow;
  private final StringBuilder text = new StringBuilder();
  private final StringBuilder cells = new StringBuilder();
  private final List<DigitRun> runs = new ArrayList<>();
  private final Separators separators = new Separators();
  private int words;
  private int firstNumber;
  private boolean countsUp = true;
  private boolean introducesLiteral;

  // These tell a damaged row from a title. The stray character is the first that is not part of a
  // number, and a streak is a series of cells with no other word between them.
  private @Nullable Position stray;
  private int strayCharacter;
  private int strayCell;
  private int characters;
  private int digits;
  private int cellDigits;
  private int leadingRun;
  private int streak;
  private int longestStreak;

  LineBuilder(Position start, boolean bracketed, char commentMark, boolean followsRow) {
    this.start = start;
    this.bracketed = bracketed;
    this.commentMark = commentMark;
    this.followsRow = followsRow;
  }

  /**
   * The energy that a word such as {@code 5}, {@code 5.0} or {@code 5.000e+00} spells, or -1 if it
   * spells none.
   */
  static int energy(CharSequence word) {
    int end = word.length();
    int at = end > 1 && word.charAt(1) == '.' ? endOfDigits(word, 2, '0') : 1;
    if (at + 1 < end && (word.charAt(at) == 'e' || word.charAt(at) == 'E')) {
      int exponent = "+-".indexOf(word.charAt(at + 1)) >= 0 ? at + 2 : at + 1;
      if (exponent < end) {
        at = endOfDigits(word, exponent, '0');
      }
    }
    return at == end && endOfDigits(word, 0, '9') > 0 ? word.charAt(0) - '0' : -1;
  }

  /** Skips the digits from 0 to {@code highest}, and returns the index after them. */
  static int endOfDigits(CharSequence word, int at, char highest) {
    while (at < word.length() && word.charAt(at) >= '0' && word.charAt(at) <= highest) {
      at++;
    }
    return at;
  }

  void addWord(Tokenizer tokens) {
    CharSequence word = tokens.word();
    int leading = tokens.leadingDigits();
    int value = energy(word);
    streak = value < 0 ? 0 : streak + 1;
    longestStreak = Math.max(longestStreak, streak);
    if (value < 0 && leading < word.length()) {
      addText(word, tokens.position(), leading);
    } else {
      characters += leading;
      digits += leading;
      cellDigits += leading;
      if (value < 0 && runs.size() <= GridSizes.MAX_LINES) {
        runs.add(new DigitRun(tokens.position(), word.toString()));
        value = leading > SHORT_RUN ? -1 : Integer.parseInt(word, 0, leading, 10);
      }
      cells.append(word.charAt(0));
    }
    if (words == 0) {
      firstNumber = value;
      leadingRun = leading;
    }
    countsUp &= value == firstNumber + words;
    words++;
    separators.end();
    text.append(word, 0, Math.min(word.length(), KEPT_TEXT - text.length()));
    char last = word.charAt(word.length() - 1);
    introducesLiteral = last == '=' || (last == ':' && text.indexOf("grid") >= 0);
  }

  private void addText(CharSequence word, Position position, int leading) {
    if (stray == null) {
      stray = new Position(position.line(), position.column() + leading);
      strayCharacter = Character.codePointAt(word, leading);
      strayCell = 1 + (words > 0 ? words : leading);
    }
    int count = 0;
    for (int at = 0; at < word.length(); at++) {
      if (!Character.isLowSurrogate(word.charAt(at))) {
        characters++;
      }
      if (Character.isDigit(word.charAt(at))) {
        count++;
      }
    }
    digits += count;
    // A word such as #5483143223 is a row with a few other characters joined to it.
    boolean isNearlyARow = count > SHORT_RUN && count + SHORT_RUN >= word.length();
    if (isNearlyARow) {
      cellDigits += count;
    }
  }

  void addMark(Token token, Tokenizer tokens) {
    separators.add(token, tokens);
    if (text.length() < KEPT_TEXT) {
      text.append(tokens.mark());
    }
  }

  boolean isText() {
    return stray != null;
  }

  /** Whether a literal may follow the last word, as after {@code rows =} or {@code grid:}. */
  boolean introducesLiteral() {
    return introducesLiteral;
  }

  /** Adds the finished line to {@code lines}, and returns how many rows it held. */
  int finish(Queue<Line> lines) {
    if (stray != null) {
      lines.add(textLine(stray));
      return 0;
    }
    Problem gap = words > 1 && !runs.isEmpty() ? separators.firstGap() : null;
    Problem empty = separators.empty();
    if (longestStreak == 0) {
      for (DigitRun run : runs) {
        Position at = run.position();
        boolean sharesLine = at.column() > start.column();
        lines.add(new Row(at, run.digits(), null, bracketed, commentMark, sharesLine, empty, gap));
      }
      return runs.size();
    }
    Problem fault = empty != null ? empty : separators.decimalComma();
    if (words == 1 && followsRow) {
      fault =
          start.problem("found a cell in brackets of its own, expected them around whole rows.");
    }
    var numbers =
        new Numbers(firstNumber, countsUp, List.copyOf(runs.subList(0, Math.min(2, runs.size()))));
    lines.add(new Row(start, cells.toString(), numbers, bracketed, commentMark, false, fault, gap));
    return 1;
  }

  /**
   * Makes a text line, with every width that it could have had as a row. For example, {@code 54x83}
   * is a row of five with one cell mistyped, or a row of four with a letter put in, and {@code
   * 54831 done} is a row of five with text after it.
   */
  private TextLine textLine(Position position) {
    int run = leadingRun > SHORT_RUN ? leadingRun : 0;
    int numbers = cells.length();
    boolean mostlyDigits = 2 * digits > characters;
    List<Integer> packed = mostlyDigits ? List.of(run, digits, characters) : List.of(run);
    List<Integer> separated =
        2 * numbers > words
            ? List.of(longestStreak, numbers, words, strayCell)
            : List.of(longestStreak);
    return new TextLine(
        text.toString(),
        position,
        strayCharacter,
        strayCell,
        digits,
        cellDigits,
        longestStreak,
        mostlyDigits,
        packed,
        separated);
  }
}

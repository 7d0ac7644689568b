package dumbo.input;

import dumbo.engine.Grid;
import dumbo.request.Note;
import dumbo.request.Problem;
import dumbo.request.Problem.Code;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The lines that are not rows, and whether it is safe to skip them. */
final class OtherText {
  /** A smaller square is too easily what is left of a damaged grid. */
  private static final int LEAST_SIDE = 3;

  private static final int YEAR_DIGITS = 4;

  private final Text text;
  private int first = Line.NONE;
  private int firstBelowRows = Line.NONE;

  /** The line with the most digits, which is the likeliest to be a damaged row. */
  private int suspect = Line.NONE;

  private int mostDigits;

  // The first line of mostly digits that has each width, as a packed and as a separated row.
  private final Map<Integer, Integer> damagedPacked = new HashMap<>();
  private final Map<Integer, Integer> damagedSeparated = new HashMap<>();

  OtherText(Text text) {
    this.text = text;
  }

  void add(Line line, boolean belowRows) {
    if (first == Line.NONE) {
      first = line.oddAt;
    }
    if (belowRows && firstBelowRows == Line.NONE) {
      firstBelowRows = line.oddAt;
    }
    if (line.digits > mostDigits) {
      mostDigits = line.digits;
      suspect = line.oddAt;
    }
    remember(damagedPacked, line.digits, line.characters, line.oddAt);
    remember(damagedSeparated, line.words - line.textWords, line.words, line.oddAt);
    // However much text shares its line, a whole row is no title.
    if (line.leadingRun > YEAR_DIGITS) {
      remember(damagedPacked, line.leadingRun, line.leadingRun, line.oddAt);
    }
    remember(damagedSeparated, line.streak, line.streak, line.oddAt);
  }

  /** A row may have had a cell spoilt, or something put in: either width gives it away. */
  private static void remember(Map<Integer, Integer> damaged, int good, int all, int at) {
    if (2 * good > all && good <= Sheet.MAX_LINES) {
      damaged.putIfAbsent(all, at);
      damaged.putIfAbsent(good, at);
    }
  }

  /** Refuses text that a row has followed, as well as gone before. */
  void checkNotBetweenRows() throws Problem {
    if (firstBelowRows != Line.NONE) {
      throw notADigit(firstBelowRows, "");
    }
  }

  /** Refuses a line that looks like a row of this width. */
  void checkNoDamagedRow(int width, boolean packed) throws Problem {
    Integer at = (packed ? damagedPacked : damagedSeparated).get(width);
    if (at != null) {
      throw notADigit(at, "");
    }
  }

  /** Skips the text around {@code grid} with a note, or refuses it. */
  void skip(Grid grid, List<Note> notes) throws Problem {
    if (grid.rows() != grid.columns() || grid.rows() < LEAST_SIDE) {
      checkNoDigits();
    }
    if (first != Line.NONE) {
      String where = "first on line " + text.lineOf(first) + ": " + text.quoteLine(first);
      notes.add(new Note("skipped-text", "Skipped text that is not part of the grid, " + where));
    }
  }

  void checkNoDigits() throws Problem {
    if (suspect != Line.NONE) {
      throw notADigit(suspect, " Remove the text, or the line if it is no row.");
    }
  }

  Problem noRows() {
    if (first == Line.NONE) {
      return new Problem(Code.BAD_GRID, "Found nothing to read, expected rows of digits.");
    }
    return text.problem(
        first, "found no rows of digits. The first line of text is " + text.quoteLine(first));
  }

  private Problem notADigit(int at, String advice) {
    return text.problem(at, "found " + text.describe(at) + ", expected a digit." + advice);
  }
}

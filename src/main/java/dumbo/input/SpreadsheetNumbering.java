package dumbo.input;

import dumbo.input.Line.DigitRun;
import dumbo.input.Line.Numbers;
import dumbo.input.Line.Row;
import dumbo.request.Note;
import dumbo.request.Problem;
import dumbo.request.Quote;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds a spreadsheet's numbering: a first row or column that counts from 0, or from 1 up to 10 or
 * more. Numbering is the only place where a separated grid may hold a number above 9, so this class
 * also refuses such a number anywhere else.
 */
final class SpreadsheetNumbering {
  private static final int MIN_COLUMNS = 5;

  private SpreadsheetNumbering() {}

  /** Removes the numbering if that leaves a square. Otherwise it returns the rows as they are. */
  static List<Row> remove(List<Row> rows, List<Note> notes) throws Problem {
    int height = rows.size();
    int width = rows.get(height - 1).width();
    boolean sheet = height > 1 && width >= MIN_COLUMNS;
    for (Row row : rows) {
      sheet &= row.separated() != null && !row.bracketed();
    }
    Numbers top = rows.get(0).separated();
    int topWidth = rows.get(0).width();
    boolean header = sheet && top != null && top.countsUp() && isRange(top.first(), topWidth);
    boolean index = sheet && firstColumnCountsUp(rows);
    // If both rows and columns are numbered, the top left corner is either empty or holds a 0 that
    // the column numbers from 1 follow.
    boolean corner = topWidth == width - 1 || (topWidth == width && width > 10);
    boolean both =
        header && height == width && corner && firstColumnCountsUp(rows.subList(1, height));
    boolean skipRow = both || (header && height == width + 1 && topWidth == width);
    boolean skipColumn = both || (index && height == width - 1);

    List<Row> kept = new ArrayList<>();
    for (Row row : rows.subList(skipRow ? 1 : 0, height)) {
      checkEnergies(row, skipColumn, height == 1);
      kept.add(skipColumn ? Row.packed(row.position(), row.digits().substring(1)) : row);
    }
    if (skipRow || skipColumn) {
      String part = both ? "row and column" : skipRow ? "row" : "column";
      notes.add(new Note("numbering", "Skipped the first " + part + " as numbering."));
    } else if (header || index) {
      String doubt = " counts up like numbering, but was kept: without it the grid is not square.";
      notes.add(new Note("numbering", "The first " + (header ? "row" : "column") + doubt));
    }
    return kept;
  }

  private static boolean isRange(int first, int count) {
    return (first == 0 && count >= 3) || (first == 1 && count >= 10);
  }

  private static boolean firstColumnCountsUp(List<Row> rows) {
    int start = first(rows.get(0));
    for (int i = 0; i < rows.size(); i++) {
      if (first(rows.get(i)) != start + i) {
        return false;
      }
    }
    return isRange(start, rows.size());
  }

  private static int first(Row row) {
    return row.separated() == null ? -1 : row.separated().first();
  }

  private static void checkEnergies(Row row, boolean skipFirst, boolean alone) throws Problem {
    for (DigitRun run :
        row.separated() == null ? List.<DigitRun>of() : row.separated().aboveNine()) {
      if (!skipFirst || run.position().column() > row.position().column()) {
        String what = "found " + Quote.of(run.digits()) + ", expected one digit, 0 to 9.";
        String advice = " Were line breaks lost? curl -d drops them; --data-binary does not.";
        throw alone
            ? run.position().problem(what + advice).with("reason", "joined-rows")
            : run.position().problem(what);
      }
    }
  }
}

package dumbo.input;

import static dumbo.input.GridSizes.PUZZLE_SIDE;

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

  /**
   * Removes the numbering if that leaves a square. Otherwise it returns the rows as they are.
   *
   * @param columns the width that the caller asked for, or 0
   */
  static List<Row> remove(List<Row> rows, int columns, List<Note> notes) throws Problem {
    int height = rows.size();
    int width = rows.get(height - 1).width();
    int topWidth = rows.get(0).width();
    boolean isSheet = isSheet(rows, width);
    boolean hasHeader = isSheet && countsUp(rows.get(0));
    boolean hasIndex = isSheet && firstColumnCountsUp(rows);

    // If both rows and columns are numbered, the top left corner is either empty or holds a 0 that
    // the column numbers from 1 follow.
    boolean hasCorner = topWidth == width - 1 || (topWidth == width && width > 10);
    if (hasHeader && height == width && hasCorner && firstColumnCountsUp(rows.subList(1, height))) {
      notes.add(new Note("numbering", "Skipped the first row and column as numbering."));
      return withoutFirstColumn(rows.subList(1, height));
    }
    if (hasHeader && height == width + 1 && topWidth == width) {
      notes.add(new Note("numbering", "Skipped the first row as numbering."));
      return checked(rows.subList(1, height));
    }
    if (hasIndex && height == width - 1) {
      notes.add(new Note("numbering", "Skipped the first column as numbering."));
      return withoutFirstColumn(rows);
    }
    if (hasHeader || hasIndex) {
      String line = hasHeader ? "row" : "column";
      if (columns == 0 && height == PUZZLE_SIDE && RowBlock.isSquare(rows)) {
        throw CopyingSlips.numberingInPuzzle(line);
      }
      String detail =
          "The first %s counts up like numbering, but was kept: without it the grid is not square.";
      notes.add(new Note("numbering", detail.formatted(line)));
    }
    return checked(rows);
  }

  /** Whether the rows look as a spreadsheet writes them: separated, and without brackets. */
  private static boolean isSheet(List<Row> rows, int width) {
    for (Row row : rows) {
      if (row.separated() == null || row.bracketed()) {
        return false;
      }
    }
    return rows.size() > 1 && width >= MIN_COLUMNS;
  }

  private static boolean countsUp(Row row) {
    Numbers numbers = row.separated();
    return numbers != null && numbers.countsUp() && isRange(numbers.first(), row.width());
  }

  private static List<Row> checked(List<Row> rows) throws Problem {
    for (Row row : rows) {
      checkEnergies(row, false, rows.size() == 1);
    }
    return rows;
  }

  private static List<Row> withoutFirstColumn(List<Row> rows) throws Problem {
    List<Row> kept = new ArrayList<>();
    for (Row row : rows) {
      checkEnergies(row, true, false);
      kept.add(Row.packed(row.position(), row.digits().substring(1)));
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

  private static void checkEnergies(Row row, boolean skipFirst, boolean isOnlyRow) throws Problem {
    Numbers numbers = row.separated();
    if (numbers == null) {
      return;
    }
    for (DigitRun run : numbers.aboveNine()) {
      if (skipFirst && run.position().column() <= row.position().column()) {
        continue;
      }
      String what = "found " + Quote.of(run.digits()) + ", expected one digit, 0 to 9.";
      if (isOnlyRow) {
        throw run.position()
            .problem(what + " Were line breaks lost? curl -d drops them; --data-binary does not.")
            .with("reason", "joined-rows");
      }
      throw run.position().problem(what);
    }
  }
}

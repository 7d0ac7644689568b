package dumbo.input;

import dumbo.input.Line.Row;
import dumbo.input.Line.TextLine;
import dumbo.request.Note;
import dumbo.request.Problem;
import dumbo.request.Problem.Code;
import dumbo.request.Quote;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Remembers enough of what is not part of the grid to name it in a note or in a refusal. */
final class SkippedText {
  private @Nullable Position first;
  private String firstText = "";
  private @Nullable TextLine mostDigits;
  private @Nullable Row firstRow;

  void add(TextLine line) {
    keepIfFirst(line.position(), line.text().strip());
    if (line.digits() > (mostDigits == null ? 0 : mostDigits.digits())) {
      mostDigits = line;
    }
  }

  /** Adds a row that turned out not to be part of the grid, such as an answer below it. */
  void add(Row row) {
    if (firstRow == null) {
      firstRow = row;
    }
    keepIfFirst(row.position(), row.separated() == null ? row.digits() : "");
  }

  private void keepIfFirst(Position position, String text) {
    if (first == null || position.line() < first.line()) {
      first = position;
      firstText = text;
    }
  }

  /** Refuses the input if any digit was skipped beside these rows, which make no square. */
  void checkNoDigits(Position rows, int height, int width) throws Problem {
    if (mostDigits != null && mostDigits.looksLikeARow()) {
      throw mostDigits.notADigit();
    }
    if (mostDigits != null) {
      throw rows.notSquare(height, width, mostDigits.position(), mostDigits.quoted());
    }
    if (firstRow != null) {
      throw rows.notSquare(height, width, firstRow.position(), "numbers");
    }
  }

  void addNoteTo(List<Note> notes) {
    if (first == null) {
      return;
    }
    String detail = "Skipped what is not part of the grid, first on line " + first.line();
    detail += firstText.isEmpty() ? "." : ": " + Quote.of(firstText);
    notes.add(new Note("skipped-text", detail));
  }

  /** Refuses an input without rows. Its first text is often the message of a failed download. */
  Problem noRows(boolean hasClaims) {
    if (first != null) {
      return first.problem(
          "found no grid: no rows of digits. The text begins " + Quote.of(firstText));
    }
    if (hasClaims) {
      return new Problem(Code.BAD_GRID, "Found answers but no grid, expected rows of digits.");
    }
    return new Problem(Code.BAD_GRID, "Found nothing to read, expected rows of digits.");
  }
}

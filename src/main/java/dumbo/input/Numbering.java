package dumbo.input;

import dumbo.request.Note;
import dumbo.request.Problem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds a spreadsheet's numbering: a first row or column that counts 0, 1, 2 and so on. Numbering
 * is the only place in a separated grid where a number may pass 9, so this refuses all others.
 */
final class Numbering {
  private static final int LEAST_COLUMNS = 5;

  /** It takes 0, 1, 2 to count. */
  private static final int LEAST_ROWS = 3;

  private final Text text;
  private int rows;
  private boolean header;

  // Whether the first column counts: from the first row, and from the row below a header.
  private boolean index = true;
  private boolean indexBelowHeader = true;

  // The first number past 9 in each, which is a fault if the numbering is kept.
  private @Nullable Problem pastNineInHeader;
  private @Nullable Problem pastNineInIndex;

  Numbering(Text text) {
    this.text = text;
  }

  /** Takes the next separated row. */
  void add(Line line) throws Problem {
    index &= line.firstValue == rows;
    if (rows++ == 0 && line.counts && line.words >= LEAST_COLUMNS) {
      header = true;
      pastNineInHeader = line.runs > 0 ? pastNine(line, 0) : null;
      return;
    }
    indexBelowHeader &= header && line.firstValue == rows - 2;
    boolean indexed =
        line.runs > 0 && line.runStart(0) == line.start && (index || indexBelowHeader);
    if (indexed && pastNineInIndex == null) {
      pastNineInIndex = pastNine(line, 0);
    }
    int allowed = indexed ? 1 : 0;
    if (line.runs > allowed) {
      throw pastNine(line, allowed);
    }
  }

  /** Skips the numbering if that makes the grid square. */
  void apply(Sheet sheet, List<Note> notes) throws Problem {
    int height = sheet.height();
    int width = height > 1 ? sheet.commonWidth() : 0;
    boolean eligible = rows == height && width >= LEAST_COLUMNS;
    boolean both = header && indexBelowHeader && height == width && sheet.width(0) == width - 1;
    boolean skipRow =
        eligible && (both || (header && height == width + 1 && sheet.width(0) == width));
    boolean skipColumn = eligible && (both || (index && height == width - 1));
    if (pastNineInHeader != null && !skipRow) {
      throw pastNineInHeader;
    }
    if (pastNineInIndex != null && !skipColumn) {
      throw pastNineInIndex;
    }
    if (skipRow || skipColumn) {
      sheet.trim(skipRow, skipColumn);
      String part = both ? "row and column" : skipRow ? "row" : "column";
      notes.add(new Note("numbering", "Skipped the first " + part + " as numbering: 0, 1, 2, ..."));
    } else if (eligible && (header || (index && height >= LEAST_ROWS))) {
      notes.add(
          new Note(
              "numbering",
              "The first "
                  + (header ? "row" : "column")
                  + " counts 0, 1, 2, ... like numbering, but was kept: without it the grid"
                  + " would not be square."));
    }
  }

  private Problem pastNine(Line line, int run) {
    String found = text.quote(line.runStart(run), line.runEnd(run));
    boolean onlyLine = rows == 1 && line.endedBy == Tokenizer.Token.END;
    String advice =
        onlyLine ? " Were line breaks lost? curl -d drops them; --data-binary does not." : "";
    return text.problem(
        line.runStart(run), "found " + found + ", expected one digit, 0 to 9." + advice);
  }
}

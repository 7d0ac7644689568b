package dumbo.input;

import dumbo.engine.Grid;
import dumbo.input.Tokenizer.Token;
import dumbo.request.Note;
import dumbo.request.Options;
import dumbo.request.Problem;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a grid from text, a line at a time. Where the rules leave doubt, it refuses. */
final class TextInput {
  private final Text text;
  private final Sheet sheet;
  private final Line line;

  // A clean, packed grid needs neither, and so loads neither.
  private @Nullable OtherText otherText;
  private @Nullable Numbering numbering;

  private int lastRow;

  /** The second of several packed rows on one line. */
  private int sharedAt = Line.NONE;

  // Blocks of rows between empty lines.
  private int blockAt;
  private int blockHeight;
  private int squareBlocks;

  // Lines of rows since the last closing bracket, and whether one has closed several at once.
  private int linesInBrackets;
  private boolean gridClosed;

  private TextInput(Text text, boolean splitAtLiterals) {
    this.text = text;
    sheet = new Sheet(text, true);
    line = new Line(text, sheet, splitAtLiterals);
  }

  /**
   * In source code the first row may share its line with a declaration, but a title can look the
   * same: {@code shape = (10, 10)}. So the second reading is tried only if the first fails. If both
   * do, the one that came further is the more likely to have found the real fault.
   */
  static Puzzle read(Text text, Options options) throws Problem {
    TextInput plain = new TextInput(text, false);
    try {
      return plain.read(options);
    } catch (Problem first) {
      if (!plain.line.sawLiteral) {
        throw first;
      }
      try {
        return new TextInput(text, true).read(options);
      } catch (Problem second) {
        boolean further =
            first.line() == second.line()
                ? second.column() >= first.column()
                : second.line() > first.line() || second.line() == 0;
        throw further ? second : first;
      }
    }
  }

  private Puzzle read(Options options) throws Problem {
    while (line.next()) {
      if (line.isText()) {
        otherText().add(line, sheet.height() > 0);
      } else if (line.words > 0) {
        takeRows();
      }
      if (line.blank) {
        endBlock();
      }
      if (line.endedBy == Token.CLOSE) {
        gridClosed |= linesInBrackets > 1;
        linesInBrackets = 0;
      }
    }
    endBlock();
    if (sheet.height() == 0) {
      throw otherText().noRows();
    }
    if (line.openBracket != Line.NONE && line.openBracket < lastRow) {
      throw text.problem(
          line.openBracket, "this bracket is never closed. Was the end of the grid cut off?");
    }
    List<Note> notes = new ArrayList<>();
    return new Puzzle(shape(options.columns(), notes), options, notes);
  }

  private void takeRows() throws Problem {
    if (otherText != null) {
      otherText.checkNotBetweenRows();
    }
    if (gridClosed) {
      throw text.problem(
          line.start,
          "found more cells after a bracket that closed several lines of them. Send one grid,"
              + " with each row on one line, or send JSON.");
    }
    if (line.gaps.emptyCellAt() != Line.NONE) {
      throw text.problem(line.gaps.emptyCellAt(), "found an empty cell, expected a digit.");
    }
    if (line.isPacked()) {
      takePackedRows();
    } else {
      takeSeparatedRow();
    }
    linesInBrackets++;
  }

  private void takePackedRows() throws Problem {
    sheet.dropDraft();
    for (int run = 0; run < line.runs; run++) {
      sheet.draftDigits(text, line.runStart(run), line.runEnd(run));
      keep(line.runStart(run));
    }
    if (line.runs > 1 && sharedAt == Line.NONE) {
      sharedAt = line.runStart(1);
    }
  }

  private void takeSeparatedRow() throws Problem {
    if (line.gaps.decimalCommaAt() != Line.NONE) {
      throw text.problem(
          line.gaps.decimalCommaAt(),
          "this comma may be a decimal comma. Write whole numbers, with one kind of separator.");
    }
    if (line.words == 1 && line.sharesLine && sheet.height() > 0) {
      throw text.problem(
          line.start, "found a cell in brackets of its own, expected brackets around whole rows.");
    }
    if (numbering == null) {
      numbering = new Numbering(text);
    }
    numbering.add(line);
    keep(line.start);
  }

  private void keep(int at) throws Problem {
    sheet.keep(at, sheet.drafted());
    lastRow = at;
    if (blockHeight++ == 0) {
      blockAt = at;
    }
  }

  private void endBlock() throws Problem {
    if (blockHeight > 0 && blockHeight == sheet.width(sheet.height() - 1) && ++squareBlocks > 1) {
      throw text.problem(blockAt, "a second grid starts here. Send one grid at a time.");
    }
    blockHeight = 0;
  }

  private Grid shape(int columns, List<Note> notes) throws Problem {
    boolean oneLine = sheet.height() == 1;
    if (otherText != null) {
      int width = oneLine ? sheet.width(0) : sheet.commonWidth();
      otherText.checkNoDamagedRow(width, numbering == null);
      if (oneLine && columns == 0 && width != Sheet.PUZZLE_CELLS) {
        otherText.checkNoDigits();
      }
    }
    if (numbering != null) {
      numbering.apply(sheet, notes);
    }
    Grid grid = oneLine ? sheet.folded(columns, notes) : sheet.asRows(columns);
    if (otherText != null) {
      otherText.skip(grid, notes);
    }
    if (sharedAt != Line.NONE) {
      if (grid.rows() != grid.columns()) {
        throw text.problem(
            sharedAt,
            "found several numbers on a line, expected single digits. Read as rows they make "
                + Sheet.size(grid.rows(), grid.columns())
                + ", which is not square. If they are rows, put each on a line of its own.");
      }
      notes.add(new Note("folded", "Runs of digits that share a line were read as rows."));
    }
    return grid;
  }

  private OtherText otherText() {
    if (otherText == null) {
      otherText = new OtherText(text);
    }
    return otherText;
  }
}

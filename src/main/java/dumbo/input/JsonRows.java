package dumbo.input;

import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dumbo.engine.Grid;
import dumbo.input.Tokenizer.Token;
import dumbo.request.Note;
import dumbo.request.Options;
import dumbo.request.Problem;
import dumbo.request.Problem.Code;
import dumbo.request.Quote;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A grid that came as a JSON array: of rows, each a string or an array, or of single cells. */
final class JsonRows {
  private static final String ONE_DIGIT = ", expected one digit, 0 to 9.";

  private final JsonReader json;
  private final Sheet sheet;

  /** Whether the array holds a number, and so cannot be one of rows. */
  private boolean flat;

  /** Reads the array that {@code json} stands before. */
  JsonRows(Text input, JsonReader json) throws IOException, Problem {
    this.json = json;
    sheet = new Sheet(input, false);
    json.beginArray();
    for (int position = 1; json.hasNext(); position++) {
      readElement(position);
    }
    json.endArray();
  }

  /** Single cells stay drafted until the rest of the array shows whether they are rows. */
  private void readElement(int position) throws IOException, Problem {
    JsonToken token = json.peek();
    boolean hasRows = sheet.drafted() < position - 1;
    if (flat || (token == JsonToken.NUMBER && !hasRows)) {
      flat = true;
      readCell(1, position);
    } else if (token == JsonToken.STRING) {
      String row = json.nextString();
      int energy = hasRows ? Line.NONE : energyOf(row);
      if (energy != Line.NONE) {
        sheet.draft(energy);
      } else {
        keepSingleCellsAsRows();
        readString(Text.of(row), position);
      }
    } else if (token == JsonToken.BEGIN_ARRAY) {
      keepSingleCellsAsRows();
      json.beginArray();
      while (json.hasNext()) {
        readCell(position, sheet.drafted() + 1);
      }
      json.endArray();
      sheet.keep(position, sheet.drafted());
    } else {
      String found = JsonInput.describe(token);
      throw hasRows || position == 1
          ? Problem.inRow(position, 1, "found " + found + ", expected a string or an array.")
          : Problem.inRow(1, position, "found " + found + ONE_DIGIT);
    }
  }

  private void keepSingleCellsAsRows() throws Problem {
    while (sheet.drafted() > 0) {
      sheet.keep(sheet.height() + 1, 1);
    }
  }

  private void readCell(int row, int column) throws IOException, Problem {
    JsonToken token = json.peek();
    if (token != JsonToken.NUMBER && token != JsonToken.STRING) {
      throw Problem.inRow(row, column, "found " + JsonInput.describe(token) + ONE_DIGIT);
    }
    String cell = json.nextString();
    int energy = energyOf(cell);
    if (energy == Line.NONE) {
      throw Problem.inRow(row, column, "found " + Quote.of(cell) + ONE_DIGIT);
    }
    sheet.draft(energy);
  }

  private static int energyOf(String cell) {
    if (cell.isEmpty() || cell.charAt(0) < '0' || cell.charAt(0) > '9') {
      return Line.NONE;
    }
    if (cell.length() > 1) {
      Text text = Text.of(cell);
      Tokenizer word = new Tokenizer(text);
      if (word.next() != Token.WORD || word.end != text.end || !word.isCell()) {
        return Line.NONE;
      }
    }
    return cell.charAt(0) - '0';
  }

  /** A string holds one row, packed or separated, or nothing. */
  private void readString(Text text, int row) throws Problem {
    Line line = new Line(text, sheet, false);
    boolean found = false;
    while (line.next()) {
      if (line.isText()) {
        throw Problem.inRow(row, line.oddCell, "found " + text.describe(line.oddAt) + ONE_DIGIT);
      }
      if (line.words == 0) {
        continue;
      }
      boolean packed = line.words == 1 && line.isPacked();
      boolean separated =
          line.runs == 0
              && line.gaps.emptyCellAt() == Line.NONE
              && line.gaps.decimalCommaAt() == Line.NONE;
      if (found || !(packed || separated)) {
        String quoted = text.quote(text.start, text.end);
        throw Problem.inRow(row, 1, "found " + quoted + ", expected one row of single digits.");
      }
      if (packed) {
        sheet.dropDraft();
        sheet.draftDigits(text, line.runStart(0), line.runEnd(0));
      }
      sheet.keep(row, sheet.drafted());
      found = true;
    }
  }

  Puzzle puzzle(Options options) throws Problem {
    List<Note> notes = new ArrayList<>();
    return new Puzzle(grid(options.columns(), notes), options, notes);
  }

  private Grid grid(int columns, List<Note> notes) throws Problem {
    // Strings of one digit are one column, unless they could as well be a flattened grid.
    int singles = sheet.drafted();
    int side = (int) Math.sqrt(singles);
    if (singles > 0 && (flat || columns != 0 || side * side == singles)) {
      sheet.keep(1, singles);
      return sheet.folded(columns, notes);
    }
    keepSingleCellsAsRows();
    if (sheet.height() == 0 || sheet.commonWidth() == 0) {
      throw new Problem(Code.BAD_GRID, "Found an array with empty rows or none, expected digits.");
    }
    return sheet.asRows(columns);
  }
}

package dumbo.input;

import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dumbo.engine.grid.Grid;
import dumbo.input.Line.Row;
import dumbo.input.Line.TextLine;
import dumbo.request.Note;
import dumbo.request.Problem;
import dumbo.request.Problem.Code;
import dumbo.request.Quote;
import dumbo.request.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * A grid that came as a JSON array. The array holds either rows, as in {@code ["12", "34"]} and
 * {@code [[1, 2], [3, 4]]}, or single cells, as in {@code [1, 2, 3, 4]}.
 */
final class JsonRows {

  private final JsonReader json;
  private final List<Row> rows = new ArrayList<>();

  /** Single cells wait here, since only the rest of the array shows whether each is a row. */
  private final StringBuilder singles = new StringBuilder();

  /** Whether the array itself holds a number, which shows that its elements are cells. */
  private boolean flat;

  /** Reads the array that comes next in {@code json}. */
  JsonRows(JsonReader json) throws IOException, Problem {
    this.json = json;
    json.beginArray();
    for (int position = 1; json.hasNext(); position++) {
      readElement(position);
    }
    json.endArray();
  }

  private void readElement(int position) throws IOException, Problem {
    JsonToken token = json.peek();
    boolean hasRows = singles.length() < position - 1;
    if (flat || (token == JsonToken.NUMBER && !hasRows)) {
      flat = true;
      readCell(1, singles);
    } else if (token == JsonToken.STRING) {
      String row = json.nextString();
      if (!hasRows && LineBuilder.energy(row) >= 0) {
        singles.append(row.charAt(0));
      } else {
        keepSinglesAsRows();
        readString(row, position);
      }
    } else if (token == JsonToken.BEGIN_ARRAY) {
      keepSinglesAsRows();
      StringBuilder cells = new StringBuilder();
      for (json.beginArray(); json.hasNext(); ) {
        readCell(position, cells);
      }
      json.endArray();
      keep(position, cells.toString());
    } else {
      if (hasRows || position == 1) {
        throw new Position(position, 1)
            .problemInArray("found " + Json.describe(token) + ", expected a string or an array.");
      }
      throw notADigit(new Position(1, position), Json.describe(token));
    }
  }

  private static Problem notADigit(Position position, String found) {
    return position.problemInArray("found " + found + ", expected one digit, 0 to 9.");
  }

  private void keep(int position, String digits) throws Problem {
    if (rows.size() == Grid.MAX_SIDE) {
      throw GridSizes.tooLarge("more than " + Grid.MAX_SIDE + " rows");
    }
    rows.add(Row.packed(new Position(position, 1), digits));
  }

  private void keepSinglesAsRows() throws Problem {
    for (int i = 0; i < singles.length(); i++) {
      keep(i + 1, singles.substring(i, i + 1));
    }
    singles.setLength(0);
  }

  private void readCell(int row, StringBuilder cells) throws IOException, Problem {
    JsonToken token = json.peek();
    String cell = token == JsonToken.NUMBER || token == JsonToken.STRING ? json.nextString() : null;
    if (cell == null || LineBuilder.energy(cell) < 0) {
      String found = cell == null ? Json.describe(token) : Quote.of(cell);
      throw notADigit(new Position(row, cells.length() + 1), found);
    }
    cells.append(cell.charAt(0));
  }

  /** Reads a string that holds one row, such as "548" or "5,4,8". An empty one is ignored. */
  private void readString(String string, int position) throws IOException, Problem {
    // Most rows are plain digits, and a cold start need not load the text stages for those.
    int digits = LineBuilder.endOfDigits(string, 0, '9');
    if (digits == string.length() && digits > 0 && digits <= Grid.MAX_SIDE) {
      keep(position, string);
      return;
    }
    LineReader lines = new LineReader(new Text(string));
    int before = rows.size();
    for (Line line = lines.next(); line != null; line = lines.next()) {
      if (line instanceof TextLine text) {
        String found = Quote.character(text.character());
        throw notADigit(new Position(position, text.cell()), found);
      } else if (line instanceof Row row) {
        boolean aboveNine = row.separated() != null && !row.separated().aboveNine().isEmpty();
        if (rows.size() > before || row.fault() != null || aboveNine) {
          String what = "found " + Quote.of(string) + ", expected one row of single digits.";
          throw new Position(position, 1).problemInArray(what);
        }
        keep(position, row.digits());
      }
    }
  }

  /** Makes the grid. {@code columns} is the width that the caller asked for, or 0. */
  Grid grid(int columns, List<Note> notes) throws Problem {
    // Strings of one digit are one column, unless they could as well be a flattened grid.
    int side = (int) Math.sqrt(singles.length());
    if (side > 0 && (flat || columns != 0 || side * side == singles.length())) {
      return GridAssembler.fromLine(singles, columns, notes);
    }
    keepSinglesAsRows();
    if (rows.isEmpty() || Row.commonWidth(rows) == 0) {
      throw new Problem(Code.BAD_GRID, "Found an array with empty rows or none, expected digits.");
    }
    return GridAssembler.fromRows(rows, true, columns);
  }
}

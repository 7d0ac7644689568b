package dumbo.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dumbo.api.Solver;
import dumbo.input.Puzzle;
import dumbo.request.Options;
import dumbo.request.Problem;
import dumbo.request.Problem.Code;
import dumbo.request.Text;
import org.jspecify.annotations.Nullable;

/** Collects the grid and the options from the fields of a URL-encoded or multipart form. */
final class FormFields {
  static final String GRID = "grid";
  static final String OUTPUT = "output";

  private final Options options = new Options();
  private byte @Nullable [] grid;

  void addField(String name, byte[] value) throws Problem {
    if (name.equals(GRID)) {
      addGrid(value);
    } else if (name.equals(OUTPUT)) {
      options.putOutput(new Text(value));
    } else {
      options.put(name, new String(value, UTF_8));
    }
  }

  /**
   * Takes the field {@code grid} or an uploaded file. An empty one is ignored if there is another,
   * because a browser also sends the input that was left blank.
   */
  void addGrid(byte[] value) throws Problem {
    if (grid == null || grid.length == 0) {
      grid = value;
    } else if (value.length > 0) {
      throw new Problem(
          Code.BAD_REQUEST,
          "The form has several files or fields named grid. Send one grid in one field; if they"
              + " are its rows, join them with line breaks.");
    }
  }

  Puzzle puzzle(Options query) throws Problem {
    if (grid == null) {
      throw new Problem(Code.BAD_GRID, "The form has neither a field named grid nor a file.");
    }
    return Solver.read(grid, query.over(options));
  }
}

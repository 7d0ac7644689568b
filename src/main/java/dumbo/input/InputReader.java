package dumbo.input;

import dumbo.engine.grid.Grid;
import dumbo.request.Note;
import dumbo.request.Options;
import dumbo.request.Problem;
import dumbo.request.Problem.Code;
import dumbo.request.Text;
import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;

/** Tells from its content whether an input is JSON, text or neither, and has it read as that. */
final class InputReader {
  private final Options given;
  private final List<Note> notes;
  private final Predicate<String> isClaim;
  private Options options;

  /** The {@code given} options win over any in the input. Notes are added to {@code notes}. */
  InputReader(Options given, List<Note> notes, Predicate<String> isClaim) {
    this.isClaim = isClaim;
    this.given = given;
    this.notes = notes;
    options = given;
  }

  Grid read(Text input) throws IOException, Problem {
    if (!input.isPlain()) {
      throw new Problem(Code.BAD_GRID, Text.NOT_PLAIN);
    }
    String start = input.head();
    return switch (start.isEmpty() ? ' ' : start.charAt(0)) {
      case '{', '/', '#' -> readRequest(input);
      case '[', '"' -> readValue(input);
      default -> readText(input, given);
    };
  }

  /** The given options, together with the options and claims that {@link #read} found. */
  Options options() {
    return options;
  }

  /**
   * Reads input that opens with a brace or a comment. If it fails as a request and is not strict
   * JSON, it may be a literal such as C's {@code {{1, 2}, {3, 4}}}, so it is read again as text.
   */
  private Grid readRequest(Text input) throws IOException, Problem {
    JsonRequest request = new JsonRequest(input);
    Problem asJson;
    try {
      request.readMembers();
      return gridOf(request);
    } catch (IOException e) {
      asJson = JsonRequest.broken(e);
    } catch (Problem refused) {
      if (refused.code() != Code.BAD_GRID || request.string() != null || Json.isStrict(input)) {
        throw refused;
      }
      asJson = refused;
    }
    try {
      return readText(input, given);
    } catch (Problem asText) {
      throw request.hasMembers() && asText.code() != Code.BAD_REQUEST ? asJson : asText;
    }
  }

  /** Reads input that opens with a bracket or a quote: as JSON if it is strict, else as text. */
  private Grid readValue(Text input) throws IOException, Problem {
    if (!Json.isStrict(input)) {
      return readText(input, given);
    }
    JsonRequest value = new JsonRequest(input);
    try {
      value.readBareGrid();
    } catch (IOException lineBreakInString) {
      // Json.isStrict skips over strings, so it does not notice a line break inside one.
      return readText(input, given);
    }
    // A string may hold a request that was encoded twice. A long one is not decoded again, since a
    // third copy would not fit the heap.
    String string = value.string();
    if (string != null
        && string.startsWith("{")
        && input.size() < JsonRequest.MAX_WIDE_CHARACTERS) {
      try {
        return readRequest(new Text(string));
      } catch (Problem problem) {
        throw withinString(problem);
      }
    }
    return gridOf(value);
  }

  private Grid gridOf(JsonRequest request) throws IOException, Problem {
    options = given.over(request.options());
    JsonRows array = request.array();
    if (array != null) {
      return array.grid(options.columns(), notes);
    }
    try {
      return readText(new Text(String.valueOf(request.string())), options);
    } catch (Problem problem) {
      throw withinString(problem);
    }
  }

  /** Marks a problem's line and column as counted within a JSON string, not within the input. */
  private static Problem withinString(Problem problem) {
    boolean inText = problem.line() > 0 && !problem.facts().containsKey("within");
    return inText ? problem.with("within", "string") : problem;
  }

  private Grid readText(Text text, Options known) throws IOException, Problem {
    options = known;
    Grid clean = known.columns() == 0 ? CleanGrid.read(text.ifDecoded()) : null;
    if (clean != null) {
      return clean;
    }
    ClaimLines claims = new ClaimLines(isClaim);
    Grid grid = new TextReader(claims).read(text, known.columns(), notes);
    if (known.output() == null && !claims.text().isEmpty()) {
      options = known.withOutput(new Text(claims.text()));
    }
    return grid;
  }
}

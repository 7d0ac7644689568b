package dumbo.input;

import dumbo.engine.grid.Grid;
import dumbo.request.Note;
import dumbo.request.Options;
import dumbo.request.Problem;
import dumbo.request.Problem.Code;
import dumbo.request.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Tells from its content whether an input is JSON, text or neither, and has it read as that. */
public final class InputReader {
  private final Options given;
  private final Predicate<String> isClaim;

  /**
   * Makes a reader for one request.
   *
   * @param given options that win over any in the input
   * @param isClaim tells the lines beside a grid that claim an answer. They are handed back as the
   *     option {@code output}, and are not taken for a title or a damaged row.
   */
  public InputReader(Options given, Predicate<String> isClaim) {
    this.given = given;
    this.isClaim = isClaim;
  }

  /** Reads a grid in any accepted form, going by content alone. */
  public Puzzle read(byte[] input) throws Problem {
    Puzzle.checkSize(input);
    try {
      return readAnyForm(new Text(input));
    } catch (IOException e) {
      throw new UncheckedIOException(e); // All is in memory.
    }
  }

  private Puzzle readAnyForm(Text input) throws IOException, Problem {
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

  /**
   * Reads input that opens with a brace or a comment. If it fails as a request and is not strict
   * JSON, it may be a literal such as C's {@code {{1, 2}, {3, 4}}}, so it is read again as text.
   */
  private Puzzle readRequest(Text input) throws IOException, Problem {
    JsonRequest request = new JsonRequest(input);
    Problem asJson;
    try {
      request.readMembers();
      return puzzleOf(request);
    } catch (IOException e) {
      asJson = Json.broken(e);
    } catch (Problem refused) {
      if (refused.code() != Code.BAD_GRID || request.gridString() != null || Json.isStrict(input)) {
        throw refused;
      }
      asJson = refused;
    }
    try {
      return readText(input, given);
    } catch (Problem asText) {
      // What began like an object was meant as JSON, unless the text names a lost option.
      if (request.hasMembers() && asText.code() != Code.BAD_REQUEST) {
        throw asJson;
      }
      throw asText;
    }
  }

  /** Reads input that opens with a bracket or a quote: as JSON if it is strict, else as text. */
  private Puzzle readValue(Text input) throws IOException, Problem {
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
    String string = value.gridString();
    if (string != null
        && string.startsWith("{")
        && input.size() < JsonRequest.MAX_WIDE_CHARACTERS) {
      try {
        return readRequest(new Text(string));
      } catch (Problem problem) {
        throw withinString(problem);
      }
    }
    return puzzleOf(value);
  }

  private Puzzle puzzleOf(JsonRequest request) throws IOException, Problem {
    Options options = given.over(request.options());
    JsonRows array = request.gridArray();
    if (array != null) {
      List<Note> notes = new ArrayList<>();
      return puzzle(array.grid(options.columns(), notes), options, notes);
    }
    try {
      return readText(new Text(String.valueOf(request.gridString())), options);
    } catch (Problem problem) {
      throw withinString(problem);
    }
  }

  /** Marks a problem's line and column as counted within a JSON string, not within the input. */
  private static Problem withinString(Problem problem) {
    boolean inText = problem.line() > 0 && !problem.facts().containsKey("within");
    return inText ? problem.with("within", "string") : problem;
  }

  private Puzzle readText(Text text, Options known) throws IOException, Problem {
    List<Note> notes = new ArrayList<>();
    Grid clean = known.columns() == 0 ? CleanGrid.read(text.ifDecoded()) : null;
    if (clean != null) {
      return new Puzzle(clean, known, notes);
    }
    ClaimLines claims = new ClaimLines(isClaim);
    Grid grid = new TextReader().read(text, known.columns(), claims, notes);
    boolean takesClaims = known.output() == null && !claims.text().isEmpty();
    return puzzle(grid, takesClaims ? known.withOutput(new Text(claims.text())) : known, notes);
  }

  private static Puzzle puzzle(Grid grid, Options options, List<Note> notes) throws Problem {
    if (grid.rows() != grid.columns()) {
      if (options.columns() == 0) {
        CopyingSlips.checkShape(grid);
      }
      notes.add(
          new Note(
              "not-square",
              "The grid was read as "
                  + GridSizes.describe(grid.rows(), grid.columns())
                  + ". If it should be square, something was lost or added in copying."));
    }
    return new Puzzle(grid, options, notes);
  }
}

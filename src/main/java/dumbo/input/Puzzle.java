package dumbo.input;

import dumbo.engine.grid.Grid;
import dumbo.request.Note;
import dumbo.request.Option;
import dumbo.request.Options;
import dumbo.request.Problem;
import dumbo.request.Problem.Code;
import dumbo.request.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** A grid as it was read, with its options and the reader's notes. */
public record Puzzle(Grid grid, Options options, List<Note> notes) {
  /** The size limit for an upload or a file. */
  public static final int MAX_BYTES = 40 << 20;

  /**
   * Reads a grid in any accepted form, going by content alone.
   *
   * @param given options that win over any in {@code input}
   * @param isClaim tells the lines beside a grid that claim an answer. They are handed back as the
   *     option {@code output}, and are not taken for a title or a damaged row.
   */
  public static Puzzle read(byte[] input, Options given, Predicate<String> isClaim) throws Problem {
    checkSize(input);
    List<Note> notes = new ArrayList<>();
    InputReader reader = new InputReader(given, notes, isClaim);
    Grid grid;
    try {
      grid = reader.read(new Text(input));
    } catch (IOException e) {
      throw new UncheckedIOException(e); // All is in memory.
    }
    if (grid.rows() != grid.columns()) {
      String size = GridSizes.describe(grid.rows(), grid.columns());
      String doubt = ". If it should be square, something was lost or added in copying.";
      notes.add(new Note("not-square", "The grid was read as " + size + doubt));
    }
    return new Puzzle(grid, reader.options(), notes);
  }

  /** The reader's notes, and one on the options that are unknown or among {@code unused}. */
  public List<Note> notesIgnoring(Option... unused) {
    List<Note> all = new ArrayList<>(notes);
    options.noteIgnored(all, unused);
    return all;
  }

  /** Refuses a file or an upload that is too large. */
  public static void checkSize(byte[] input) throws Problem {
    if (input.length > MAX_BYTES) {
      throw new Problem(Code.TOO_LARGE, "The input is larger than the limit of 40 MiB.");
    }
  }
}

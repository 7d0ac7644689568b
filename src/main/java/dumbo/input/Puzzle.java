package dumbo.input;

import dumbo.engine.Grid;
import dumbo.request.Note;
import dumbo.request.Options;
import dumbo.request.Problem;
import dumbo.request.Problem.Code;
import java.util.ArrayList;
import java.util.List;

/** A grid as it was read, with its options and the reader's notes. */
public record Puzzle(Grid grid, Options options, List<Note> notes) {
  /** The most that an upload or a file may hold. */
  public static final int MAX_BYTES = 40 << 20;

  /**
   * Reads a grid in any accepted form, going by content alone.
   *
   * @param given options that win over any in {@code input}
   */
  public static Puzzle read(byte[] input, Options given) throws Problem {
    if (input.length > MAX_BYTES) {
      throw new Problem(Code.TOO_LARGE, "The input is larger than the limit of 40 MiB.");
    }
    Text text = Encoding.decode(input);
    Puzzle read = JsonInput.read(text, given);
    if (read == null) {
      read = TextInput.read(text, given);
    }
    read.options.checkRange();
    List<Note> notes = new ArrayList<>(read.notes);
    Grid grid = read.grid;
    if (grid.rows() != grid.columns()) {
      notes.add(
          new Note(
              "not-square",
              "The grid was read as "
                  + Sheet.size(grid.rows(), grid.columns())
                  + ". If it should be square, something was lost or added in copying."));
    }
    read.options.noteUnknown(notes);
    return new Puzzle(grid, read.options, notes);
  }
}

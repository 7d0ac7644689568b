package dumbo.input;

import dumbo.engine.grid.Grid;
import dumbo.request.Note;
import dumbo.request.Option;
import dumbo.request.Options;
import dumbo.request.Problem;
import dumbo.request.Problem.Code;
import java.util.ArrayList;
import java.util.List;

/** A grid as it was read, with its options and the reader's notes. */
public record Puzzle(Grid grid, Options options, List<Note> notes) {
  /** The size limit for an upload or a file. */
  public static final int MAX_BYTES = 40 << 20;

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

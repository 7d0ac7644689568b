package dumbo.api;

import com.google.gson.stream.JsonWriter;
import dumbo.engine.Timeline;
import dumbo.engine.grid.Frame;
import dumbo.engine.grid.Grid;
import dumbo.engine.grid.Watch;
import dumbo.input.Puzzle;
import dumbo.request.Note;
import dumbo.request.Option;
import dumbo.request.Problem;
import dumbo.request.Problem.Code;
import java.io.IOException;
import java.util.List;
import java.util.function.UnaryOperator;

/** A grid's states over a range of steps. They are simulated as they are written. */
public final class Trace implements Document {
  // Upper bounds on the bytes around a row's digits and around a frame's rows, once the trace is
  // itself a string inside JSON, where each quote and line break takes two.
  private static final int JSON_ROW_BYTES = 5;
  private static final int JSON_FRAME_BYTES = 96;
  private static final int TEXT_ROW_BYTES = 2;
  private static final int TEXT_FRAME_BYTES = 26;

  private final Puzzle puzzle;
  private final int from;
  private final int to;
  private final Timeline timeline;

  /** The trace of the range in the puzzle's options. */
  public Trace(Puzzle puzzle, Watch watch) throws Problem {
    puzzle.options().checkRange();
    this.puzzle = puzzle;
    this.from = puzzle.options().from();
    this.to = puzzle.options().to();
    timeline = new Timeline(puzzle.grid(), watch);
  }

  /** What was assumed in reading the grid, and which options a trace has no use for. */
  public List<Note> notes() {
    return puzzle.notesIgnoring(
        Option.STEPS, Option.MAX_STEPS, Option.PART1, Option.PART2, Option.OUTPUT);
  }

  /** Refuses a range whose frames could take more than {@code bytes} as a string inside JSON. */
  public void checkFits(int bytes, boolean asText) throws Problem {
    Grid grid = puzzle.grid();
    int row = grid.columns() + (asText ? TEXT_ROW_BYTES : JSON_ROW_BYTES);
    int fit = bytes / (grid.rows() * row + (asText ? TEXT_FRAME_BYTES : JSON_FRAME_BYTES));
    if (fit == 0) {
      throw new Problem(
          Code.TOO_LARGE,
          "Not even one step of this grid fits in a response. The trace command has no limit.");
    }
    if (to - from >= fit) {
      String detail =
          "Steps %s to %s of this grid do not fit in one response. Ask for from=%s&to=%s, or use"
              + " the trace command, which has no limit.";
      throw new Problem(Code.TOO_LARGE, detail.formatted(from, to, from, from + fit - 1));
    }
  }

  @Override
  public void writeMembers(JsonWriter json) throws IOException {
    json.name("rows").value(puzzle.grid().rows()).name("columns").value(puzzle.grid().columns());
    Solution.writeNotes(json, notes());
    json.name("frames").beginArray();
    boolean isComplete = writeFrames(json);
    json.endArray();
    if (!isComplete) {
      json.name("stoppedBy").value("time");
    }
  }

  /** Writes the frames until time is up, and returns whether all were written. */
  private boolean writeFrames(JsonWriter json) throws IOException {
    for (int step = from; step <= to; step++) {
      Frame frame = timeline.inRange(step, from);
      if (frame == null) {
        return false;
      }
      writeFrame(json, frame);
    }
    return true;
  }

  private static void writeFrame(JsonWriter json, Frame frame) throws IOException {
    json.beginObject();
    json.name("step").value(frame.step());
    json.name("flashes").value(frame.flashes());
    json.name("totalFlashes").value(frame.totalFlashes());
    json.name("grid").beginArray();
    for (String row : frame.grid().lines()) {
      json.value(row);
    }
    json.endArray();
    json.endObject();
  }

  /**
   * Writes the states as the puzzle prints them.
   *
   * @param highlight applied to each row after a step, where the zeros are the flashes
   * @throws Problem if time runs out, since text has no place to say so
   */
  public void writeText(Appendable out, UnaryOperator<String> highlight)
      throws IOException, Problem {
    for (int step = from; step <= to; step++) {
      Frame frame = timeline.inRange(step, from);
      if (frame == null) {
        throw new Problem(
            Code.OUT_OF_TIME,
            "Time ran out before step "
                + to
                + ". Ask for earlier steps, or for JSON, which gives the frames so far, or use the trace command, which has no limit. An operator can raise HttpTimeout.");
      }
      if (step > from) {
        out.append('\n');
      }
      out.append(step == 0 ? "Before any steps:\n" : "After step " + step + ":\n");
      for (String row : frame.grid().lines()) {
        out.append(step == 0 ? row : highlight.apply(row)).append('\n');
      }
    }
  }
}

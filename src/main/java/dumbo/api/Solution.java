package dumbo.api;

import com.google.gson.stream.JsonWriter;
import dumbo.engine.Answers;
import dumbo.engine.Grid;
import dumbo.engine.Outcome.Never;
import dumbo.engine.Outcome.Synchronized;
import dumbo.engine.Outcome.Undecided;
import dumbo.engine.Search;
import dumbo.engine.Watch;
import dumbo.input.Puzzle;
import dumbo.request.Note;
import java.io.IOException;
import java.util.List;

/** Both answers, and what they are the answers to. */
public record Solution(Answers answers, int rows, int columns, int steps, List<Note> notes)
    implements Result {

  /** Solves a puzzle within its step budget and the watch's time. */
  public static Solution of(Puzzle puzzle, Watch watch) {
    Grid grid = puzzle.grid();
    int steps = puzzle.options().steps();
    Answers answers = Search.solve(grid, steps, puzzle.options().maxSteps(grid), watch);
    return new Solution(answers, grid.rows(), grid.columns(), steps, puzzle.notes());
  }

  /** Whether more time might have given another result. */
  public boolean outOfTime() {
    return answers.outcome() instanceof Undecided undecided && undecided.outOfTime();
  }

  private String outcome() {
    if (answers.outcome() instanceof Synchronized) {
      return "synchronized";
    }
    return answers.outcome() instanceof Never ? "never" : "undecided";
  }

  @Override
  public Summary summary() {
    return new Summary(outcome(), rows, columns);
  }

  @Override
  public void writeMembers(JsonWriter json) throws IOException {
    json.name("part1").value(answers.part1());
    json.name("part2").value(answers.outcome() instanceof Synchronized at ? at.step() : null);
    json.name("outcome").value(outcome());
    if (answers.outcome() instanceof Never cycle) {
      json.name("cycle").beginObject();
      json.name("start").value(cycle.start()).name("length").value(cycle.length());
      json.endObject();
    } else if (answers.outcome() instanceof Undecided search) {
      json.name("searched").beginObject().name("steps").value(search.searched());
      json.name("stoppedBy").value(search.outOfTime() ? "time" : "maxSteps");
      json.endObject();
    }
    json.name("rows").value(rows).name("columns").value(columns).name("steps").value(steps);
    writeNotes(json, notes);
  }

  static void writeNotes(JsonWriter json, List<Note> notes) throws IOException {
    json.name("notes").beginArray();
    for (Note note : notes) {
      json.beginObject();
      json.name("code").value(note.code()).name("detail").value(note.detail());
      json.endObject();
    }
    json.endArray();
  }
}

package dumbo.api;

import com.google.gson.stream.JsonWriter;
import dumbo.check.Check;
import dumbo.check.Checker;
import dumbo.engine.Answers;
import dumbo.engine.Grid;
import dumbo.engine.Outcome.Never;
import dumbo.engine.Outcome.Synchronized;
import dumbo.engine.Outcome.Undecided;
import dumbo.engine.Search;
import dumbo.engine.Watch;
import dumbo.input.Puzzle;
import dumbo.request.Note;
import dumbo.request.Options;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Both answers, what they are the answers to, and the verdict on any claims. */
public record Solution(
    Answers answers, int rows, int columns, int steps, List<Note> notes, @Nullable Check check)
    implements Result {

  /** Solves a puzzle within its step budget and the watch's time. */
  public static Solution of(Puzzle puzzle, Watch watch) {
    return of(puzzle, search(puzzle, watch), watch);
  }

  /** Checks a puzzle's claims, if it has any, against answers that are known. */
  public static Solution of(Puzzle puzzle, Answers answers, Watch watch) {
    Grid grid = puzzle.grid();
    Options options = puzzle.options();
    Check check = options.hasClaims() ? Checker.check(grid, options, answers, watch) : null;
    List<Note> notes = new ArrayList<>(puzzle.notes());
    if (check != null && !check.unread().isEmpty()) {
      notes.add(new Note("unread-output", check.unread()));
    }
    return new Solution(answers, grid.rows(), grid.columns(), options.steps(), notes, check);
  }

  /** The answers alone, for checking several outputs against them. */
  public static Answers search(Puzzle puzzle, Watch watch) {
    Options options = puzzle.options();
    return Search.solve(puzzle.grid(), options.steps(), options.maxSteps(puzzle.grid()), watch);
  }

  /** Whether more time might have given another result. */
  public boolean outOfTime() {
    return (answers.outcome() instanceof Undecided undecided && undecided.outOfTime())
        || (check != null && check.outOfTime());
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
    if (check != null) {
      new CheckMembers(check).write(json.name("check"));
    }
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

package dumbo.api;

import com.google.gson.stream.JsonWriter;
import dumbo.check.Check;
import dumbo.check.HiddenCheck;
import dumbo.engine.Answers;
import dumbo.engine.Outcome.Never;
import dumbo.engine.Outcome.Synchronized;
import dumbo.engine.Outcome.Undecided;
import dumbo.request.Note;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Both answers, what they are the answers to, and the verdict on any claims.
 *
 * @param notes those on the grid and the options. The check has notes of its own.
 */
public record Solution(
    Answers answers, int rows, int columns, int steps, List<Note> notes, @Nullable Check check)
    implements Result {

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
    List<Note> all = new ArrayList<>(notes);
    all.addAll(check == null ? List.of() : check.notes());
    writeNotes(json, all);
    if (check != null) {
      new CheckMembers(check, HiddenCheck.of(check, answers.outcome())).write(json.name("check"));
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

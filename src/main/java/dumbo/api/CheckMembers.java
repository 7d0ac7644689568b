package dumbo.api;

import com.google.gson.stream.JsonWriter;
import dumbo.check.Check;
import dumbo.check.Check.States;
import dumbo.check.judge.Answer;
import dumbo.check.judge.Difference;
import dumbo.check.judge.Difference.Cell;
import dumbo.check.mistake.Mistake;
import dumbo.check.output.Part;
import dumbo.request.Option;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes a solution's member {@code check}, or the member {@code hidden} within it.
 *
 * @param hidden the same check with the answers hidden, or null if this is that form
 */
record CheckMembers(Check check, @Nullable Check hidden) implements Document {
  @Override
  public void writeMembers(JsonWriter json) throws IOException {
    json.name("verdict").value(check.verdict().label());
    for (Map.Entry<Part, Answer> answer : check.answers().entrySet()) {
      Part part = answer.getKey();
      json.name("part" + part.number());
      write(json, answer.getValue(), check.printed().get(part));
    }
    States states = check.states();
    if (states != null) {
      json.name("states").beginObject().name("verdict").value(states.verdict().label());
      if (states.compared() != null) {
        json.name("compared").value(states.compared());
      }
      if (states.firstWrong() != null) {
        write(json.name("firstWrong"), states.firstWrong());
      }
      json.endObject();
    }
    json.name("mistakes").beginArray();
    for (Mistake mistake : check.mistakes()) {
      json.beginObject();
      json.name("code").value(mistake.code());
      json.name("detail").value(mistake.detail());
      json.endObject();
    }
    json.endArray();
    if (!check.advice().isEmpty()) {
      json.name("advice").value(check.advice());
    }
    if (hidden == null) {
      Solution.writeNotes(json, check.notes());
    } else {
      new CheckMembers(hidden, null).write(json.name("hidden"));
    }
  }

  private static void write(JsonWriter json, Answer answer, @Nullable Long printed)
      throws IOException {
    json.beginObject();
    writeClaim(json.name("claimed"), answer.claimed());
    if (printed != null) {
      writeClaim(json.name("printed"), printed);
    }
    json.name("verdict").value(answer.verdict().label());
    if (answer.direction() != null) {
      boolean low = answer.direction() == Answer.Direction.TOO_LOW;
      json.name("direction").value(low ? "too-low" : "too-high");
    }
    json.endObject();
  }

  private static void writeClaim(JsonWriter json, long value) throws IOException {
    if (value == Option.NEVER) {
      json.value("never");
    } else {
      json.value(value);
    }
  }

  private static void write(JsonWriter json, Difference wrong) throws IOException {
    json.beginObject().name("step").value(wrong.step()).name("line").value(wrong.line());
    writePlace(json, wrong.cell());
    json.name("expected").value(wrong.expected()).name("found").value(wrong.found());
    if (wrong.before() != null) {
      json.name("before").value(wrong.before()).name("fedBy").beginArray();
      for (Cell neighbour : wrong.fedBy()) {
        writePlace(json.beginObject(), neighbour).endObject();
      }
      json.endArray();
    }
    writePlace(json.name("excerpt").beginObject(), wrong.excerpt().corner());
    writeRows(json.name("found"), wrong.excerpt().found());
    writeRows(json.name("expected"), wrong.excerpt().expected());
    json.endObject().endObject();
  }

  private static JsonWriter writePlace(JsonWriter json, Cell cell) throws IOException {
    return json.name("row").value(cell.row()).name("column").value(cell.column());
  }

  private static void writeRows(JsonWriter json, List<List<Integer>> rows) throws IOException {
    json.beginArray();
    for (List<Integer> row : rows) {
      json.beginArray();
      for (int energy : row) {
        json.value(energy);
      }
      json.endArray();
    }
    json.endArray();
  }
}

package dumbo.api;

import com.google.gson.stream.JsonWriter;
import dumbo.check.Check;
import dumbo.check.Check.Answer;
import dumbo.check.Check.Difference;
import dumbo.check.Check.Mistake;
import dumbo.check.Check.States;
import dumbo.request.Option;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A solution's member {@code check}. */
record CheckMembers(Check check) implements Document {
  @Override
  public void writeMembers(JsonWriter json) throws IOException {
    json.name("verdict").value(check.verdict().label());
    write(json, "part1", check.part1());
    write(json, "part2", check.part2());
    States states = check.states();
    if (states != null) {
      json.name("states").beginObject().name("verdict").value(states.verdict().label());
      json.name("compared").value(states.compared());
      if (states.firstWrong() != null) {
        write(json, states.firstWrong());
      }
      json.endObject();
    }
    json.name("mistakes").beginArray();
    for (Mistake mistake : check.mistakes()) {
      json.beginObject().name("code").value(mistake.code());
      json.name("detail").value(mistake.detail()).endObject();
    }
    json.endArray();
  }

  private static void write(JsonWriter json, String name, @Nullable Answer answer)
      throws IOException {
    if (answer != null) {
      json.name(name).beginObject().name("claimed");
      json.jsonValue(answer.claimed() == Option.NEVER ? "\"never\"" : "" + answer.claimed());
      json.name("verdict").value(answer.verdict().label()).endObject();
    }
  }

  private static void write(JsonWriter json, Difference wrong) throws IOException {
    int cell = wrong.cell();
    int columns = wrong.found().columns();
    json.name("firstWrong").beginObject();
    json.name("step").value(wrong.step()).name("line").value(wrong.line());
    json.name("row").value(cell / columns + 1L).name("column").value(cell % columns + 1L);
    json.name("expected").value(wrong.expected().energies()[cell]);
    json.name("found").value(wrong.found().energies()[cell]).endObject();
  }
}

package dumbo.lambda;

import com.google.gson.stream.JsonReader;
import dumbo.api.Refusal;
import dumbo.api.Result;
import dumbo.input.Json;
import dumbo.request.Options;
import java.io.IOException;

/** A direct call: an object with a member {@code grid}, and any options, in any order. */
final class DirectAdapter implements Adapter {
  /** Builds no tree, since a grid or a program's output can be far too large for one. */
  @Override
  public boolean recognises(Call call) {
    try {
      JsonReader json = Json.reader(call.payload);
      for (json.beginObject(); json.hasNext(); json.skipValue()) {
        if (json.nextName().equals("grid")) {
          return true;
        }
      }
      return false;
    } catch (IOException | IllegalStateException notAnObject) {
      return false;
    }
  }

  @Override
  public String answer(Call call) {
    Result result;
    try {
      result = Result.of(call.payload, new Options(), call.deadline);
    } catch (RuntimeException bug) {
      result = Refusal.internal(call.line.reportBug(bug));
    }
    call.line.write("direct", call.payload.length, result.summary());
    return result.toJson();
  }
}

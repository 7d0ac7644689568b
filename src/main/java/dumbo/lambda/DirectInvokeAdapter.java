package dumbo.lambda;

import com.google.gson.stream.JsonReader;
import dumbo.api.Refusal;
import dumbo.api.Result;
import dumbo.api.Solver;
import dumbo.input.Json;
import java.io.IOException;

/**
 * A direct invocation, whose payload is a JSON object with the member {@code grid} and any options,
 * in any order.
 */
final class DirectInvokeAdapter implements EventAdapter {
  /**
   * Streams through the payload instead of parsing it into a tree, because the tree of a large grid
   * or a program's output might not fit in the heap.
   */
  @Override
  public boolean recognises(Invocation invocation) {
    try {
      JsonReader json = Json.reader(invocation.payload);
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
  public String answer(Invocation invocation) {
    Result result;
    try {
      result = Solver.solve(invocation.payload, invocation.deadline);
    } catch (RuntimeException bug) {
      result = Refusal.internal(invocation.line.reportBug(bug));
    }
    invocation.line.write("direct", invocation.payload.length, result.summary());
    return result.toJson();
  }
}

package dumbo.api;

import com.google.gson.stream.JsonWriter;
import dumbo.request.Problem;
import dumbo.request.Problem.Code;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A problem as an RFC 9457 document. Only a bug's carries a {@code requestId}. */
public record Refusal(Problem problem, @Nullable String requestId) implements Result {
  /** The refusal of a caller's own fault. */
  public Refusal(Problem problem) {
    this(problem, null);
  }

  /** What the caller learns of a bug. */
  public static Refusal internal(String requestId) {
    String detail = "The solver has a bug. Please report it, with the request id and your input.";
    return new Refusal(new Problem(Code.INTERNAL, detail), requestId);
  }

  @Override
  public Summary summary() {
    return new Summary(problem.code().label());
  }

  @Override
  public void writeMembers(JsonWriter json) throws IOException {
    Code code = problem.code();
    json.name("status").value(code.status).name("title").value(code.title);
    json.name("code").value(code.label()).name("detail").value(problem.detail());
    if (problem.line() > 0) {
      json.name("line").value(problem.line()).name("column").value(problem.column());
    }
    for (Map.Entry<String, Object> fact : problem.facts().entrySet()) {
      json.name(fact.getKey());
      if (fact.getValue() instanceof Number number) {
        json.value(number);
      } else {
        json.value(fact.getValue().toString());
      }
    }
    if (requestId != null) {
      json.name("requestId").value(requestId);
    }
  }
}

package dumbo.lambda;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.stream.JsonWriter;
import dumbo.api.Document;
import dumbo.api.Summary;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/** The one line that a request or an upload logs, in CloudWatch's embedded metric format. */
final class LogLine implements Document {
  private static final String METRICS =
      """
      [{"Namespace":"DumboOctopus","Dimensions":[["way"]],\
      "Metrics":[{"Name":"durationMs","Unit":"Milliseconds"}]}]""";

  private final PrintStream log;
  private final String requestId;
  private final Map<String, String> extra = new LinkedHashMap<>();
  private long began = System.nanoTime();
  private String way = "";
  private int bytes;
  private Summary summary = new Summary("");

  /** Starts measuring the duration that the line will report. */
  LogLine(PrintStream log, String requestId) {
    this.log = log;
    this.requestId = requestId;
  }

  /**
   * Returns another line for the same invocation, for work that has already taken {@code nanos}.
   */
  LogLine forWorkOf(long nanos) {
    LogLine line = new LogLine(log, requestId);
    line.began -= nanos;
    return line;
  }

  LogLine with(String name, String value) {
    extra.put(name, value);
    return this;
  }

  /**
   * Adds an exception's class and stack trace, but not its message, which may quote the input.
   * Returns the request id.
   */
  String reportBug(Exception bug) {
    with("error", bug.getClass().getName() + " at " + Arrays.toString(bug.getStackTrace()));
    return requestId;
  }

  void write(String way, int bytes, Summary summary) {
    this.way = way;
    this.bytes = bytes;
    this.summary = summary;
    byte[] line = (toJson() + "\n").getBytes(UTF_8);
    log.write(line, 0, line.length);
    log.flush();
  }

  @Override
  public void writeMembers(JsonWriter json) throws IOException {
    json.name("requestId").value(requestId).name("way").value(way);
    json.name("outcome").value(summary.outcome()).name("bytes").value(bytes);
    if (summary.rows() > 0) {
      json.name("rows").value(summary.rows()).name("columns").value(summary.columns());
    }
    long micros = (System.nanoTime() - began) / 1000;
    json.name("durationMs").value(micros / 1000.0);
    for (Map.Entry<String, String> member : extra.entrySet()) {
      json.name(member.getKey()).value(member.getValue());
    }
    json.name("_aws").beginObject().name("Timestamp").value(System.currentTimeMillis());
    json.name("CloudWatchMetrics").jsonValue(METRICS).endObject();
  }
}

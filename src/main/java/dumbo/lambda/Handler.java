package dumbo.lambda;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import dumbo.api.Deadline;
import dumbo.api.Document;
import dumbo.api.Refusal;
import dumbo.api.Result;
import dumbo.request.Options;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The function's entry point, for HTTP events, S3 notifications and direct calls.
 *
 * <p>It takes a stream because one handler serves several kinds of event, and because the runtime's
 * own binding would triple the cold start. For the cold start too, the way to an HTTP answer uses
 * no lambda expression, and no S3 class is loaded before an S3 event comes.
 */
public final class Handler implements RequestStreamHandler {
  /** The time that the work leaves for sending its reply. */
  private static final long REPLY_MILLIS = 500;

  private final Map<String, String> environment;
  private final PrintStream log;
  private @Nullable S3Events s3Events;

  /** The handler as Lambda makes it. */
  public Handler() {
    this(System.getenv(), System.out);
  }

  /** A handler with other settings, or another log. */
  public Handler(Map<String, String> environment, PrintStream log) {
    this.environment = environment;
    this.log = log;
  }

  @Override
  public void handleRequest(InputStream input, OutputStream output, Context context)
      throws IOException {
    LogLine line = new LogLine(log, context.getAwsRequestId());
    Deadline deadline = Deadline.in(context.getRemainingTimeInMillis()).leaving(REPLY_MILLIS);
    byte[] bytes = input.readAllBytes();
    Event event = Event.read(bytes);
    Document reply;
    if (event.isDirect()) {
      reply = solve(bytes, deadline, line);
    } else if (event.isHttp()) {
      reply = HttpEvents.answer(event, deadline, line);
    } else if (event.isS3()) {
      reply = s3Events().answer(event, deadline, line);
    } else {
      line.write("unknown", bytes.length, "failed");
      throw new IllegalArgumentException(
          "Unknown event. This function accepts an API Gateway or Function URL request, an S3"
              + " notification, or a JSON object such as {\"grid\": [\"123\", \"456\", \"789\"]}.");
    }
    output.write(reply.toJson().getBytes(UTF_8));
  }

  private static Result solve(byte[] request, Deadline deadline, LogLine line) {
    Result result;
    try {
      result = Result.of(request, new Options(), deadline);
    } catch (RuntimeException bug) {
      result = Refusal.internal(line.reportBug(bug));
    }
    line.write("direct", request.length, result.summary());
    return result;
  }

  private synchronized S3Events s3Events() {
    if (s3Events == null) {
      s3Events = new S3Events(environment);
    }
    return s3Events;
  }
}

package dumbo.lambda;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import dumbo.api.Deadline;
import dumbo.api.Summary;
import dumbo.input.Json;
import dumbo.request.Problem;
import dumbo.request.Text;
import dumbo.upload.UploadScheduler;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The function's entry point. It hands each event to the adapter that recognises it.
 *
 * <p>It is a stream handler because it serves several event sources, and because the runtime's own
 * JSON binding would triple the cold start. To keep the cold start short, the code that answers an
 * HTTP request also uses no reflection and no lambda expression, and loads no S3 class.
 */
public final class Handler implements RequestStreamHandler {
  /** The time that is kept back for the reply. A cold function of 512 MB can need half of it. */
  private static final long REPLY_MILLIS = 1000;

  private final Map<String, String> environment;
  private final PrintStream log;
  private final LongSupplier clock;
  private @Nullable UploadScheduler uploads;

  /** The constructor that Lambda calls. */
  public Handler() {
    this(System.getenv(), System.out);
  }

  /** Makes a handler with other environment variables, or another stream for its log. */
  public Handler(Map<String, String> environment, PrintStream log) {
    this(environment, log, Deadline.SYSTEM_CLOCK);
  }

  Handler(Map<String, String> environment, PrintStream log, LongSupplier clock) {
    this.environment = environment;
    this.log = log;
    this.clock = clock;
  }

  @Override
  public void handleRequest(InputStream input, OutputStream output, Context context)
      throws IOException {
    long millis = context.getRemainingTimeInMillis();
    output.write(answer(input.readAllBytes(), context.getAwsRequestId(), millis).getBytes(UTF_8));
  }

  /** The reply to an event, within {@code millis}. The commands call this in Lambda's place. */
  public String answer(byte[] event, String requestId, long millis) throws IOException {
    Deadline deadline = Deadline.in(millis, clock).leaving(REPLY_MILLIS);
    Invocation invocation = new Invocation(event, deadline, new LogLine(log, requestId));
    // The adapters for S3 are made only when needed, so that an HTTP request does not load them.
    EventAdapter adapter = find(directAndHttpAdapters(), invocation);
    if (adapter == null) {
      adapter = find(s3Adapters(), invocation);
    }
    if (adapter != null) {
      return adapter.answer(invocation);
    }
    invocation.line.write("unknown", event.length, new Summary("failed"));
    Problem syntaxError = Json.syntaxError(new Text(event));
    if (syntaxError != null) {
      throw new IOException("The event cannot be read. " + syntaxError.detail());
    }
    throw new IOException(
        "Unknown event. This function accepts a request from API Gateway, a Function URL or a load"
            + " balancer; an S3 notification, EventBridge event or Batch Operations task; or a JSON"
            + " object such as {\"grid\": [\"123\", \"456\", \"789\"]}.");
  }

  private static List<EventAdapter> directAndHttpAdapters() {
    return List.of(
        new DirectInvokeAdapter(),
        new HttpApiAdapter(),
        new RestApiAdapter(),
        new LoadBalancerAdapter());
  }

  private synchronized List<EventAdapter> s3Adapters() {
    if (uploads == null) {
      uploads = new UploadScheduler(environment);
    }
    return List.of(
        new S3NotificationAdapter(uploads),
        new S3EventBridgeAdapter(uploads),
        new S3BatchAdapter(uploads));
  }

  private static @Nullable EventAdapter find(List<EventAdapter> adapters, Invocation invocation) {
    for (EventAdapter adapter : adapters) {
      if (adapter.recognises(invocation)) {
        return adapter;
      }
    }
    return null;
  }
}

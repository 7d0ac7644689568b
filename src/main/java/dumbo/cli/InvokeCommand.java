package dumbo.cli;

import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dumbo.input.Json;
import dumbo.lambda.Handler;
import dumbo.request.Problem;
import dumbo.request.Problem.Code;
import dumbo.request.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "invoke", description = "Run the handler on an event file and print its reply.")
final class InvokeCommand extends Subcommand {
  private static final int MAX_TIMEOUT_SECONDS = 900;

  @Parameters(
      paramLabel = "EVENT",
      arity = "0..1",
      description = "A JSON event; - or none for standard input.")
  String file = Console.STANDARD_INPUT;

  @Option(
      names = "--buckets",
      paramLabel = "DIR",
      description = "Use the folders in DIR as buckets, in place of S3.")
  @Nullable Path buckets;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "The function's timeout, 1 to 900 (default: 120).")
  int timeout = 120;

  @Override
  void run() throws IOException {
    if (timeout < 1 || timeout > MAX_TIMEOUT_SECONDS) {
      throw wrongUsage("--timeout must be from 1 to 900.");
    }
    Map<String, String> environment = new HashMap<>(console.environment());
    if (buckets != null) {
      if (!Files.isDirectory(buckets)) {
        throw wrongUsage("--buckets must name a folder.");
      }
      environment.put("LOCAL_BUCKETS", buckets.toAbsolutePath().toString());
      environment.remove("LOCAL_RESULTS");
      environment.merge("RESULTS_BUCKET", "results", (set, usual) -> set.isBlank() ? usual : set);
    }
    try {
      byte[] event = console.read(file);
      refuseOtherThanOneEvent(event);
      Handler handler = new Handler(environment, console.err());
      console.print(handler.answer(event, UUID.randomUUID().toString(), timeout * 1000L) + "\n");
    } catch (Problem problem) {
      refuse(file, problem.detail());
    }
  }

  /** Lambda sends one JSON value a call, so the handler does not look past the first. */
  private static void refuseOtherThanOneEvent(byte[] event) throws Problem {
    if (!new Text(event).head().startsWith("{")) {
      throw new Problem(
          Code.BAD_REQUEST,
          "An event is a JSON object. For a plain grid use solve, or put it in {\"grid\": \"...\"}.");
    }
    if (holdsMoreAfterTheFirstValue(event)) {
      throw new Problem(
          Code.BAD_REQUEST, "Found more after the first event. Give each its own file.");
    }
  }

  private static boolean holdsMoreAfterTheFirstValue(byte[] event) {
    JsonReader json = Json.reader(event);
    try {
      json.skipValue();
    } catch (IOException broken) {
      return false; // The handler says that the first is broken.
    }
    try {
      return json.peek() != JsonToken.END_DOCUMENT;
    } catch (IOException secondValue) {
      return true; // A strict reader throws at a second value.
    }
  }
}

package dumbo.cli;

import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dumbo.input.Json;
import dumbo.lambda.Handler;
import dumbo.local.LocalContext;
import dumbo.request.Problem;
import dumbo.request.Problem.Code;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "invoke", description = "Run the handler on an event file and print its reply.")
final class InvokeCommand implements Callable<Integer> {
  private static final int MAX_TIMEOUT_SECONDS = 900;

  private final Console console;

  @SuppressWarnings("NullAway.Init") // Set by picocli.
  @Spec
  CommandSpec command;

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

  InvokeCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    if (timeout < 1 || timeout > MAX_TIMEOUT_SECONDS) {
      throw new ParameterException(command.commandLine(), "--timeout must be from 1 to 900.");
    }
    Map<String, String> environment = new HashMap<>(console.environment());
    if (buckets != null) {
      if (!Files.isDirectory(buckets)) {
        throw new ParameterException(command.commandLine(), "--buckets must name a folder.");
      }
      environment.put("LOCAL_BUCKETS", buckets.toAbsolutePath().toString());
      environment.remove("LOCAL_RESULTS");
      environment.merge("RESULTS_BUCKET", "results", (set, usual) -> set.isBlank() ? usual : set);
    }
    byte[] event;
    try {
      event = console.read(file);
      refuseSecondEvent(event);
    } catch (Problem problem) {
      console.tell(file + ": " + problem.detail());
      return Main.REFUSED;
    }
    String reply = new LocalContext(timeout).call(new Handler(environment, console.err()), event);
    console.out().write(reply + "\n");
    console.out().flush();
    return Main.ANSWERED;
  }

  /** Lambda sends one JSON value a call, so the handler does not look past the first. */
  private static void refuseSecondEvent(byte[] event) throws Problem {
    JsonReader json = Json.reader(event);
    boolean more = false;
    try {
      json.skipValue();
      more = true; // A strict reader throws if there is.
      more = json.peek() != JsonToken.END_DOCUMENT;
    } catch (IOException broken) {
      // If the first is broken, the handler says so.
    }
    if (more) {
      throw new Problem(
          Code.BAD_REQUEST, "Found more after the first event. Give each its own file.");
    }
  }
}

package dumbo.cli;

import dumbo.lambda.Handler;
import dumbo.local.LocalContext;
import dumbo.request.Problem;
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
    } catch (Problem problem) {
      console.tell(file + ": " + problem.detail());
      return Main.REFUSED;
    }
    String reply = new LocalContext(timeout).call(new Handler(environment, console.err()), event);
    console.out().write(reply + "\n");
    console.out().flush();
    return Main.ANSWERED;
  }
}

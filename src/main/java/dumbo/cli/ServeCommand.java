package dumbo.cli;

import dumbo.lambda.Handler;
import dumbo.local.Gateway;
import dumbo.request.Quote;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(name = "serve", description = "Serve the page and the HTTP routes on 127.0.0.1.")
final class ServeCommand implements Callable<Integer> {
  private final Console console;

  @SuppressWarnings("NullAway.Init") // Set by picocli.
  @Spec
  CommandSpec command;

  @Option(names = "--port", paramLabel = "N", description = "0 picks a free one (default: 8080).")
  int port = 8080;

  @Option(
      names = "--allow-origin",
      paramLabel = "ORIGIN",
      split = ",",
      description = "Let pages from ORIGIN, such as https://example.org, read the replies.")
  String[] origins = {};

  ServeCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (port < 0 || port > 0xFFFF) {
      throw new ParameterException(command.commandLine(), "--port must be from 0 to 65535.");
    }
    for (String origin : origins) {
      if (!origin.matches("\\*|https?://[a-z0-9._:\\[\\]-]+")) {
        throw new ParameterException(
            command.commandLine(),
            "--allow-origin takes * or an origin such as https://example.org, in lower case and"
                + " with no / at its end, but found "
                + Quote.of(origin)
                + ".");
      }
    }
    Handler handler = new Handler(console.environment(), console.err());
    try (Gateway gateway = new Gateway(handler, port, origins)) {
      console.out().write(gateway.url() + "\n");
      console.out().flush();
      Thread.currentThread().join(); // Until the process is stopped.
    }
    return Main.ANSWERED;
  }
}

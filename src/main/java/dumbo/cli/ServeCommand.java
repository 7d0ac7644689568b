package dumbo.cli;

import dumbo.lambda.Handler;
import dumbo.local.Gateway;
import dumbo.request.Quote;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "serve", description = "Serve the page and the HTTP routes on 127.0.0.1.")
final class ServeCommand extends Subcommand {

  @Option(names = "--port", paramLabel = "N", description = "0 picks a free one (default: 8080).")
  int port = 8080;

  @Option(
      names = "--allow-origin",
      paramLabel = "ORIGIN",
      split = ",",
      description = "Let pages from ORIGIN, such as https://example.org, read the replies.")
  String[] origins = {};

  @Override
  void run() throws IOException, InterruptedException {
    if (port < 0 || port > 0xFFFF) {
      throw wrongUsage("--port must be from 0 to 65535.");
    }
    for (String origin : origins) {
      if (!origin.matches("\\*|https?://[a-z0-9._:\\[\\]-]+")) {
        throw wrongUsage(
            "--allow-origin takes * or an origin such as https://example.org, in lower case and with no / at its end, but found "
                + Quote.of(origin)
                + ".");
      }
    }
    Handler handler = new Handler(console.environment(), console.err());
    try (Gateway gateway = new Gateway(handler, port, origins)) {
      console.print(gateway.url() + "\n");
      Thread.currentThread().join(); // Until the process is stopped.
    }
  }
}

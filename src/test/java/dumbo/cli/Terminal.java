package dumbo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dumbo.Examples;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FilterWriter;
import java.io.IOException;
import java.io.PrintStream;
import java.io.StringWriter;
import java.io.Writer;
import java.util.Arrays;
import java.util.Map;

/** A console that keeps what a command writes. */
final class Terminal {
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();
  Writer out = new StringWriter();
  String in = "";
  Map<String, String> environment = Map.of();
  boolean interactive;

  Console console() {
    return new Console(
        new ByteArrayInputStream(Examples.bytes(in)),
        out,
        new PrintStream(err, true, UTF_8),
        environment,
        interactive,
        interactive);
  }

  /** Lets every later write of a result fail with this message. */
  void failWrites(String fault) {
    out =
        new FilterWriter(Writer.nullWriter()) {
          @Override
          public void write(String text, int start, int length) throws IOException {
            throw new IOException(fault);
          }

          @Override
          public void write(int c) throws IOException {
            throw new IOException(fault);
          }
        };
  }

  int run(Object... args) {
    return Main.run(console(), Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
  }

  String out() {
    return out.toString();
  }

  String err() {
    return err.toString(UTF_8);
  }
}

package dumbo.bench;

import com.google.gson.JsonObject;
import dumbo.Examples;
import dumbo.check.Checking;
import dumbo.e2e.Artifact;
import dumbo.e2e.Tool;
import dumbo.engine.grid.Grid;
import dumbo.lambda.Handler;
import dumbo.local.LocalContext;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;

/** The time of a warm call that checks an output: 101 states of 10x10, or megabytes of text. */
public final class Checks {
  private static final int GRIDS = 200;

  private Checks() {}

  public static void main(String[] args) throws Exception {
    if (args.length == 1) {
      if (args[0].contains("%")) {
        measureText(args[0]);
      } else {
        measure(args[0]);
      }
      return;
    }
    // A right program; a known mistake; a bug whose kind must be told; and three kinds of text.
    for (String what :
        List.of("none", "one-gain-a-wave", "feeds-twice", "%2$d", "Step %d: %d flashes", "%3$s")) {
      List<String> classes = List.of("-cp", System.getProperty("java.class.path"));
      System.out.print(
          Tool.run(Tool.JAVA, Artifact.LAMBDA_FLAGS, classes, Checks.class.getName(), what));
    }
  }

  /** Checks 4 MB of lines in this format, which is given each step, a count and 100 cells. */
  private static void measureText(String format) throws Exception {
    StringBuilder text = new StringBuilder();
    Random random = new Random(2021);
    for (int step = 1; text.length() < 4_000_000; step++) {
      String cells =
          random
              .ints(100, 0, 50)
              .mapToObj(n -> "xyrcn".charAt(n / 10) + "=" + n % 10)
              .collect(Collectors.joining(" "));
      text.append(format.formatted(step, step * 37 % 61, cells)).append('\n');
    }
    JsonObject request = new JsonObject();
    request.addProperty("grid", Examples.LARGE);
    request.addProperty("output", text + "Part 1: 1656\nPart 2: 195\n");
    byte[] event = Examples.bytes(request.toString());
    Handler handler = new Handler(Map.of(), new PrintStream(OutputStream.nullOutputStream()));
    List<Long> nanos = new ArrayList<>();
    for (int i = 0; i < 14; i++) {
      long began = System.nanoTime();
      String reply = new LocalContext(900).call(handler, event);
      nanos.add(System.nanoTime() - began);
      if (!reply.contains("\"check\":{\"verdict\":\"right\"")) {
        throw new AssertionError(reply);
      }
    }
    long median = nanos.stream().skip(5).sorted().toList().get(4);
    System.out.printf("lines of '%s': %.1f MB a second%n", format, text.length() * 1e3 / median);
  }

  private static void measure(String mistake) throws Exception {
    Handler handler = new Handler(Map.of(), new PrintStream(OutputStream.nullOutputStream()));
    Random random = new Random(2021);
    List<Long> nanos = new ArrayList<>();
    for (int i = 0; i < GRIDS; i++) {
      Grid grid = Examples.random(random, 10, 10, 1, 8);
      JsonObject request = new JsonObject();
      request.addProperty("grid", Examples.text(grid));
      request.addProperty("output", Checking.printedRun(grid, mistake));
      byte[] event = Examples.bytes(request.toString());
      long began = System.nanoTime();
      String reply = new LocalContext(900).call(handler, event);
      nanos.add(System.nanoTime() - began);
      if (!reply.contains("\"compared\"")) {
        throw new AssertionError(reply);
      }
    }
    List<Long> warm = nanos.stream().skip(GRIDS / 2).sorted().toList();
    System.out.printf(
        "%s: median %.1f ms, slowest %.1f ms%n",
        mistake, warm.get(warm.size() / 2) / 1e6, warm.get(warm.size() - 1) / 1e6);
  }
}

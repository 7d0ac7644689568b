package dumbo.bench;

import com.google.gson.JsonObject;
import dumbo.Examples;
import dumbo.e2e.Artifact;
import dumbo.e2e.Tool;
import dumbo.engine.grid.Grid;
import dumbo.lambda.Handler;
import dumbo.local.LocalContext;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** What the island proof costs a whole call, where it succeeds and where it fails. */
public final class Verdicts {
  private static final int MAX_STEPS = 2000;

  private Verdicts() {}

  public static void main(String[] args) throws Exception {
    if (args.length == 2) {
      measure(Integer.parseInt(args[0]), Boolean.parseBoolean(args[1]));
      return;
    }
    for (int side : new int[] {300, 1000, 2000, 4096}) {
      fork(side, true);
    }
    fork(300, false);
  }

  private static void fork(int side, boolean settles) throws Exception {
    List<String> classes = List.of("-Xmx256m", "-cp", System.getProperty("java.class.path"));
    System.out.print(
        Tool.run(
            Tool.JAVA, Artifact.LAMBDA_FLAGS, classes, Verdicts.class.getName(), side, settles));
  }

  /** Grids of the digits 0 to 9 settle. Those of 1 to 8 take all the steps they are given. */
  private static void measure(int side, boolean settles) throws IOException {
    Handler handler = new Handler(Map.of(), new PrintStream(OutputStream.nullOutputStream()));
    Random random = new Random(2021);
    int grids = side <= 1000 ? 9 : 3;
    double[] plain = new double[grids];
    double[] call = new double[grids];
    int[] digits = new int[grids];
    for (int i = 0; i < grids; i++) {
      Grid grid = Examples.random(random, side, side, settles ? 0 : 1, settles ? 9 : 8);
      Plain baseline = new Plain(grid);
      byte[] event = Speed.event(grid, MAX_STEPS);
      double began = cpuSeconds();
      long part1 = baseline.solve(settles ? 100 : MAX_STEPS).part1();
      plain[i] = cpuSeconds() - began;
      JsonObject reply = Examples.json(new LocalContext(900).call(handler, event));
      call[i] = cpuSeconds() - began - plain[i];
      if (reply.get("part1").getAsLong() != part1 || reply.has("cycle") != settles) {
        throw new AssertionError(reply);
      }
      digits[i] = settles ? reply.getAsJsonObject("cycle").get("length").toString().length() : 0;
    }
    Arrays.sort(plain);
    Arrays.sort(call);
    Arrays.sort(digits);
    int median = grids / 2;
    System.out.printf(
        "%dx%d, %s: plain %.3f s, call %.3f s (at most %.3f s), %.2f times as long%n",
        side,
        side,
        settles ? "a length of " + digits[median] + " digits" : "undecided",
        plain[median],
        call[median],
        call[grids - 1],
        call[median] / plain[median]);
  }

  /** The processor time of this process, which includes its collector and its compiler. */
  static double cpuSeconds() {
    var system =
        (com.sun.management.OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
    return system.getProcessCpuTime() / 1e9;
  }
}

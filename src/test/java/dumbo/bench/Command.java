package dumbo.bench;

import dumbo.api.Solver;
import dumbo.e2e.Tool;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** A whole {@code solve} command, beside a bare {@code main} that only calls the solver. */
public final class Command {
  private static final int ROUNDS = 31;
  private static final String GRID = "events/buckets/uploads/example.txt";

  /** The baseline. */
  public static final class Bare {
    private Bare() {}

    public static void main(String[] args) throws IOException {
      byte[] grid = Files.readAllBytes(Path.of(args[0]));
      System.out.println(Solver.solve(grid, step -> false).toJson());
    }
  }

  private Command() {}

  public static void main(String[] args) throws Exception {
    String classPath =
        "target/dumbo-octopus.jar" + File.pathSeparator + "target/bench/test-classes";
    List<List<String>> commands =
        List.of(
            List.of(Tool.JAVA, "-cp", classPath, Bare.class.getName(), GRID),
            List.of(Tool.JAVA, "-jar", "target/dumbo-octopus.jar", "solve", GRID));
    double[][] cpu = new double[commands.size()][ROUNDS];
    double[][] wall = new double[commands.size()][ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
      for (int i = 0; i < commands.size(); i++) {
        Map<String, String> format = Map.of("TIMEFORMAT", "%3R %3U %3S", "LC_ALL", "C");
        Tool run = new Tool(format, "bash", "-c", "time \"$@\"", "bash", commands.get(i)).finish(0);
        if (!run.out().contains("1656")) {
          throw new AssertionError(run.out());
        }
        double[] seconds =
            Arrays.stream(run.err().strip().split(" ")).mapToDouble(Double::parseDouble).toArray();
        wall[i][round] = seconds[0];
        cpu[i][round] = seconds[1] + seconds[2];
      }
    }
    for (int i = 0; i < commands.size(); i++) {
      System.out.printf(
          "%s: CPU %.0f ms, wall time %.0f ms%n",
          i == 0 ? "bare main" : "solve", medianMillis(cpu[i]), medianMillis(wall[i]));
    }
  }

  private static double medianMillis(double[] seconds) {
    return Arrays.stream(seconds).sorted().toArray()[seconds.length / 2] * 1000;
  }
}

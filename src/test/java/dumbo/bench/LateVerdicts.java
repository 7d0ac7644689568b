package dumbo.bench;

import dumbo.Examples;
import dumbo.e2e.Artifact;
import dumbo.e2e.Tool;
import dumbo.engine.Outcome;
import dumbo.engine.Search;
import dumbo.engine.grid.Grid;
import dumbo.request.Options;
import java.util.List;
import java.util.Random;

/**
 * How many large grids of the puzzle's digits, 1 to 8, get a verdict in an upload's time. Such a
 * grid takes thousands of steps to settle, so here the engine's speed changes the answer.
 */
public final class LateVerdicts {
  private static final int GRIDS = 12;

  /** The template's default for UploadTimeout. */
  private static final int CPU_SECONDS = 120;

  private LateVerdicts() {}

  public static void main(String[] args) throws Exception {
    if (args.length == 2) {
      measure(Integer.parseInt(args[0]), Integer.parseInt(args[1]));
      return;
    }
    for (int side : new int[] {500, 1000}) {
      int decided = 0;
      for (int seed = 1; seed <= GRIDS; seed++) {
        String line = inNewJvm(side, seed);
        System.out.print(line);
        if (!line.contains("Undecided")) {
          decided++;
        }
      }
      System.out.printf("%dx%d: %d of %d decided%n", side, side, decided, GRIDS);
    }
  }

  private static String inNewJvm(int side, int seed) throws Exception {
    List<String> classes = List.of("-Xmx256m", "-cp", System.getProperty("java.class.path"));
    return Tool.run(
        Tool.JAVA, Artifact.LAMBDA_FLAGS, classes, LateVerdicts.class.getName(), side, seed);
  }

  private static void measure(int side, int seed) {
    Grid grid = Examples.random(new Random(seed), side, side, 1, 8);
    Options defaults = new Options();
    Outcome outcome =
        Search.solve(
                grid,
                defaults.steps(),
                defaults.maxSteps(grid),
                step -> Verdicts.cpuSeconds() >= CPU_SECONDS)
            .outcome();
    System.out.printf(
        "%dx%d, seed %d: %.1f s, %s%n", side, side, seed, Verdicts.cpuSeconds(), outcome);
  }
}

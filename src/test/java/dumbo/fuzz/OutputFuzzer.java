package dumbo.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dumbo.Examples;
import dumbo.api.Solution;
import dumbo.api.Solver;
import dumbo.check.Check;
import dumbo.check.Checking;
import dumbo.check.judge.Verdict;
import dumbo.engine.SolvedGrid;
import dumbo.input.Puzzle;
import dumbo.request.Options;
import dumbo.request.Text;
import java.util.List;
import java.util.stream.Stream;

/** A Jazzer target: any bytes, as a program's output, give a verdict that can be shown. */
public final class OutputFuzzer {
  /**
   * Tiny grids, so that random bytes often make a state. Each is solved once, and part 1 counts few
   * steps, so that simulating the known mistakes takes little of the time.
   */
  private static final List<SolvedGrid> GRIDS =
      Stream.of(Examples.SMALL, "7", "192 374", "82 31", "253 660 082")
          .map(text -> new SolvedGrid(Examples.grid(text), 5, 1000, step -> false, step -> false))
          .toList();

  private OutputFuzzer() {}

  public static void fuzzerTestOneInput(byte[] output) {
    SolvedGrid solved = GRIDS.get(output.length % GRIDS.size());
    Options claims = new Options().withOutput(new Text(output));
    Solution solution =
        Solver.check(new Puzzle(solved.grid(), claims, List.of()), solved, step -> false);
    Check check = solution.check();
    String unread = Checking.unread(check);
    boolean holds =
        solution.toJson().contains("\"check\":{\"verdict\"")
            && unread.chars().noneMatch(Character::isISOControl)
            && (check.verdict() != Verdict.UNKNOWN || !unread.isEmpty())
            && (check.verdict() == Verdict.WRONG || check.mistakes().isEmpty());
    if (!holds) {
      throw new AssertionError(check + " for " + new String(output, UTF_8));
    }
  }
}

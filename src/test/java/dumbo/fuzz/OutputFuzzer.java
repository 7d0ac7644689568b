package dumbo.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import dumbo.api.Solution;
import dumbo.check.Check;
import dumbo.input.Puzzle;
import dumbo.request.Options;
import dumbo.request.Text;
import java.util.List;

/** A Jazzer target: any bytes, as a program's output, give a verdict that can be shown. */
public final class OutputFuzzer {
  private static final List<String> GRIDS = List.of(Examples.SMALL, "7", "192 374");

  private OutputFuzzer() {}

  public static void fuzzerTestOneInput(byte[] output) {
    for (String grid : GRIDS) {
      Options claims = new Options().withOutput(new Text(output));
      Solution solution =
          Solution.of(new Puzzle(Examples.grid(grid), claims, List.of()), step -> false);
      Check check = solution.check();
      assertThat(Examples.json(solution.toJson()).has("check")).isTrue();
      assertThat(check.unread()).hasSizeLessThan(400).doesNotContainPattern("\\p{Cntrl}");
      if (check.verdict() == Check.Verdict.UNKNOWN) {
        assertThat(check.unread()).isNotEmpty();
      }
      if (check.verdict() != Check.Verdict.WRONG) {
        assertThat(check.mistakes()).isEmpty();
      }
    }
  }
}

package dumbo.check;

import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import dumbo.check.judge.Verdict;
import dumbo.engine.grid.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Right and mistaken runs, printed in seeded random styles. */
@Tag("slow")
class StylesTest {
  private static final int RUNS = Integer.getInteger("runs", 150);

  private final Random random = new Random(Long.parseLong(Examples.SEED));

  private Grid grid() {
    int least = random.nextInt(2);
    return random.nextInt(4) > 0
        ? Examples.random(random, 10, 10, least, 9 - least)
        : Examples.random(random, random.nextInt(5, 13), random.nextInt(5, 13), 0, 9);
  }

  @Test
  void aRightProgramIsNeverCalledWrongAndMostlyRight() {
    int right = 0;
    for (int run = 0; run < RUNS; run++) {
      Grid grid = grid();
      Style style = Style.random(random);
      Check check = Checking.check(grid, style.print(new Program(grid, "", 400)));
      assertThat(check.verdict())
          .as("%s on %s: %s", style, grid, check)
          .isNotEqualTo(Verdict.WRONG);
      assertThat(check.mistakes()).isEmpty();
      right += check.verdict() == Verdict.RIGHT ? 1 : 0;
    }
    assertThat(right).isGreaterThan(RUNS * 90 / 100);
  }

  @Test
  void aMistakenProgramIsNeverCalledRightNorGivenAnothersName() {
    List<String> mistakes = new ArrayList<>(Program.RULE_MISTAKES);
    mistakes.addAll(List.of("recharged", "feeds-twice"));
    int named = 0;
    for (int run = 0; run < RUNS; run++) {
      Grid grid = grid();
      Style style = Style.random(random);
      String mistake = mistakes.get(run % mistakes.size());
      Program program = new Program(grid, mistake, 400);
      while (Arrays.deepEquals(program.states.get(91), new Program(grid, "", 91).states.get(91))) {
        grid = grid(); // On that one the mistake may not show.
        program = new Program(grid, mistake, 400);
      }
      Check check = Checking.check(grid, style.print(program));
      String about = mistake + " in " + style + " on " + grid + ": " + check;
      assertThat(check.verdict()).as(about).isNotEqualTo(Verdict.RIGHT);
      String kind = mistake.equals("feeds-twice") ? "wrong-neighbours" : mistake;
      // A number alone may fit a second mistake, and two mistakes may happen to give the same run.
      for (String code : check.states() == null ? List.<String>of() : Checking.codes(check)) {
        assertThat(code.equals(kind) || totalWith(grid, code) == totalWith(grid, mistake))
            .as(about)
            .isTrue();
      }
      named += Checking.codes(check).equals(List.of(kind)) ? 1 : 0;
      boolean everyStep = style.stride() == 1 && !style.pictures();
      if (everyStep && check.states() != null && check.states().firstWrong() != null) {
        assertThat(check.states().firstWrong().step())
            .as(about)
            .isEqualTo(firstWrong(grid, program));
      }
    }
    assertThat(named).isGreaterThan(RUNS * 75 / 100);
  }

  private static int totalWith(Grid grid, String mistake) {
    return new Program(grid, mistake, 100).totals.get(100);
  }

  private static int firstWrong(Grid grid, Program program) {
    List<int[][]> right = new Program(grid, "", 100).states;
    int step = 0;
    while (Arrays.deepEquals(right.get(step), program.states.get(step))) {
      step++;
    }
    return step;
  }
}

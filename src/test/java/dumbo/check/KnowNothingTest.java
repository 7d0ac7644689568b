package dumbo.check;

import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import dumbo.check.judge.Answer;
import dumbo.check.output.Part;
import dumbo.engine.Outcome;
import dumbo.engine.grid.Grid;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * A program that steps rightly but never looks for part 2. It prints long logs of steps, counts and
 * totals, in which some number is bound to be the answer.
 */
@Tag("slow")
class KnowNothingTest {
  private static final int RUNS = Integer.getInteger("runs", 100);

  /** A few numbers alone may well be meant as answers. */
  private static final int SHORTEST_LOG = 20;

  /** Each is given the step, its flashes and the total so far. */
  private static final List<String> LINES =
      List.of(
          "flash at step %d%n",
          "busy at %d%n",
          "%d%n",
          "%d, ",
          "%d %d%n",
          "%d%n%3$d%n",
          "%d%n%d%n%d%n",
          "%d;%d;%d%n",
          "step %d: %d flashes%n",
          "Schritt %d: %d Blitze, zusammen %d%n",
          "total %3$d after %1$d%n",
          "test round %d%n",
          "progress %d%n",
          "%3$d%n");

  private final Random random = new Random(Long.parseLong(Examples.SEED));

  @Test
  void itNeverEarnsPart2AndIsNeverShownIt() {
    for (int run = 0; run < RUNS; ) {
      Grid grid = Examples.random(random, 10, 10, 1, 8);
      Program program = new Program(grid, "", 900);
      if (program.part2 < 150 || program.part2 > 500) {
        continue; // Only these are like a real puzzle's.
      }
      String line = LINES.get(run++ % LINES.size());
      String part1 = random.nextBoolean() ? "Part 1: " + program.totals.get(100) + "\n" : "";
      String log = log(program, line);
      Check check = Checking.check(grid, random.nextBoolean() ? part1 + log : log + "\n" + part1);
      Check hidden = HiddenCheck.of(check, new Outcome.Synchronized(program.part2));
      String about = line + " on " + grid + ": " + check;

      Answer part2 = hidden.answers().get(Part.TWO);
      assertThat(Answer.isRight(part2)).as(about).isFalse();
      assertThat(Answer.isWrong(part2)).as(about).isFalse();
      // A line's number may be any by chance.
      String words = (Checking.answers(hidden) + hidden.notes()).replaceAll("line \\d+", "");
      assertThat(Pattern.compile("\\d+").matcher(words).results())
          .as(about)
          .noneMatch(number -> number.group().equals(String.valueOf(program.part2)));
    }
  }

  /** A line for each of some steps, up to a limit that lies past part 2. */
  private String log(Program program, String line) {
    int leastFlashes = List.of(0, 1, 1, 10, 30).get(random.nextInt(5));
    int stride = List.of(1, 1, 1, 2, 5).get(random.nextInt(5));
    IntPredicate isLogged = step -> step % stride == 0 && program.flashes(step) >= leastFlashes;
    int limit = random.nextInt(program.part2 + 30, 900);
    int[] steps = IntStream.rangeClosed(1, limit).filter(isLogged).toArray();
    if (steps.length < SHORTEST_LOG) {
      return log(program, line);
    }
    StringBuilder log = new StringBuilder();
    for (int step : steps) {
      log.append(line.formatted(step, program.flashes(step), program.totals.get(step)));
    }
    return log.toString();
  }
}

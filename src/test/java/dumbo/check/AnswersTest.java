package dumbo.check;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import dumbo.check.judge.Verdict;
import dumbo.check.output.Part;
import dumbo.engine.grid.Grid;
import dumbo.request.Option;
import dumbo.request.Options;
import dumbo.request.Problem;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnswersTest {
  private static final Grid EXAMPLE = Examples.grid(Examples.LARGE);

  /** In the tables, ~ is a line break. An answer is its value and + - or ? for its verdict. */
  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '§',
      textBlock =
          """
          Part 1: 1,656~PART II: 195                          => 1656+ 195+
          part 2 in 31 ms: 195~part 1 in 2ms: 1656            => 1656+ 195+
          Day11: Part1: Flashes after 100 steps: 1656         => 1656+ none
          Part one = 1656 (0.0042s) | Part two = 195 (12 µs)  => 1656+ 195+
          2021-12-11 06:00:01 [main] p1=1656 p2=195           => 1656+ 195+
          Solution 1: 1656~Solution 2: 195                    => 1656+ 195+
          Part A: 1656.0~Part B: step 195                     => 1656+ 195+
          {"part_1": 1656, "part_2": 195}                     => 1656+ 195+
          Part 1~1656~Part 2~195                              => 1656+ 195+
          == Part 1 ==~Answer: 1656~Time: 12~== Part 2 ==~Answer: 195~Time: 30 => 1656+ 195+
          Part 1: 1656~Part 1 took 12~Part 1 time: 0:00:01    => 1656+ none
          Part 2: all 100 flash in step 195                   => none 195+
          1656~195                                            => 1656+ 195+
          195~1656                                            => 1656+ 195+
          (1656, 195)                                         => 1656+ 195+
          answer = 1656~answer = 195~Done in 12 ms            => 1656+ 195+
          Day 11: 1656~Day 11: 195                            => 1656+ 195+
          The answer is 1656                                  => 1656+ none
          195                                                 => none 195+
          flashes after 10 steps: 204~flashes after 100 steps: 1656 => 1656+ none
          0~35~80~96~1656                                     => 1656+ none
          Part 1: 1317 (expected 1656)                        => 1317? none
          Part 1~1317~Part 2~95                               => 1317- 95-
          1317                                                => 1317- none
          1656 194                                            => 1656+ 194-
          flashes: 1656~flashes: 95                           => 1656+ 95-
          Part 2: never                                       => none never-
          First step in which all flash: 95                   => none 95-
          Part 1 after 10 steps: 204                          => 204- none
          Total flashes: 3125                                 => none none
          Part 1: 1 656                                       => none none
          Part 1: 1.656                                       => none none
          Part 1:-1656~Part 2-195                             => 1656+ 195+
          Part 1: 1700n~Part 2: the 200th step                => 1700- 200-
          Part 1: 1656~Part 2: 194 or 195 or 196              => 1656+ 196?
          Part 1~1656 (elapsed: 201.2µs)                      => 1656+ none
          $ python3 part1.py 100~1656                         => 1656+ none
          Steps: 100~Flashes: 1656                            => 1656+ none
          In 100 steps there were a total of 1700 flashes.~Part 2: 195 => 1700- 195+
          flashes after 97 steps: 1~flashes after 98 steps: 1~flashes after 99 steps: 2~flashes after 100 steps: 13 => none none
          Total flashes after 100 steps: 1656~194             => 1656+ 194-
          1700 flashes~All octopuses flashed on step 195      => 1700- 195+
          Step 100: 1700 flashes~Step 195: all flashed        => 1700- 195+
          Part 1: 1656~Step: 200                              => 1656+ 200?
          Part 2: index 194 (step 195)                        => none 195+
          100~1656                                            => 1656+ none
          Part 1: 1656~Everyone flashed at 200                => 1656+ 200-
          Part 1: 1656~Part 2: searching up to 1000 steps~Synchronized at step 195 => 1656+ 195+
          1656 (part 1), 195 (part 2)                         => 1656+ 195+
          Solution 11: 1656                                   => 1656+ none
          test result: ok. 2 passed; 0 failed~1656~195        => 1656+ 195+
          195~3125                                            => none 195+
          3125~195                                            => 3125- 195+
          flashes at 100: 1623~All zero at 194                => 1623- 194-
          Part 2: 194~limit 195                               => none 194?
          1700~1656                                           => 1700? none
          part1: { total: 1656, steps: 100 }~part2: { total: 3125, step: 195 } => 1656+ 3125?
          ALL FLASHED AT STEP 195!~ALL FLASHED AT STEP 205!~ALL FLASHED AT STEP 215! => none 195+
          After 10 steps, there have been a total of 204 flashes.~Part 2: 195 => none 195+
          import sys~flashes = 0~steps = 100~for step in range(steps):~  flashes += 1 => none none
          Part 1: 1656~Step 201: 100 flashes                  => 1656+ 201?
          Flashes after 100 steps: 13                         => 13- none
          1690 octopuses flashed in 100 steps~All flashed at step 195 => 1690- 195+
          196                                                 => none 196-
          Part 1: １６５６                                     => 1656+ none
          CS 240 homework~Part 1: 1656                        => 1656+ 240?
          rows: 10~columns: 10~Done in 12 ms                  => none none
          Traceback (most recent call last):~  File "a.py", line 3, in part1~IndexError: 10 => none none
          """)
  void answersAreReadAsPeoplePrintThem(String output, String answers) {
    Check check = Checking.check(EXAMPLE, output.replace('~', '\n'));
    assertThat(Checking.answers(check)).isEqualTo(answers);
    assertThat(check.verdict() == Verdict.UNKNOWN)
        .as("%s", check)
        .isEqualTo(!answers.matches(".*-( .*)?") && !answers.matches("[^?]*\\+[^?]*"));
    assertThat(check.verdict() != Verdict.UNKNOWN || !Checking.unread(check).isEmpty()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          1656~195~1683~never                     => 1683+ never+
          Part 1: 1656~Part 1: 1683               => 1683+ none
          Part 1: 1683~Part 1: 1656               => 1683+ none
          Part 1: 1656~Part 1: 1700               => 1700- none
          Part 1: 1683~Part 1: 1700               => 1700? none
          Part 1: 1683~Part 2: -1                 => 1683+ -1?
          Part 1: 1643 (demo)~Part 1: 1683 (real)  => 1683+ none
          Part 1: 1656~Part 2: 195~Part 1: 1683   => 1683+ none
          204~1656~1683                           => 1683+ none
          1683~204                                => 1683+ 204-
          Part 2: 1000                            => none 1000-
          """)
  void theExampleMayBeAnsweredTooAndPartTwoMayBeNever(String output, String answers) {
    Check check = Checking.check(Examples.grid(Examples.NEVER), output.replace('~', '\n'));
    assertThat(Checking.answers(check)).isEqualTo(answers);
  }

  @ParameterizedTest
  @CsvSource({
    "1317, , no-diagonals",
    "1623, , neighbour-missing",
    "1234, 29, wraps-around",
    "1550, 86, negative-index",
    "1584, , empty-slice",
    "1273, 44, rows-leak",
    "0, 44, rows-leak",
    "1557, , neighbour-missing first-edge-skipped",
    "1542, , last-edge-skipped",
    "1971, , flashes-at-nine",
    "1551, , no-cascade",
    "1710, , one-gain-a-wave",
    ", 29, wraps-around",
    "1643, , steps-off-by-one",
    "1705, 195, steps-off-by-one",
    "3125, , total-at-sync",
    "13, , last-step-only",
    "204, , ten-steps",
    "1656, 194, part2-off-by-one",
    ", 196, part2-off-by-one",
    "1656, 95, reused-grid",
    "195, 1656, parts-swapped",
    "7, 195, ''",
    "1234, 195, ''",
    "1656, 29, ''"
  })
  void aNumberAloneNamesTheMistakeThatGivesIt(String part1, String part2, String code)
      throws Problem {
    Options claims = new Options();
    claims.put(Option.PART1, part1 == null ? "" : part1);
    claims.put(Option.PART2, part2 == null ? "" : part2);
    Check check = Checking.check(EXAMPLE, claims, step -> false);
    assertThat(check.verdict()).isEqualTo(Verdict.WRONG);
    assertThat(String.join(" ", Checking.codes(check))).isEqualTo(code);
    assertThat(check.advice()).as("a number may fit by chance").contains("Print the grid");
  }

  @ParameterizedTest
  @CsvSource({"86, Both answers fit", "85, Part 1 fits"})
  void aMistakeTakesCreditOnlyForTheAnswersThatItGives(int part2, String words) {
    assertThat(Checking.check(EXAMPLE, "1550\n" + part2).mistakes().get(0).detail())
        .startsWith(words);
  }

  @Test
  void aMistakeThatGivesBothAnswersHidesOneThatGivesPart2ByChance() {
    Grid grid =
        Examples.grid(
            "3755448673 6234287843 2153353622 1771463521 5341676175 "
                + "4316846421 7882627751 1175836128 6567846511 5258487388");
    assertThat(Checking.codes(Checking.check(grid, "Part 2: 105"))).contains("reused-grid");
    assertThat(Checking.codes(Checking.check(grid, "1210\n105"))).containsExactly("empty-slice");
  }

  @Test
  void theExamplesAnswersToAnotherGridAreNamedAtAnySizeThatIsTried() {
    for (int rows : new int[] {10, 100, 101}) {
      Grid grid = Examples.random(new Random(1), rows, 100, 5, 6);
      assertThat(Checking.codes(Checking.check(grid, "1656\n195")).contains("example-grid"))
          .isEqualTo(rows <= 100);
    }
  }

  @Test
  void aTotalForAStepBeyondTheSearchIsNotCalledWrong() throws Problem {
    Options options = new Options();
    options.put("maxSteps", "150");
    options.put("output", "9000 steps: 91234 flashes");
    Check check = Checking.check(EXAMPLE, options, step -> false);
    assertThat(Checking.words(check.answers().get(Part.ONE))).isEqualTo("91234?");
  }

  @ParameterizedTest
  @CsvSource({"195, 195?", "never, never?", "150, 150-"})
  void aClaimIsUnknownOnlyWhereTheSearchDidNotReach(String claim, String answer) throws Problem {
    Options options = new Options();
    options.put("maxSteps", "150");
    options.put("part2", claim);
    options.put("output", "Part 2: 1");
    assertThat(
            Checking.words(Checking.check(EXAMPLE, options, step -> false).answers().get(Part.TWO)))
        .isEqualTo(answer);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          Part 1: 1656~Part 2: None       => UNKNOWN mentions part 2
          Part 1: 1656~Part 2: 195.5      => UNKNOWN mentions part 2
          Part 2: 194 or 195~Part 2: 196  => UNKNOWN several different values
          Part 1: 1234567890~Part 2: 195  => UNKNOWN mentions part 1
          1656~None                       => UNKNOWN mentions part 2
          1656~闪光 194~同步 196           => UNKNOWN line 3: '同步 196'
          Blitze: 1656~alle: 7            => UNKNOWN line 2: 'alle: 7'
          Part 2: 195~flashes: 195        => RIGHT It is the answer to part 2
          195~3125                        => RIGHT Part 1 is not shown: 3125
          All flash at 195~Flashes: 3125  => RIGHT Part 1 is not shown: 3125
          """)
  void aNoteSaysWhatWasNotUnderstoodOrNotShown(String output, String expected) {
    Check check = Checking.check(EXAMPLE, output.replace('~', '\n'));
    String[] verdictAndWords = expected.split(" ", 2);
    assertThat(check.verdict()).hasToString(verdictAndWords[0]);
    assertThat(Checking.unread(check)).contains(verdictAndWords[1]);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Part 1: %1$d~Part 2: %1$d~",
        "%d~",
        "answer = %d~",
        "%d flashes~all flash at step %1$d~",
        "step %1$d: %1$d flashes~Part 2: step %1$d~"
      })
  void printingEveryNumberGainsNothing(String line) {
    String guesses = IntStream.range(0, 3000).mapToObj(line::formatted).collect(joining());
    Check check = Checking.check(EXAMPLE, guesses.replace('~', '\n'));
    assertThat(check.verdict()).isNotEqualTo(Verdict.RIGHT);
    assertThat(Checking.answers(check)).doesNotContain("+");
  }

  @ParameterizedTest
  @CsvSource({"Part 1: 1317, true", "Part 1: 1656, false", "Flashes: 3125, false"})
  void aGivenAnswerWinsOverAPrintedOneWithANote(String printed, boolean noted) throws Problem {
    Options options = new Options();
    options.put("part1", "1656");
    options.put("output", printed);
    Check check = Checking.check(EXAMPLE, options, step -> false);
    assertThat(check.verdict()).isEqualTo(Verdict.RIGHT);
    assertThat(check.notes().stream().anyMatch(note -> note.code().equals("claims-differ")))
        .isEqualTo(noted);
  }
}

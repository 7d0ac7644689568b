package dumbo.check;

import static dumbo.check.Checking.answers;
import static dumbo.check.Checking.check;
import static dumbo.check.Checking.codes;
import static dumbo.check.Checking.topics;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import dumbo.check.Remark.Topic;
import dumbo.check.judge.Verdict;
import dumbo.engine.grid.Grid;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing is concluded from a number or a state that could not have said otherwise. */
class EvidenceTest {
  private static final Grid EXAMPLE = Examples.grid(Examples.LARGE);
  private static final Program RIGHT = new Program(EXAMPLE, "", 400);

  /** Its part 1 is 1550. */
  private static final Program WRONG = new Program(EXAMPLE, "negative-index", 130);

  /** The format is given each step, its flashes and the total so far. In it, ~ is a line break. */
  private static String log(Program program, String format, IntStream steps) {
    return steps
        .mapToObj(step -> format.formatted(step, program.flashes(step), program.totals.get(step)))
        .collect(joining("\n", "", "\n"))
        .replace('~', '\n');
  }

  private static IntStream stepsWithFlashes(int least, int last) {
    return IntStream.rangeClosed(1, last).filter(step -> RIGHT.flashes(step) >= least);
  }

  private static IntStream everyTenth(int first, int last) {
    return IntStream.iterate(first, step -> step <= last, step -> step + 10);
  }

  private static String rows(Program program, int step) {
    return Style.PUZZLE.print(program.states.get(step)).replace('~', '\n');
  }

  @ParameterizedTest
  @ValueSource(strings = {"flash at step %d", "step %d: %d flashes", "%d"})
  void aLogOfTheStepsWithAFlashEarnsNoPart2(String format) {
    String output = "Part 1: 1656\n" + log(RIGHT, format, stepsWithFlashes(1, 260));
    assertThat(answers(check(EXAMPLE, output))).isEqualTo("1656+ none");
  }

  @Test
  void aLineForEachFlashEarnsNoPart2ThoughTheLastHundredNameItsStep() {
    IntStream eachFlash =
        stepsWithFlashes(1, 195).flatMap(s -> IntStream.range(0, RIGHT.flashes(s)).map(i -> s));
    Check check = check(EXAMPLE, "Part 1: 1656\n" + log(RIGHT, "flash at step %d", eachFlash));
    assertThat(answers(check)).isEqualTo("1656+ none");
  }

  @Test
  void aProgramThatSaysAtManyOddStepsThatAllFlashIsNotRight() {
    String log = log(RIGHT, "all flash at step %d", stepsWithFlashes(40, 230));
    Check check = check(EXAMPLE, "Part 1: 1656\n" + log);
    assertThat(check.verdict()).isEqualTo(Verdict.UNKNOWN);
    assertThat(Checking.unread(check)).contains("mentions part 2");
  }

  @Test
  void theTrueValueIsNotPickedFromAmongNumbersThatAreAllInDoubt() {
    Check check = check(Examples.grid(Examples.NEVER), "test a 1600\ntest b 1683\ntest c 1700");
    assertThat(answers(check)).isEqualTo("1700? none");
  }

  @ParameterizedTest
  @CsvSource({"Total after %d rounds: %3$d, 10", "%d: total %3$d, 0"})
  void aTotalOnEveryTenthStepGivesPart1ByItsPlace(String format, int first) {
    assertThat(answers(check(EXAMPLE, log(RIGHT, format, everyTenth(first, 130)))))
        .isEqualTo("1656+ none");
    assertThat(answers(check(EXAMPLE, log(WRONG, format, everyTenth(first, 130)))))
        .isEqualTo("1550- none");
  }

  @Test
  void totalsWhoseStepsCountFromZeroAreNotCalledWrong() {
    String output =
        IntStream.range(0, 195)
            .mapToObj(step -> "step " + step + ": total " + RIGHT.totals.get(step + 1))
            .collect(joining("\n", "", "\nPart 2: 195"));
    Check check = check(EXAMPLE, output);
    assertThat(answers(check)).isEqualTo("none 195+");
    assertThat(topics(check)).containsExactly(Topic.OTHER_TOTAL);
  }

  @Test
  void aTotalOf2021DoesNotTakeItsLineOutOfASeries() {
    String output =
        "a 1990 b 122\na 2003 b 123\na 2021 b 124\na 2030 b 125\na 2031 b 126\na 2070 b 127\n";
    assertThat(answers(check(EXAMPLE, output + "Part 1: 1656"))).isEqualTo("1656+ none");
  }

  /** The total at step 195 is 3125, and 100 more flash in every tenth step from there. */
  @ParameterizedTest
  @CsvSource({
    "all flash at step 195~flashes: 3625, none 195+",
    "all flash at step 195~flashes: 3626, 3626- 195+",
    "all flash at step 195~flashes: 3025, 3025- 195+",
    "Part 1: 3625~Part 2: 195, 3625- 195+",
    "3625~195, 3625- 195+"
  })
  void aTrueTotalFromPart2OnIsNoAnswerUnlessItStandsAsPart1(String output, String expected) {
    assertThat(answers(check(EXAMPLE, output.replace('~', '\n')))).isEqualTo(expected);
  }

  @Test
  void oneStepTooManyIsWrongOnAGridThatSynchronizesBeforePart1Ends() {
    // All flash in steps 1, 11 and so on, so 100 steps have 250 flashes and 101 steps have 275.
    Check check = check(Examples.grid("99999 ".repeat(5).strip()), "flashes: 275");
    assertThat(codes(check)).containsExactly("steps-off-by-one");
  }

  @ParameterizedTest
  @CsvSource({"1656, RIGHT", "1661, WRONG"})
  void aTotalAfterAnArraysLastBracketIsAnAnswerAndNoCell(int total, Verdict verdict) {
    String array =
        rows(RIGHT, 100).strip().replaceAll("(?<=\\d)(?=\\d)", " ").replace("\n", "]\n [");
    Check check = check(EXAMPLE, "[[" + array + "]] " + total);
    assertThat(check.states().verdict()).isEqualTo(Verdict.RIGHT);
    assertThat(check.verdict()).isEqualTo(verdict);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"PS C:\\Users\\s2026\\work> py a.py", "s2026@lab:~$ ./a.out", "CS 2026 homework"})
  void aStrayNumberDoesNotDisplaceALabelledAnswerThatIsTheExamples(String prompt) {
    Check check = check(Examples.grid(Examples.NEVER), prompt + "\nPart 1: 1656\nPart 2: 195");
    assertThat(answers(check)).isEqualTo("1656- 195-");
    assertThat(codes(check)).containsExactly("example-grid");
  }

  @ParameterizedTest
  @ValueSource(strings = {"C:\\Users\\s2026>py a.py", "[u1700@pc1701 ~]$ ./a.out"})
  void aNumberInAPromptIsNoAnswer(String prompt) {
    assertThat(answers(check(EXAMPLE, prompt + "\nPart 2: 195"))).isEqualTo("none 195+");
  }

  @ParameterizedTest
  @CsvSource({
    "no-diagonals, 2, WRONG, no-diagonals",
    "first-edge-skipped, 100, WRONG, first-edge-skipped",
    "feeds-twice, 2, UNKNOWN, ''"
  })
  void aFalseStateAloneHasNoKnownStep(String bug, int step, Verdict verdict, String code) {
    Check check = check(EXAMPLE, rows(new Program(EXAMPLE, bug, step), step));
    assertThat(check.states()).isEqualTo(new Check.States(verdict, 1, null));
    assertThat(String.join("", codes(check))).isEqualTo(code);
    assertThat(topics(check)).containsExactly(Topic.STATE_WITHOUT_STEP);
  }

  @Test
  void statesWhoseCellsAreAllEqualSingleOutNoMistake() {
    // Joining the edges makes every cell of this grid flash in step 2, but so do many other bugs.
    Grid grid = Examples.grid("54648 88764 83773 86647 33383");
    Check check = check(grid, Style.PUZZLE.print(flooding(grid)));
    assertThat(new Program(grid, "wraps-around", 20).states.toArray())
        .isEqualTo(flooding(grid).states.toArray());
    assertThat(check.firstWrong().step()).isEqualTo(2);
    assertThat(codes(check)).isEmpty();
    assertThat(check.advice()).contains("many bugs lead there");
  }

  private static Program flooding(Grid grid) {
    return new Program(grid, "", 20) {
      @Override
      int gain(Cell from, Cell to, int wave) {
        return 9;
      }
    };
  }

  /** The first mark of a flash that the output shows is in the last rows of step 2. */
  @ParameterizedTest
  @CsvSource({
    "x, 9, Step 2~, Step 3~",
    "*, 9, ~, ~",
    "x, 9, '', ''",
    "#, 1, Step 2~, Step 3~",
    "x, 10, Step 2~, Step 3~"
  })
  void aStateThatBeginsWithRowsOfMarksIsRead(String mark, int marked, String head, String next) {
    String state =
        (mark.repeat(10) + "~").repeat(marked) + (mark + "123456781~").repeat(10 - marked);
    String output = rows(RIGHT, 0) + "~" + rows(RIGHT, 1) + head + state + next + rows(RIGHT, 3);
    assertThat(check(EXAMPLE, output.replace('~', '\n')).states().compared()).isEqualTo(4);
  }

  @Test
  void aLateStateAfterThirtyInARowDoesNotHideTheirKind() {
    Program program =
        new Program(EXAMPLE, "", 90) {
          @Override
          int charge(Cell cell) {
            return cell.y() == 9 ? 2 : 1;
          }
        };
    String thirty =
        IntStream.rangeClosed(1, 30).mapToObj(step -> rows(program, step)).collect(joining("\n"));
    for (String heading : List.of("\n", "Final grid:\n", "After step 90:\n")) {
      assertThat(codes(check(EXAMPLE, thirty + heading + rows(program, 90))))
          .as(heading)
          .containsExactly("wrong-charge");
    }
  }

  @Test
  void aProgramThatAddsItsOneAfterTheFlashesIsToldOfTheOrderAndNotAskedForStates() {
    Style spaced = new Style("%d", "", " ", "@~", "", "", 0, 1, 0, false, "");
    StringBuilder output = new StringBuilder("After step 1:~" + spaced.print(RIGHT.states.get(1)));
    for (int step = 2; step <= 10; step++) {
      output.append("After step " + step + ":~" + spaced.print(RIGHT.pictures.get(step).get(0)));
    }
    Check check = check(EXAMPLE, output.toString().replace('~', '\n') + "Part 1: 1643");
    assertThat(topics(check)).containsExactly(Topic.ENDS_IN_PICTURES);
    assertThat(Checking.unread(check)).contains("check its order").doesNotContain("After step");
    assertThat(codes(check)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"Part 1: 1317", ""})
  void aBuggyRunOnTheExampleIsToldWhereItRanAndIsNotAskedForStates(String answer) {
    String output = Style.PUZZLE.print(new Program(EXAMPLE, "no-diagonals", 20)) + answer;
    assertThat(topics(check(Examples.grid(Examples.NEVER), output)))
        .containsExactly(Topic.RAN_ON_EXAMPLE);
  }

  /** The states are the true ones from step 1 up to the given one. */
  @ParameterizedTest
  @CsvSource({
    "0, 1656, 1, TOO_FEW_FLASH CHECK_PART_2 PRINT_SOME_STATES",
    "0, 1359, 1, PRINT_SOME_STATES",
    "0, 1690, 195, CHECK_PART_1 PRINT_SOME_STATES",
    "3, 1690, 195, CHECK_PART_1",
    "3, 1690, 300, PRINT_LATER_STATES",
    "100, 1690, 300, CHECK_COUNTING"
  })
  void adviceBlamesOnlyWhatTheAnswersPointAt(int states, int part1, int part2, String advice) {
    String output =
        IntStream.rangeClosed(1, states).mapToObj(step -> rows(RIGHT, step)).collect(joining("\n"));
    Check check = check(EXAMPLE, output + "Part 1: " + part1 + "\nPart 2: " + part2);
    assertThat(topics(check).stream().map(Topic::name).collect(joining(" "))).isEqualTo(advice);
  }
}

package dumbo.check;

import static dumbo.check.Checking.check;
import static dumbo.check.Checking.codes;
import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import dumbo.check.Remark.Topic;
import dumbo.check.judge.Difference;
import dumbo.check.judge.Verdict;
import dumbo.engine.Timeline;
import dumbo.engine.grid.Grid;
import dumbo.request.Options;
import dumbo.request.Text;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatesTest {
  private static final Grid EXAMPLE = Examples.grid(Examples.LARGE);
  private static final Grid OTHER = Examples.grid(Examples.NEVER);
  private static final Program RIGHT = new Program(EXAMPLE, "", 400);
  private static final Program LATE = new Program(Examples.grid(rows(RIGHT, 103)), "no-cascade", 9);

  private static String rows(Program program, int step) {
    return Style.PUZZLE.print(program.states.get(step)).replace('~', '\n');
  }

  /** Each word is a state: a true step, Ln the late program's, or one of the pictures below. */
  private static String script(String words) {
    StringBuilder text = new StringBuilder();
    for (String word : words.split(" ", -1)) {
      text.append(
          switch (word.charAt(0)) {
            case '#' -> "Step " + word.substring(1) + "\n";
            case 'L' -> rows(LATE, Integer.parseInt(word.substring(1))) + "\n";
            case 'M' -> rows(RIGHT, 2).replaceAll("[1-9]", "1") + "\n";
            case 'P' -> rows(RIGHT, 2).replaceFirst("0", "10") + "\n";
            case 'X' -> Examples.NEVER + "\n";
            default -> rows(RIGHT, Integer.parseInt(word)) + "\n";
          });
    }
    return text.toString();
  }

  /** In each run, one of the first two states is also a true one without being mirrored back. */
  @ParameterizedTest
  @CsvSource({
    "28/27, Step 1/93/83/Step 2/06/06/Step 3/17/17",
    "695/859, Step 1/809/090/Step 2/040/303/Step 3/151/414",
    "83/39, Step 0/38/93/Step 1/60/06/Step 2/71/17/Step 3/82/28"
  })
  void aMirroredRunIsRightThoughOneStateIsTrueAsPrinted(String grid, String output) {
    Check check = check(Examples.grid(grid.replace('/', '\n')), output.replace('/', '\n'));
    assertThat(check.verdict()).isEqualTo(Verdict.RIGHT);
  }

  @ParameterizedTest
  @CsvSource({
    "0 1 2 3, RIGHT 4",
    "100, RIGHT 1",
    "0 10 20 195, UNKNOWN 4",
    "0 1 2 0 1 2 3, RIGHT 7",
    "0 1 M 2 M 3, RIGHT 4",
    "0 1 P 2 3, RIGHT 4",
    "0 1 X 2 X 3 X, UNKNOWN 7",
    "#999999995 195, RIGHT 1",
    "102 103 L1 L2 195, WRONG 104",
    "102 103 L1 105 106, WRONG 104",
    "#102 102 #103 103 #104 L1 #105 104, WRONG 104",
    "#80 80 #90 90 #104 L1, WRONG 104",
    "#79 80 #89 90 #103 L1, WRONG 104",
    "0 1 X 3, WRONG 2",
    "#0 0 #1 1 #2 195 #3 196, WRONG 2",
    "#99 99 #100 100 #95 195, UNKNOWN 3",
    "#1 1 #2 2 #999999999 X, WRONG 999999999",
    "0 1 X 0 1 X, WRONG 2",
    "0 1 2 3 0 1 X, WRONG 2",
    "#1 X #2 X, WRONG 1",
    "#1 1 #2 1 #3 1 #4 1, WRONG 2",
    "1 1 1 1 1 1, UNKNOWN 6",
    "102 103 L1, WRONG 104",
    "102 M 103 M L1 M L2, WRONG 104",
    "#100 57, UNKNOWN 1",
    "#1 2 #2 4 #3 6, UNKNOWN 3",
    "0 1 P 3, UNKNOWN 3",
    "0 1 M, UNKNOWN 3",
    "#1 1 #2 2 #3 3 #4 1 #5 2 #6 3, UNKNOWN 6",
    "#1 1 #2 2 #3 3 #1 1 #2 2 #3 3, RIGHT 6",
    "X, UNKNOWN 1"
  })
  void aStrayStateIsJudgedByItsPlace(String states, String expected) {
    Check.States got = check(EXAMPLE, script(states)).states();
    int number = got.firstWrong() == null ? got.compared() : got.firstWrong().step();
    assertThat(got.verdict() + " " + number).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"0 1 2, RIGHT, 0", "0 1 X 3, WRONG, 84"})
  void rowsThatNodeWrapsOverTwoLinesAreJoined(String states, Verdict verdict, int line) {
    String output =
        script(states).replaceAll("(\\d{5})(\\d{5})", "[\n$1\n$2\n],").replaceAll("\\d", " $0,");
    Check.States got = check(EXAMPLE, output.replace(",\n]", "\n]")).states();
    assertThat(got.verdict()).isEqualTo(verdict);
    assertThat(got.firstWrong() == null ? 0 : got.firstWrong().line()).isEqualTo(line);
  }

  @Test
  void aWrongNumberInOddWordsIsNotHiddenByRightStates() {
    assertThat(check(EXAMPLE, script("193 194 195") + "stop!! 194").verdict())
        .isEqualTo(Verdict.UNKNOWN);
    String state = rows(RIGHT, 195).replace("\n", " ");
    assertThat(check(EXAMPLE, "Part 2: 194 " + state).verdict()).isEqualTo(Verdict.WRONG);
    String fields = "[[" + state + "]], flashes: 1690 }";
    assertThat(check(EXAMPLE, fields).verdict()).isEqualTo(Verdict.WRONG);
  }

  /** Each format is given a cell's row, column and energy. The text between the cells follows. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "(%d, %d): %d|', '",
        "(%d, %d, %d)|', '",
        "%2$d: %3$d|', '",
        "Cell(e=%3$d)|' '",
        "    %3$d,|~"
      })
  void statesInAFormThatIsNotReadGetANoteAndNoVerdict(String format, String between) {
    StringBuilder output = new StringBuilder();
    for (int[][] state : RIGHT.states.subList(1, 21)) {
      List<String> cells =
          IntStream.range(0, 100)
              .mapToObj(i -> format.formatted(i / 10, i % 10, state[i / 10][i % 10]))
              .toList();
      output.append("{~").append(String.join(between, cells)).append("~}~");
    }
    Check check = check(EXAMPLE, output.toString().replace('~', '\n') + "Part 1: 1690");
    assertThat(check.states()).isNull();
    assertThat(Checking.topics(check)).contains(Topic.LOOSE_CELLS);
  }

  @Test
  void wrongArraysWithNothingBetweenThemAreJudged() {
    Program program =
        new Program(EXAMPLE, "", 20) {
          @Override
          int gain(Cell from, Cell to, int wave) {
            return to.y() < from.y() && to.x() == from.x() ? 1 : 0;
          }
        };
    for (String row : List.of("@~", " [@]~")) {
      String output = new Style("%d", "", " ", row, "@", "", 1, 1, 0, false, "").print(program);
      assertThat(check(EXAMPLE, output).firstWrong().step()).isEqualTo(2);
    }
  }

  @Test
  void aWrongStateInWhichNearlyAllFlashIsNoMapOfFlashes() {
    String nearly = rows(RIGHT, 195).replaceFirst("0", "1");
    assertThat(check(EXAMPLE, script("192 193 194") + nearly).firstWrong().step()).isEqualTo(195);
  }

  @Test
  void theNoteTellsACutStateFromAWidenedOneAndNoAdviceCallsThemRight() {
    Check cut = check(EXAMPLE, script("0 1") + rows(RIGHT, 2).substring(0, 55) + "Part 1: 7");
    assertThat(Checking.topics(cut)).containsExactly(Topic.CUT_OFF_STATE);
    Check widened =
        check(EXAMPLE, script("0 1") + rows(RIGHT, 3).replace("0", "10") + "\n" + script("5"));
    assertThat(Checking.topics(widened)).containsExactly(Topic.WIDENED_STATE);
  }

  @Test
  void numpysTypeAfterTheLastRowIsNoCell() {
    String output = rows(RIGHT, 1).replaceAll("\\d", " $0,").strip() + "]], dtype=int8)";
    assertThat(check(EXAMPLE, output).verdict()).isEqualTo(Verdict.RIGHT);
  }

  @Test
  void aRightTotalCastsDoubtOnStatesOfWhichNoneIsTrue() {
    String output = "Step 1\n" + rows(RIGHT, 1).replaceFirst("6", "7");
    assertThat(check(EXAMPLE, output).verdict()).isEqualTo(Verdict.WRONG);
    assertThat(check(EXAMPLE, output + "Part 1: 1656").verdict()).isEqualTo(Verdict.UNKNOWN);
  }

  @Test
  void theFirstWrongCellIsGivenWithItsLine() {
    Check check = check(EXAMPLE, Checking.printedRun(EXAMPLE, "no-diagonals"));
    Difference wrong = check.states().firstWrong();
    assertThat(List.of(wrong.step(), wrong.line())).containsExactly(2, 26);
    assertThat(wrong.cell()).isEqualTo(new Difference.Cell(1, 1));
    assertThat(List.of(wrong.before(), wrong.expected(), wrong.found())).containsExactly(6, 8, 7);
    assertThat(wrong.fedBy()).containsExactly(new Difference.Cell(2, 2));
    assertThat(check.states().compared()).isEqualTo(101);
    assertThat(codes(check)).containsExactly("no-diagonals");
  }

  @Test
  void aMistakeIsNotNamedIfTheStatesContradictIt() {
    assertThat(codes(check(EXAMPLE, script("0 1 2 3") + "Part 1: 1317"))).isEmpty();
    assertThat(codes(check(EXAMPLE, script("0 1") + "Part 1: 1317")))
        .containsExactly("no-diagonals");
    assertThat(codes(check(EXAMPLE, script("0 1 X") + "Part 1: 1643"))).isEmpty();
  }

  @Test
  void theExampleMayRunBeforeOrAfterButNotInstead() {
    String example = script("0 1 2 3");
    String own = Style.PUZZLE.print(new Program(OTHER, "", 100));
    assertThat(check(OTHER, example + own).verdict()).isEqualTo(Verdict.RIGHT);
    assertThat(check(OTHER, own + example).verdict()).isEqualTo(Verdict.RIGHT);
    assertThat(check(OTHER, example + "Part 1: 1683").verdict()).isEqualTo(Verdict.RIGHT);
    assertThat(codes(check(OTHER, example))).containsExactly("example-grid");
  }

  @ParameterizedTest
  @CsvSource({"0, ' '", "0, ''", "-1000, ' '", "#, ''", "#, ' '", "None, ' '"})
  void statesInsideABorderAreJudged(String pad, String between) {
    for (String mistake : List.of("", "no-diagonals")) {
      StringBuilder padded = new StringBuilder();
      String border = (pad + between).repeat(12) + "\n";
      for (int[][] state : new Program(EXAMPLE, mistake, 20).states) {
        padded.append(border);
        for (int[] row : state) {
          padded.append(pad).append(between);
          Arrays.stream(row).forEach(energy -> padded.append(energy).append(between));
          padded.append(pad).append('\n');
        }
        padded.append(border).append('\n');
      }
      Check check = check(EXAMPLE, padded.toString());
      assertThat(check.verdict()).isEqualTo(mistake.isEmpty() ? Verdict.RIGHT : Verdict.WRONG);
      assertThat(String.join("", codes(check))).isEqualTo(mistake);
    }
  }

  @Test
  void picturesAloneAreNeitherRightNorWrong() {
    Style spaced = new Style("%d", "", " ", "@~", "", "", 0, 1, 0, false, "");
    StringBuilder pictures = new StringBuilder();
    RIGHT.pictures.subList(2, 6).forEach(step -> pictures.append(spaced.print(step.get(0))));
    String output = script("1") + pictures.toString().replace('~', '\n');
    assertThat(check(EXAMPLE, output).verdict()).isEqualTo(Verdict.UNKNOWN);
    assertThat(check(EXAMPLE, output + "Part 1: 1656").verdict()).isEqualTo(Verdict.RIGHT);
  }

  @ParameterizedTest
  @CsvSource({"96, RIGHT", "99, UNKNOWN", "1700, WRONG"})
  void theTotalOfAShortRunIsNoAnswerIfItIsTrue(int total, Verdict verdict) {
    assertThat(check(EXAMPLE, script("1 2 3 4") + total).verdict()).isEqualTo(verdict);
  }

  @Test
  void theTotalOfOneStepTooManyIsWrongThoughItsStateIsTrue() {
    assertThat(codes(check(EXAMPLE, script("#100 101") + "Total flashes: 1705")))
        .containsExactly("steps-off-by-one");
  }

  @Test
  void aWrongRunAfterARightOneIsJudgedAloneFromItsFirstStep() {
    Program wrong = new Program(EXAMPLE, "flashes-at-nine", 3);
    String second = rows(wrong, 1) + "\n" + rows(wrong, 2) + "\n" + rows(wrong, 3);
    Check check = check(EXAMPLE, script("98 99 100") + second);
    assertThat(check.firstWrong().step()).isOne();
    assertThat(codes(check)).containsExactly("flashes-at-nine");
  }

  @Test
  void aJumpToEqualCellsIsRightOnlyWithItsStep() {
    assertThat(check(EXAMPLE, script("0 1 2 195")).verdict()).isEqualTo(Verdict.UNKNOWN);
    assertThat(check(EXAMPLE, script("0 1 2 #195 195")).verdict()).isEqualTo(Verdict.RIGHT);
    assertThat(check(EXAMPLE, script("0 1 2 195") + "Part 2: 195").verdict())
        .isEqualTo(Verdict.RIGHT);
    assertThat(check(EXAMPLE, "12 ".repeat(100)).verdict()).isEqualTo(Verdict.UNKNOWN);
  }

  @Test
  void aListOfEachStepsFlashesIsNoState() {
    List<Integer> counts =
        IntStream.range(0, 100)
            .mapToObj(step -> RIGHT.totals.get(step + 1) - RIGHT.totals.get(step))
            .toList();
    assertThat(check(EXAMPLE, script("0 1 2") + counts + "\n1656").verdict())
        .isEqualTo(Verdict.RIGHT);
  }

  @Test
  void aLargeGridMaySkipToAStateWithNoHeading() {
    Grid grid = Examples.random(new Random(1), 300, 300, 0, 9);
    Timeline timeline = new Timeline(grid, step -> false);
    StringBuilder output = new StringBuilder();
    for (int step : new int[] {0, 1, 2, 90, 100}) {
      output.append(Examples.text(timeline.at(step).grid())).append('\n');
    }
    assertThat(check(grid, output.toString()).states())
        .isEqualTo(new Check.States(Verdict.RIGHT, 5, null));
  }

  @Test
  void theManualsSmallGridShowsEveryKnownMistakeWithinFiveSteps() {
    Grid grid = Examples.grid("253 660 082");
    for (String mistake : Program.RULE_MISTAKES) {
      Check check = check(grid, Style.PUZZLE.print(new Program(grid, mistake, 5)));
      assertThat(codes(check)).as("%s", check).contains(mistake);
    }
  }

  @Test
  void twoAnswersForATinyGridAreNoWrongState() {
    assertThat(check(Examples.grid("82 31"), "41\n24\n").verdict()).isNotEqualTo(Verdict.WRONG);
  }

  @Test
  void theInputAloneOrACutOutputProvesNoMoreThanItShows() {
    assertThat(check(EXAMPLE, script("0")).verdict()).isEqualTo(Verdict.UNKNOWN);
    for (int end = 233; end < 330; end++) {
      Verdict verdict = check(EXAMPLE, script("0 1 2").substring(0, end)).verdict();
      assertThat(verdict)
          .as("cut at %d", end)
          .isIn(Verdict.RIGHT, end % 11 == 2 ? Verdict.RIGHT : Verdict.UNKNOWN);
    }
  }

  @Test
  void anOutputIsReadAsPowerShellSavesIt() {
    byte[] saved = script("0 1 2").replace("\n", "\r\n").getBytes(StandardCharsets.UTF_16);
    Check check = check(EXAMPLE, new Options().withOutput(new Text(saved)), step -> false);
    assertThat(check.states()).isEqualTo(new Check.States(Verdict.RIGHT, 3, null));
  }

  @Test
  void whenTimeRunsOutNothingIsCalledRightOrWrongUnseen() {
    Options claims = new Options().withOutput(new Text(Checking.printedRun(EXAMPLE, "")));
    for (int looks = 0; looks < 4; looks++) {
      int[] left = {looks};
      Check check = check(EXAMPLE, claims, step -> left[0]-- <= 0);
      assertThat(check.verdict()).isEqualTo(Verdict.UNKNOWN);
      assertThat(check.outOfTime()).isTrue();
      assertThat(Checking.topics(check)).containsExactly(Topic.OUT_OF_TIME);
    }
  }
}

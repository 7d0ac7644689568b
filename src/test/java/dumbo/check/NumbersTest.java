package dumbo.check;

import static dumbo.check.Checking.answers;
import static dumbo.check.Checking.check;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import dumbo.check.output.AnswerReader;
import dumbo.check.output.PrintedNumber;
import dumbo.check.output.PrintedOutput;
import dumbo.check.output.PrintedOutput.Loss;
import dumbo.engine.grid.Grid;
import dumbo.request.Text;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Which numbers of an output are answers, and which are something else. In the tables, ~ is a line
 * break, and @N is the example's state after step N. The example's answers are 1656 and 195.
 */
class NumbersTest {
  private static final Grid EXAMPLE = Examples.grid(Examples.LARGE);
  private static final Program RIGHT = new Program(EXAMPLE, "", 200);

  private static String expand(String output) {
    return Pattern.compile("@(\\d+)")
        .matcher(output)
        .replaceAll(step -> Style.PUZZLE.print(RIGHT.states.get(Integer.parseInt(step.group(1)))))
        .replace('~', '\n');
  }

  /** Both answers as {@link Checking#answers} gives them, and the verdict on the whole. */
  private static String judged(Grid grid, String output) {
    Check check = check(grid, expand(output));
    return answers(check) + " " + check.verdict().label();
  }

  private static PrintedOutput read(String output) {
    return PrintedOutput.read(new Text(output), 10, 10, 100, step -> false);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          the total of the last state        => @3 80                          => none none right
          a step's flashes after its state   => @3 flashes: 45                 => none none right
          a named step's flashes             => 45 flashes in step 3~195       => none 195+ right
          a count above a state              => flashes: 44~@3 Part 2: 195     => none 195+ right
          a label makes a count an answer    => @3 Part 1: 45                  => 45- none wrong
          a total from a count from 0        => flashes after 9 steps: 204~195 => none 195+ right
          a total printed before its step    => flashes after 11 steps: 204~195 => none 195+ right
          a total two steps from its own     => flashes after 12 steps: 204~195 => 204- 195+ wrong
          a labelled total two steps short   => Part 1 after 98 steps: 1641    => none none unknown
          a labelled total one step short    => Part 1 after 99 steps: 1643    => 1643- none wrong
          the total of 99 steps and states   => @99 flashes: 1643              => 1643- none wrong
          the last state's step              => @150 bis 150~Part 1: 1656      => 1656+ 150? unknown
          a caption of a state               => Runde 150~@150 Part 1: 1656    => 1656+ 150? unknown
          a caption two lines above          => Runde 150~Gitter~@150~@151 Part 1: 1656 => 1656+ 150? unknown
          a large number is no caption       => Blitze 1690~@150               => 1690- none wrong
          a number after states is any count => @3 7                           => none 7? unknown
          a lone 100 may be the steps        => 100                            => none 100? unknown
          the steps, give or take one        => Blitze 1656~bis 101~ab 99      => 1656+ none unknown
          the grid's size after a label      => Part 1: 100 octopuses~Part 2: 195 => none 195+ unknown
          a part's number in a title         => Aufgabe 2~Aufgabe 1~Blitze 1656~alle 195 => 1656+ 195+ right
          a remark in brackets               => Part 2: 195 (or 194, 193), 196 => none 195+ right
          a line number after an answer      => Part 2: 195 (line 7) or 196    => none 195+ right
          a label reaches no further         => Part 1: 1656 and then 195      => 1656+ 195+ right
          a duration without a unit          => Part 1: 1656~elapsed 120       => 1656+ none right
          a time that is a number of steps   => Part 1: 1656~took 194 steps    => 1656+ 194- wrong
          the time until all flash           => Part 1: 1656~time to sync 194  => 1656+ 194- wrong
          a time that is a number of flashes => took 1690 flashes              => 1690- none wrong
          a step in which not all flash      => Part 1: 1656~step 150: not in sync => 1656+ 150? unknown
          work in progress with a value      => counting flashes: 1690         => 1690- none wrong
          all flashes may be either part     => all flashes: 1656              => 1656+ none right
          a round number may be a limit      => Grenze 2000~Part 2: 195        => 2000? 195+ unknown
          a bare round number is an answer   => 2000~195                       => 2000- 195+ wrong
          never, amid other words            => Part 1: 1656~never give up     => 1656+ none right
          never, alone                       => 1656~never                     => 1656+ never- wrong
          two headings in a row are a table  => Part 1~Part 2~1656~195         => 1656+ 195+ right
          a step under a heading             => Part 2~Step 7                  => none none unknown
          a total under a heading            => Part 1~7                       => 7- none wrong
          other words under a heading        => Part 1~Kerne 7                 => none none unknown
          two numbers under a heading        => Part 1~7 8 9 3                 => none none unknown
          an arrow for a colon               => Part 1 gab → 7                 => 7- none wrong
          a full-width colon                 => Part 1 gab：7                  => 7- none wrong
          microseconds with a Greek mu       => Part 1: 1656~194 μs            => 1656+ none right
          a byte order mark inside           => Part 1~\ufeff7                 => 7- none wrong
          a state's heading                  => After step 153:~@153 Part 1: 1656 => 1656+ none right
          an answer above its state          => all flash at step 194~@194     => none 194- wrong
          a labelled step above its state    => Part 2: step 194~@194          => none 194- wrong
          totals above several states        => Summe 810~@50 Summe 1240~@75 Summe 1500~@90 195 => none 195+ right
          the last of them, above none       => Summe 810~@50 Summe 1240~@75 Summe 1500~@90 Summe 1690 => 1690- none wrong
          a count of progress                => Part 1: 1656~step 120 of 500   => 1656+ none right
          other words before a label         => 7 helpers for part 1           => none none unknown
          a step that is denied              => Part 1: 1656~not in sync: 7    => 1656+ none right
          work in progress with no value     => counting 7 flashes             => none none unknown
          a size among other numbers         => 100 octopuses flashed 1656 times => 1656+ none right
          a sum of flashes, not a step       => all together 1656 flashes      => 1656+ none right
          """)
  void aNumberThatMayBeSomethingElseIsNotCalledWrong(String name, String output, String expected) {
    assertThat(judged(EXAMPLE, output)).isEqualTo(expected);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          three wrong values                  => Part 2: 170, 150, 160           => none 160- wrong
          one value, printed twice            => Part 1: 1656~Part 1: 1656       => 1656+ none right
          never, in words for part 2          => all flash: never                => none never- wrong
          words before an earlier number      => flashes after 100 steps: 7      => 7- none wrong
          the next number's word after it     => flashes: 7 steps: 100           => 7- none wrong
          a total that equals the cells       => 100 flashes                     => 100- none wrong
          work in progress, with a far value  => counting flashes: 7             => 7- none wrong
          the words after a step              => step 7, all flashed             => none 7- wrong
          those words, beside another number  => round 7 is in sync; max 3      => none 7- wrong
          a step is not the first of a pair   => step 7, in sync: 195            => none 195+ unknown
          an answer after a remark            => Part 1: 1656 (or 7) in sync: 9  => 1656+ 9- wrong
          part 2's words after part 1's label => Part 1 done, all flash at step 7 => none 7- wrong
          flashes that are simultaneous       => Part 2: simultaneous flashes: 7 => none 7- wrong
          four were probably misread          => Part 2: 170, 150, 160, 140      => none 140? unknown
          three numbers near a part           => x 170~y 150~z 160               => none 160? unknown
          four are only suspected             => x 170~y 150~z 160~w 140         => none none unknown
          the largest of a crowd of steps     => 310~170~590~420~230~150         => 590? none unknown
          a close number beside such a crowd  => 310~170~420~230~150~1690        => 1690- none wrong
          a bare table of steps and totals    => 25 390~50 810~75 1240~100 1690~125 2050~Part 2: 195 => 1690- 195+ wrong
          a number alone, close to the answer => Blitze 1690                     => 1690- none wrong
          a number alone, only near it        => Blitze 2900                     => 2900? none unknown
          a bare one beside other text        => Kerne 7~2900                    => 2900- none wrong
          a bare one beside a label           => 2900~Part 2: 195                => 2900? 195+ unknown
          one beside an unlabelled part       => Blitze 2900~alle 195            => 2900- 195+ wrong
          one that a known mistake gives      => Blitze 1234~Part 2: 195         => 1234- 195+ wrong
          three times the answer              => Part 1: 1656~alle 587           => 1656+ 587? unknown
          further off than that               => Part 1: 1656~alle 588           => 1656+ none right
          a bare part 2 above part 1          => 194~Part 1: 1656                => 1656+ 194- wrong
          part 2 on the line of part 1        => alle 194, Blitze 1656           => 1656+ 194- wrong
          a far number above part 2           => Blitze 7~alle 195               => none 195+ unknown
          a far number below part 2           => alle 195~Kerne 7                => none 195+ right
          a size above part 2                 => Zeilen 10~alle 195              => none 195+ right
          a size below part 1 may be part 2   => Blitze 1656~alle 10             => 1656+ none unknown
          the day below part 1                => Blitze 1656~Tag 11              => 1656+ none right
          an id below part 1                  => Blitze 1656~Nr 100001           => 1656+ none right
          a pair in which only part 1 fits    => x 1656~x 7                      => 1656+ 7- wrong
          a pair in which only part 2 fits    => x 7~x 195                       => 7- 195+ wrong
          a pair in words, both far off       => x 7~x 9                         => none none unknown
          a bare pair, both far off           => 7~9                             => 7- 9- wrong
          a pair amid other numbers           => Kerne 7~x 1690~x 194            => 1690- 194- wrong
          a wrong pair in reverse order       => 194~1690                        => 1690- 194- wrong
          part 2 and then a far number        => 195~7                           => none 195+ right
          a far number and then part 1        => 7~1656                          => 1656+ none right
          two totals, one far off             => flashes: 1690~flashes: 7        => 7- none wrong
          the totals of two named steps       => after 100 rounds: 1690~after 900 rounds: 14000 => 1690- none wrong
          the right value as the other part   => Part 1: 1690~Part 2: 1656       => 1690- 1656- wrong
          the right value in a log            => Part 1: 1690~step 99: 1643~step 100: 1656~step 101: 1705~step 102: 1710~step 103: 1740 => 1690- none wrong
          a log's total close to part 1       => n 60: 990~n 80: 1350~n 100: 1690~n 120: 1990~n 140: 2310 => 1690- none wrong
          a log of something far from it      => n 60: 9910~n 80: 13510~n 100: 16910~n 120: 19910~n 140: 23110 => none none unknown
          """)
  void aNumberWithoutALabelIsWrongOnlyIfItIsSurelyTheAnswer(
      String name, String output, String expected) {
    assertThat(judged(EXAMPLE, output)).isEqualTo(expected);
  }

  /** This grid's part 1 is 1683, and it never synchronizes. */
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          0 for a step that was not found  => Part 1: 1683~Part 2: 0       => 1683+ 0? unknown
          a line that is called a test     => test: 195~Part 1: 1683       => 1683+ none right
          another value on such a line     => sample 1700                  => 1700? none unknown
          a bare answer after a label      => Part 1: 1656~1690            => 1690- none wrong
          the other part displaces nothing => Part 1: 1656~Part 2: 300     => 1656- 300- wrong
          a far number displaces nothing   => 1656~Kerne 7                 => 1656- none wrong
          204 as part 2 is the program's   => Part 2: 204~Part 1: 1683     => 1683+ 204- wrong
          words as weak as the example's   => Probe 1656~Blitze 1683       => 1683+ none right
          """)
  void theExamplesAnswersGiveWayOnlyToTheProgramsOwn(String name, String output, String expected) {
    assertThat(judged(Examples.grid(Examples.NEVER), output)).isEqualTo(expected);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '§',
      textBlock =
          """
          a bare line after it     => 1656~195                 => 1656+ 195+ right
          a number in a list       => [1690,~195]              => none none unknown
          a labelled line after it => Part 1: 1690             => 1690- none wrong
          a label in a statement   => part1 = 1690             => none none unknown
          a number in other words  => Blitze 1690              => none none unknown
          """)
  void amidSourceCodeOnlyWhatLooksPrintedIsAnAnswer(String name, String output, String expected) {
    String source = "import sys~def step(grid):~  return grid~";
    assertThat(judged(EXAMPLE, source + output)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"Part 1: 1656, true", "all flash at step 195, true", "Part 1 example 2, false"})
  void aLineBesideAGridIsAClaimIfItsWordsNameAnAnswer(String line, boolean isClaim) {
    assertThat(AnswerReader.claimsAnswer(line)).isEqualTo(isClaim);
  }

  private static String lines(int count, String line) {
    return IntStream.range(0, count).mapToObj(line::formatted).collect(joining("\n", "", "\n"));
  }

  /** Lines of 100 characters with no digit, no two of them alike. */
  private static String chatter(int count, String start) {
    return IntStream.range(0, count)
        .mapToObj(i -> start + Integer.toBinaryString(i).replace('0', 'x').replace('1', 'y'))
        .map(line -> line + ".".repeat(100 - line.length()))
        .collect(joining("\n", "", "\n"));
  }

  @Test
  void aLongLogOfOneShapeCostsNoOtherLineItsPlace() {
    String log = lines(3_000, "visiting the node at the address 0x%08x of the queue");
    PrintedOutput output = read(log + "Blitze 1656\n" + log);
    assertThat(output.loss()).isNull();
    assertThat(output.numbers()).extracting(PrintedNumber::value).contains(1656L);
  }

  @Test
  void pastTheLimitOnTextOnlyLabelsAndTheLastLinesAreRead() {
    assertThat(read(chatter(1_100, "")).loss()).isNull();
    String middle = "Blitze 1690\nPart 2: 195\n";
    PrintedOutput output = read(chatter(1_000, "") + middle + "Summe 7\n" + chatter(99, "z"));
    assertThat(output.loss()).isEqualTo(new Loss(1_001, false));
    assertThat(output.numbers()).extracting(PrintedNumber::value).containsExactly(195L, 7L);
  }

  @Test
  void twoLabelsMakeUpForTextThatWasNotRead() {
    String labels = "Part 1: 1656~Part 2: 195~";
    assertThat(judged(EXAMPLE, chatter(1_200, "") + labels)).isEqualTo("1656+ 195+ right");
    assertThat(judged(EXAMPLE, chatter(1_200, "") + "1656~195")).isEqualTo("1656+ 195+ unknown");
  }

  @Test
  void aLimitOnLabelsTooIsReportedEvenAfterAnEarlierLoss() {
    String output = chatter(1_001, "") + chatter(1_150, "Part 1 ");
    assertThat(read(output).loss()).isEqualTo(new Loss(2_002, true));
  }

  @Test
  void aLongLineIsNotCutInsideANumberOrBetweenALabelAndItsAnswer() {
    for (int start : List.of(249, 250, 251, 372, 377, 379, 385, 395)) {
      String before = ".".repeat(start);
      String after = " " + ".".repeat(500);
      assertThat(judged(EXAMPLE, before + "1656" + after)).isEqualTo("1656+ none right");
      assertThat(judged(EXAMPLE, before + "Part 2: 7" + after)).isEqualTo("none 7- wrong");
    }
  }

  @ParameterizedTest
  @CsvSource({"99, 0, false", "100, 25, true", "100, 26, false"})
  void aHundredSingleDigitsAndLittleElseMayBeCells(int digits, int others, boolean mayBeCells) {
    String output = "e=0\ne=9\n".repeat(50).substring(0, 4 * digits) + "id=10\n".repeat(others);
    assertThat(read(output).hasLooseCells()).isEqualTo(mayBeCells);
  }
}

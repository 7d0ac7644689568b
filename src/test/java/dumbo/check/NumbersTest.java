package dumbo.check;

import static dumbo.check.Checking.answers;
import static dumbo.check.Checking.check;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import dumbo.check.output.NumberReader;
import dumbo.check.output.PrintedNumber;
import dumbo.check.output.PrintedOutput;
import dumbo.check.output.PrintedOutput.Loss;
import dumbo.check.output.Setting;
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
    return PrintedOutput.read(new Text(output), new Setting(10, 10, 100), step -> false);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '§',
      textBlock =
          """
          a time after a label              => Part 1 took 12 ms~1656                       => 1656+ none right
          microseconds with a Greek mu      => 1656~194 μs                                  => 1656+ none right
          a size                            => 1656~Read 110 bytes                          => 1656+ none right
          a limit                           => max 5000 steps~1656                          => 1656+ none right
          a size in words                   => 1656~input length: 109                       => 1656+ none right
          a count of other things           => 1656~Solving with 4 threads                  => 1656+ none right
          a duration without a unit         => 1656~elapsed 120                             => 1656+ none right
          but not a number of steps         => 1656~took 194 steps                          => 1656+ 194- wrong
          nor the time until all flash      => 1656~time to sync 194                        => 1656+ 194- wrong
          a percentage                      => 1656~done 75%                                => 1656+ none right
          but not zsh's mark                => Part 1: 1656~Part 2: 95%                     => 1656+ 95- wrong
          nor its mark after a large number => 1656~195%                                    => 1656+ 195+ right
          a date and dimensions             => 2026-12-24 18:30:00 on 12 x 12~1656          => 1656+ none right
          a fraction                        => 1656~0.0312                                  => 1656+ none right
          the day and the year              => Advent of Code 2021, day 11~1656             => 1656+ none right
          but not a bare 11                 => 1656~11                                      => 1656+ 11- wrong
          digits in a name                  => C:\\Users\\s2026>~ann@lab-214~0x1d~1656      => 1656+ none right
          more digits than an answer has    => id 123456789012345678901234567890~1656       => 1656+ none right
          the size and the steps            => 100 octopuses, 10 wide~Steps: 100~1656       => 1656+ none right
          the step after part 1's last      => Starting part 2 at step 101~195              => none 195+ right
          the size under a label            => Part 1: 100 octopuses~1656                   => 1656+ none right
          but not as the label's value      => Part 2: 100                                  => none 100- wrong
          nor as the last number            => Blitze 1656~alle 10                          => 1656+ 10? unknown
          nor as the last bare one          => 1656~100                                     => 1656+ 100- wrong
          an item's number                  => Aufgabe 1: 1656~Aufgabe 2: 195               => 1656+ 195+ right
          a state's heading                 => After step 153:~@153 Part 1: 1656            => 1656+ none right
          a small number above a state      => --- 3 ---~@3 Part 1: 1656                    => 1656+ none right
          but not an answer above a state   => all flash at step 194~@194                   => none 194- wrong
          a search that gave up             => Part 1: 1656~Part 2: not found after 195 steps => 1656+ none unknown
          the same with no label            => 1656~gave up after 195 steps                 => 1656+ none unknown
          a denial                          => 1656~not in sync: 195                        => 1656+ none unknown
          Java's stack trace                => Part 1: 1656 (3 ms)~java.lang.IndexOutOfBoundsException: 120~  at Cave.feed(Cave.java:231) => 1656+ none right
          Python's                          => 1656~  File "a.py", line 212, in part2~    feed(y + 1, 300) => 1656+ none right
          a test that failed                => 195~    assert part1(grid) == 1690           => none 195+ right
          a shell's command                 => $ ./part2 input.txt 1000~195                 => none 195+ right
          an IDE's lines                    => java -javaagent:rt.jar=53211 A~195~A.exe (process 14232) => none 195+ right
          the time that the work took       => Part 1: 2 hours~Part 2: 30 minutes           => none none unknown
          source code                       => for step in range(500):~  total += 200~part2 = 0~1656 => 1656+ none right
          never, amid other words           => Part 1: 1656~never give up                   => 1656+ none right
          """)
  void someNumbersAreNoAnswer(String name, String output, String expected) {
    assertThat(judged(EXAMPLE, output)).isEqualTo(expected);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '§',
      textBlock =
          """
          a label on the line before              => PART II~195~Part 1~Answer: 7                 => 7- 195+ wrong
          but not before other words              => Part 1~Kerne 7                               => none 7? unknown
          nor before two numbers                  => Part 2~1656 195                              => 1656+ 195+ right
          a label with words before its colon     => Part 1, by recursion: 7                      => 7- none wrong
          a label after its number                => 7 (part 1), 1656 is the answer to part 2     => 7- 1656- wrong
          but not after other words               => 7 helpers for part 1                         => none 7? unknown
          nor after a notebook's prompt           => In [15]: part1(grid)~Out[15]: 1656~Part 2: 195 => 1656+ 195+ right
          nor after a line's number               => 1 Part 1~2 1656~Part 2: 195                  => 1656+ 195+ right
          nor in a menu                           => 1: Part 1~1656                               => 1656+ 1? unknown
          a label named in passing                => Running part 1 of 2 now~Part 2: 195~1656     => 1656+ 195+ right
          a label before a step                   => Part 2: step 7                               => none 7- wrong
          a label before the steps that it took   => Part 2: It took 194 steps~Part 1: 1656       => 1656+ 194- wrong
          part 1 is no step                       => Part 1: 50 steps~1656~195                    => 1656+ 195+ right
          nor is it never                         => Part 1: never                                => none never- wrong
          a label beyond a number that introduces => Part 1 of 2: 7                               => 7- none wrong
          a label reaches one number              => Part 1: 1656 and then: 195                   => 1656+ 195+ right
          and a list of alternatives              => Part 2: 195 or 194                           => none 194? unknown
          but not a list that follows             => Part 1: 1656 [5 4 8]~Part 2: 195             => 1656+ 195+ right
          a label displaces other numbers         => 1700~Part 1: 1656~flashes: 1710              => 1656+ none right
          an arrow for a colon                    => Part 1 gab → 7                               => 7- none wrong
          a full-width colon                      => Part 1 gab：7                                 => 7- none wrong
          a byte order mark inside                => Part 1~\ufeff7                               => 7- none wrong
          words for part 1                        => 7 flashes                                    => 7- none wrong
          words before an earlier number          => flashes after 100 steps: 7                   => 7- none wrong
          the next number's word after it         => flashes: 7 steps: 100                        => 7- none wrong
          a number of flashes is no step          => ended after 7 flashes                        => 7- none wrong
          words for part 2                        => all flash at step 1500                       => none 1500- wrong
          those words after a step                => step 7, all flashed                          => none 7- wrong
          those words around the size             => All 100 octopuses flashed at 10              => none 10- wrong
          never, in those words                   => all flash: never                             => none never- wrong
          a sum of flashes, not a step            => all together 1656 flashes~195                => 1656+ 195+ right
          the only two bare numbers               => 7~9                                          => 7- 9- wrong
          the only two in the same words          => flashes: 1656~flashes: 7                     => 1656+ 7- wrong
          the only two after the parts' numbers   => 1: 917~2: 195                                => 917- 195+ wrong
          but not two small ones in words         => x 7~x 9                                      => none 9? unknown
          nor two small ones beside states        => @2 35~@3 45                                  => none 45? unknown
          nor two steps                           => step 150~step 300                            => none 300? unknown
          nor two in which all flash              => in sync: 150~in sync: 300                    => none 300? unknown
          nor the totals of two other steps       => after 9 steps: 175 flashes~after 10 steps: 204 flashes => none none unknown
          nor one value twice                     => 1656~1656                                    => 1656+ none right
          nor two whose sizes are reversed        => 194~1690                                     => 1690- 194- wrong
          a size in unknown words                 => Blitze 1690~alle 194                         => 1690- 194- wrong
          a lone bare number                      => 7                                            => none 7- wrong
          """)
  void aPartIsToldByItsLabelOrItsWordsOrItsOrderOrItsSize(
      String name, String output, String expected) {
    assertThat(judged(EXAMPLE, output)).isEqualTo(expected);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '§',
      textBlock =
          """
          unknown words beside a label      => Part 1: 1656~round 200                       => 1656+ 200? unknown
          unknown words beside known ones   => CS 201~Total flashes: 1656                   => 1656+ 201? unknown
          but a step is sure beside those   => Flashes: 1656~Steps: 194                     => 1656+ 194- wrong
          unknown words beside states       => @150 bis 150                                 => none 150? unknown
          but a bare number is sure         => Part 1: 1656~194                             => 1656+ 194- wrong
          a small number beside states      => @3 flashes: 45                               => 45? none unknown
          the flashes of a named step       => 45 flashes in step 3~195                     => 45? 195+ unknown
          a small number beside another     => 0~1656                                       => 1656+ 0? unknown
          it gives way to both answers      => Kerne 7~Blitze 1656~alle 195                 => 1656+ 195+ right
          but may be the missing one        => Blitze 7~alle 195                            => none 195? unknown
          the step of a total               => After 200 steps there were 3125 flashes      => none 200? unknown
          a key                             => 1656~200: 7                                  => 1656+ 7? unknown
          the steps before words for part 2 => After 100 steps all flashed 1656 times       => 1656+ 100? unknown
          two values without a label        => 1690~Summe 1700                              => 1700? none unknown
          but two wrong ones under a label  => Part 1: 1690~Part 1: 1700                    => 1700- none wrong
          the true value stands elsewhere   => Part 2: 194~limit 195                        => none 194? unknown
          but not as the other part         => Part 1: 1690~Part 2: 1656                    => 1690- 1656- wrong
          nor in a log                      => Part 2: 194~step 194~step 195~step 196~step 197 => none 194- wrong
          the total of ten steps            => 204~Part 1: 1656                             => 1656+ 204? unknown
          but not under a label             => Part 2: 204                                  => none 204- wrong
          the total of the last state       => @3 80                                        => none none right
          the total of a named step         => flashes after 9 steps: 204~195               => none 195+ right
          it gives way to part 1            => after 9 steps: 175 flashes~1656 flashes      => 1656+ none right
          but is wrong if it is false       => flashes after 8 steps: 204~195               => 204- 195+ wrong
          or one step from part 1's         => @99 flashes: 1643                            => 1643- none wrong
          the total at part 2               => Part 2: 195~Flashes: 3125                    => none 195+ right
          but not as the first of two       => 3125~195                                     => 3125- 195+ wrong
          """)
  void aNumberThatMayBeSomethingElseIsNotCalledWrong(String name, String output, String expected) {
    assertThat(judged(EXAMPLE, output)).isEqualTo(expected);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '§',
      textBlock =
          """
          three values in the same words    => q 310~q 195~q 950 ~q 420                     => none none unknown
          a list on one line                => [310, 195, 950, 420]~Part 1: 1656            => 1656+ none right
          steps in which all flash          => sync at 194~sync at 204~sync at 214          => none 194- wrong
          the same under a label            => Part 2: 194~Part 2: 204~Part 2: 214          => none 194- wrong
          bare steps that rise by ten       => 194~204~214                                  => none 194? unknown
          progress in tens                  => at 10~at 20~at 30~1656                       => 1656+ none right
          the total of step 100             => step 50: total 810~step 100: total 1690~step 150: total 2400 => 1690- none wrong
          something else in that step       => n 50: 810~n 100: 1690~n 150: 2400            => 1690? none unknown
          the flashes of that step alone    => step 99: 2 flashes~step 100: 13 flashes~step 101: 49 flashes => none none unknown
          answers after bare counts         => 0~35~45~16~1690~194                          => 1690- 194- wrong
          a wrong part 1 after them is sure => 0~35~45~16~1690                              => 1690- none wrong
          a wrong part 2 is not             => 0~35~45~100~194                              => none 194? unknown
          part 2 after the last count       => 0~35~45~100~195                              => none 195+ right
          bare steps that count on          => 99~100~101~102~103~1656                      => 1656+ none right
          bare numbers that all stand out   => 810~1240~1690~2400                           => none none unknown
          """)
  void aLogGivesAClaimOnlyByItsPlace(String name, String output, String expected) {
    assertThat(judged(EXAMPLE, output)).isEqualTo(expected);
  }

  /** This grid's part 1 is 1683, and it never synchronizes. */
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '§',
      textBlock =
          """
          0 for a step that was not found  => Part 1: 1683~Part 2: 0                   => 1683+ 0? unknown
          a line that is called a test     => test: 195~Part 1: 1683                   => 1683+ none right
          but not a test's file            => test_day11.py Part 1: 1683~Part 2: never => 1683+ never+ right
          such a line alone                => sample 1700                              => 1700- none wrong
          the example's part 1 first       => 1656~1683                                => 1683+ none right
          its other answers go with it     => 1656~195~1683                            => 1683+ none right
          the other part displaces nothing => Part 1: 1656~Part 2: 300                 => 1656- 300- wrong
          nor does a weaker claim          => Part 1: 1656~CS 2026                     => 1656- none wrong
          204 as part 2 is the program's   => Part 2: 204~Part 1: 1683                 => 1683+ 204- wrong
          """)
  void theExamplesAnswersGiveWayToTheProgramsOwn(String name, String output, String expected) {
    assertThat(judged(Examples.grid(Examples.NEVER), output)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "Part 1: 1656, true",
    "all flash at step 195, true",
    "Part 1 example 2, false",
    "max 5000 flashes, false"
  })
  void aLineBesideAGridIsAClaimIfItsWordsNameAnAnswer(String line, boolean isClaim) {
    assertThat(NumberReader.claimsAnswer(line)).isEqualTo(isClaim);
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

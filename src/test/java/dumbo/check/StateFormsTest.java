package dumbo.check;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dumbo.check.output.PrintedOutput;
import dumbo.check.output.PrintedState;
import dumbo.check.output.Setting;
import dumbo.request.Text;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Which lines are read as states, before any is compared with a true one. In the tables, ~ is a
 * line break, and @ is a state of 4 by 5 cells.
 */
class StateFormsTest {
  private static final String STATE = "54831~27458~52645~61413";

  private static PrintedOutput read(String output, int rows, int columns) {
    Text text = new Text(output.replace("@", STATE).replace('~', '\n'));
    return PrintedOutput.read(text, new Setting(rows, columns, 100), step -> false);
  }

  /** The first cells of a state, with * for a mark, or why it has none. */
  private static String cells(PrintedState state, int count, String between) {
    if (!state.isReadable()) {
      return state.cutOff() ? "cut" : "unsplit";
    }
    return IntStream.range(0, count)
        .map(cell -> state.cells()[cell])
        .mapToObj(cell -> cell == PrintedState.MARK ? "*" : Integer.toString(cell))
        .collect(joining(between));
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '§',
      textBlock =
          """
          leading zeros                   => 05 04 08 03 09                  => 5 4 8 3 9
          floats                          => 5.0 4.0 8.00 3. 1.0             => 5 4 8 3 1
          a fraction is no cell           => 5 4.5 8 3 1                     => none
          a fraction without its zero     => 5 .4 8 3 1                      => none
          highlighted cells               => *5* 4! +8 3 1.0*                => 5 4 8 3 1
          a cell in brackets              => 5 [0] 8 (0) {0}                 => 5 0 8 0 0
          a number with a unit            => 5 4k 8 3 1                      => none
          a number in a name              => 5 _4 8 3 1                      => none
          two signs after a number        => 5 4** 8 3 1                     => none
          a word among the cells          => 5 ** 8 3 1                      => none
          a negative number is a flash    => -1 4 -99 3 1                    => * 4 * 3 1
          numbers above 9                 => 12 4 9999 3 1                   => 12 4 127 3 1
          five digits are no cell         => 5 10000 8 3 1                   => none
          a type around each cell         => u8(5) u8(4) u8(8) u8(3) u8(1)   => 5 4 8 3 1
          tuples                          => 5 (4, 8) 3 1                    => none
          a dictionary                    => 5 4: 8 3 1                      => none
          assignments                     => 5 4=8 3 1                       => none
          one mark for the flashes        => 5*8*1                           => 5 * 8 * 1
          two different marks             => 5*8#1                           => none
          two different marks, spaced     => 7 5 * 8 # 1                     => none
          a word at one end is no border  => 0 5 4 8 3 1 done                => none
          nor is it with a mark opposite  => # 5 4 8 3 1 done                => none
          a highlight does not end a row  => row 3 5 4 8 [0] 1               => 5 4 8 0 1
          a logger's prefix               => INFO main 54831                 => 5 4 8 3 1
          a row's number is no border     => row 3 | 5 4 8 3 1               => 5 4 8 3 1
          a time in brackets is no row    => INFO [12345] done               => none
          a row after a bracketed prefix  => [main thread] 5 4 8 3 1         => 5 4 8 3 1
          a table drawn with lines        => │5│4│8│3│1│                     => 5 4 8 3 1
          no-break spaces                 => 5\u00a04\u00a08\u00a03\u00a01   => 5 4 8 3 1
          an emoji with its selector      => 5\u2b50\ufe0f831                => 5 * 8 3 1
          an emoji of two characters      => 5💡831                          => 5 * 8 3 1
          colour codes                    => 5\033[1;33m0\033(B\033[m831     => 5 0 8 3 1
          a bell                          => 54\007831                       => 5 4 8 3 1
          one number above 9, packed      => 541031                          => unsplit
          five numbers above 9, packed    => 1011121110                      => unsplit
          too long for any packed row     => 10111211101                     => none
          a name as long as such a row    => 54a031                          => none
          """)
  void aLineIsARowIfItEndsInARowsWorthOfCells(String name, String line, String expected) {
    List<PrintedState> states = read((line + "~").repeat(4), 4, 5).states();
    assertThat(states.isEmpty() ? "none" : cells(states.get(0), 5, " ")).isEqualTo(expected);
  }

  /** Each state is shown as its line, a colon, its first row, and ? if its first line is unsure. */
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '§',
      textBlock =
          """
          an empty line between states    => @~~@                                        => 1:54831 6:54831
          nothing between states          => @~@                                         => 1:54831? 5:54831?
          an empty line after each row    => 54831~~27458~~52645~~61413~~@               => 1:54831 9:54831
          a ruler after each row          => 54831~-----~27458~-----~52645~-----~61413   => 1:54831
          an empty line in the middle     => 54831~27458~52645~~61413~end                => 1:cut?
          two rows are no state           => 54831~27458~end                             => §§
          the output ends in a state      => @~~54831~27458~52645                        => 1:54831
          column numbers from 0           => 01234~@                                     => 2:54831
          column numbers from 1           => 1 2 3 4 5~@                                 => 2:54831
          column numbers above a ruler    => 01234~-----~@                               => 3:54831
          column numbers, spaced rows     => 01234~54831~~27458~~52645~~61413~~          => 2:54831
          a first row that counts up      => 01234~27458~52645~61413~~@                  => 1:01234 6:54831
          such a row in a later state     => @~01234~27458~52645~61413~@                 => 1:54831? 5:01234? 9:54831?
          a border of zeros               => 0000000~0548310~0274580~0526450~0614130~0000000 => 1:54831
          a border at the sides only      => #54831#~#27458#~#52645#~#61413#             => 1:54831
          a frame                         => +-----+~|54831|~|27458|~|52645|~|61413|~+-----+ => 2:54831
          one row as wide as a border     => 54831~2101058~52645~61413                   => 1:unsplit
          all cells on a line             => 54831274585264561413                        => 1:54831
          packed rows on a line           => ['54831', '27458', '52645', '61413']        => 1:54831
          lists on a line                 => [[5,4,8,3,1],[2,7,4,5,8],[5,2,6,4,5],[6,1,4,1,3]] => 1:54831
          named lists on a line           => List(5,4,8,3,1), List(2,7,4,5,8), List(5,2,6,4,5), List(6,1,4,1,3) => 1:54831
          a line after a block            => @~27458274585264561413                      => 1:54831 5:27458
          a line of counts of flashes     => 0 35 45 16 8 1 7 24 39 29 3 0 2 1 1 9 4 4 2 0 => §§
          one large number for each flash => 0 99 4 99 8 1 7 2 3 2 3 0 2 1 1 9 4 4 2 0   => 1:0994998
          the most that a step gives      => 18 17 4 9 8 1 7 2 3 2 3 0 2 1 1 9 4 4 2 0   => 1:1817498
          arrays that touch               => [[5 4 8 3 1]~[2 7 4 5 8]~[5 2 6 4 5]~[6 1 4 1 3]]~@ => 1:54831 5:54831
          lists that touch                => [5 4 8 3 1]~[2 7 4 5 8]~[5 2 6 4 5]~[6 1 4 1 3]~@   => 1:54831? 5:54831?
          such lists with commas          => [5,4,8,3,1],~[2,7,4,5,8],~[5,2,6,4,5],~[6,1,4,1,3],~@ => 1:54831? 5:54831?
          a ruler between states          => @~-----~@                                   => 1:54831 6:54831
          column numbers above a border   => 0123456~0000000~0548310~0274580~0526450~0614130~0000000~@ => 2:54831? 8:54831?
          all flash, right above a state  => @~~xxxxx~xxxxx~xxxxx~xxxxx~@                => 1:54831 6:xxxxx? 10:54831?
          a row of flashes in the middle  => 54831~*****~52645~61413                     => 1:54831
          a first row of flashes          => *****~2*458~52645~61413                     => 1:*****
          a first row of emoji            => 💡💡💡💡💡~27458~52645~61413                => 1:*****
          stars above a state             => *****~@                                     => 2:54831
          stars around a marked state     => *****~5*831~27458~52645~61413~*****         => 2:5*831
          three first rows of flashes     => xxxxx~xxxxx~xxxxx~6x413~@                   => 1:xxxxx? 5:54831?
          all flash after a state         => @~~xxxxx~xxxxx~xxxxx~xxxxx                  => 1:54831 6:xxxxx
          a banner before any state       => xxxxx~xxxxx~xxxxx~xxxxx~~@                  => 6:54831
          a banner of different marks     => @~~xxxxx~ooooo~xxxxx~ooooo                  => 1:54831
          rulers after a state            => @~~-----~-----~-----~-----                  => 1:54831
          a colour code that is cut short => 54831\033[~27458~52645~61413                => 1:54831
          """)
  void rowsMakeAState(String name, String output, String expected) {
    String states =
        read(output, 4, 5).states().stream()
            .map(state -> state.line() + ":" + cells(state, 5, "") + (state.framed() ? "" : "?"))
            .collect(joining(" "));
    assertThat(states).isEqualTo(expected.replace('x', '*'));
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          words before a narrow row make a heading => 3 => 3 => at 1 2 3~at 4 5 6~at 7 8 9   => 0
          a narrow row has no border               => 3 => 3 => 01230~04560~07890            => 0
          four columns may have a prefix           => 3 => 4 => at 5483~at 2745~at 5264      => 1
          four columns may have a border           => 2 => 4 => #5483#~#2745#                => 1
          long answers are no widened rows         => 3 => 4 => 16560~19500~20400            => 0
          one row is a whole state                 => 1 => 5 => 54831~27458                  => 2
          a grid of one row may have a border      => 1 => 5 => #54831#                      => 1
          three columns may be numbered            => 2 => 3 => 123~548~274~~                => 1
          two columns are not taken as numbered    => 2 => 2 => 01~54~27~83                  => 2
          a short count from 2 is a row            => 2 => 4 => 2345~5483~2745~5264          => 2
          """)
  void aSmallGridsRowsAreToldFromOtherNumbers(
      String name, int rows, int columns, String output, int states) {
    assertThat(read(output, rows, columns).states()).hasSize(states);
  }

  @Test
  void columnNumbersMayStartAgainAfter9() {
    List<PrintedState> states = read("123456789012~548314322327~274585471152", 2, 12).states();
    assertThat(states).extracting(PrintedState::line).containsExactly(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          After step 3:~@                         => step 3
          --- 3 ---~@                             => number 3
          Step 3~17~@                             => step 3
          17~Step 3~@                             => step 3
          17~3~@                                  => number 3
          Step 2 is done~Step 3~@                 => step 3
          Step 3~a~b~@                            => step 3
          Step 3~a~b~c~@                          => none
          Day 11~@                                => none
          35 flashes~@                            => none
          Step 3~@~~@                             => none
          Step 2~Step 3: 54831274585264561413     => step 3
          Step 3~54831274585264561413             => step 3
          Step 3~0: 54831~1: 27458~2: 52645~3: 61413 => step 3
          """)
  void aStatesHeadingIsTheLastStepNamedRightAboveIt(String output, String expected) {
    List<PrintedState> states = read(output, 4, 5).states();
    PrintedState last = states.get(states.size() - 1);
    String kind = last.namesStep() ? "step " : "number ";
    assertThat(last.heading() == null ? "none" : kind + last.number()).isEqualTo(expected);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '§',
      textBlock =
          """
          after a list               => 5 => [5 4 8 3 1]~[2 7 4 5 8]~[5 2 6 4 5]~[6 1 4 1 3] 1656 => 1656
          after a tuple              => 5 => (5,4,8,3,1)~(2,7,4,5,8)~(5,2,6,4,5)~(6,1,4,1,3), 7   => 7
          after a set                => 5 => {5,4,8,3,1}~{2,7,4,5,8}~{5,2,6,4,5}~{6,1,4,1,3} 7    => 7
          in brackets after a list   => 5 => [5 4 8 3 1]~[2 7 4 5 8]~[5 2 6 4 5]~[6 1 4 1 3] (7)  => 7
          after a bracketed prefix   => 5 => [main a] [5,4,8,3,1,2,7,4,5,8,5,2,6,4,5,6,1,4,1,3] 7 => 7
          before the first row       => 5 => Part 2: 195 [5 4 8 3 1]~27458~52645~61413            => 195
          as wide as a narrow row    => 6 => 165600~195000                                        => 165600 195000
          a wide row is none         => 7 => 5483143~2745854                                      => §§
          beside a row that is alone => 7 => Part 2: 195 [5 4 8 3 1 4 3] 1656                     => 195 1656
          a row that was cut is none => 7 => 5483143~274                                          => §§
          after a whole state        => 7 => 5483143~2745854~5264556~6141336~274                  => 274
          in words after a row       => 7 => 5483143~sum 274                                      => 274
          after a narrow row         => 6 => 165600~195                                           => 165600 195
          """)
  void aNumberBesideTheCellsIsStillRead(String name, int columns, String output, String expected) {
    String numbers =
        read(output, 4, columns).numbers().stream()
            .map(number -> Long.toString(number.value()))
            .collect(joining(" "));
    assertThat(numbers).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"'\n'", "'\r\n'", "'\r'"})
  void linesAreCountedAlikeWhateverEndsThem(String end) {
    String output = ("~title~~" + STATE + "~~" + STATE).replace("~", end);
    assertThat(read(output, 4, 5).states()).extracting(PrintedState::line).containsExactly(4, 9);
  }

  @Test
  void aStateOnOneLineMayBeLongerThanAnyText() {
    List<PrintedState> states = read("Step 3: " + "5, 4, 8, ".repeat(300), 30, 30).states();
    assertThat(states).extracting(PrintedState::number).containsExactly(3);
    assertThat(cells(states.get(0), 900, "")).isEqualTo("548".repeat(300));
  }

  @Test
  void statesPastTheLimitAreReportedAsUnread() {
    PrintedOutput output = read("5~".repeat(400_001), 1, 1);
    assertThat(output.states()).hasSize(400_000);
    assertThat(output.loss()).isEqualTo(new PrintedOutput.Loss(400_001, true));
  }

  @Test
  void cellsAtTheEndOfALongTextDoNotHideTheAnswerInIt() {
    PrintedOutput output = read(".".repeat(500) + " Part 1: 1656 [5 4 8 3 1]", 4, 5);
    assertThat(output.numbers().get(0).value()).isEqualTo(1656);
  }
}

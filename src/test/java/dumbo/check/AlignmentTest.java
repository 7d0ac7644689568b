package dumbo.check;

import static dumbo.check.Checking.check;
import static dumbo.check.Checking.codes;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import dumbo.check.judge.Difference;
import dumbo.check.judge.Difference.Cell;
import dumbo.check.judge.Difference.Excerpt;
import dumbo.check.judge.Verdict;
import dumbo.engine.SolvedGrid;
import dumbo.engine.Timeline;
import dumbo.engine.grid.Grid;
import dumbo.request.Options;
import dumbo.request.Problem;
import dumbo.request.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which step each printed state is taken for, and how sure that is. */
class AlignmentTest {
  private static final Grid EXAMPLE = Examples.grid(Examples.LARGE);
  private static final Program RIGHT = new Program(EXAMPLE, "", 230);

  /** Its mistake is in the catalogue, and first shows in step 2. */
  private static final Program KNOWN = new Program(EXAMPLE, "no-diagonals", 100);

  /** Its mistake is not in the catalogue, and first shows in step 2. */
  private static final Program UNKNOWN = new Program(EXAMPLE, "feeds-twice", 100);

  /** It resets only the cells that reach exactly 10, which first shows in step 2. */
  private static final Program NOT_RESET =
      new Program(EXAMPLE, "", 9) {
        @Override
        int reset(int energy) {
          return energy == 10 ? 0 : energy;
        }
      };

  private static final Program OTHER_GRID = new Program(Examples.grid(Examples.NEVER), "", 9);

  private static String spaced(int[][] state) {
    return Arrays.stream(state)
        .map(row -> Arrays.stream(row).mapToObj(Integer::toString).collect(joining(" ")))
        .collect(joining("\n", "", "\n"));
  }

  private static int[][] mapped(int[][] state, IntUnaryOperator energy) {
    return Arrays.stream(state)
        .map(row -> Arrays.stream(row).map(energy).toArray())
        .toArray(int[][]::new);
  }

  /** A state in which one cell that has not flashed has another energy, from 1 to 9. */
  private static int[][] changed(int[][] state, int by) {
    int[][] copy = mapped(state, energy -> energy);
    for (int[] row : copy) {
      for (int x = 0; x < row.length; x++) {
        if (row[x] > 0 && row[x] + by > 0 && row[x] + by <= 9) {
          row[x] += by;
          return copy;
        }
      }
    }
    throw new IllegalArgumentException("All have flashed");
  }

  /** What a word of a script prints. It is a kind, or none for a true state, and then a step. */
  private static String print(String word) {
    int step = Integer.parseInt(word.replaceAll("\\D", ""));
    int[][] right = RIGHT.states.get(Math.min(step, RIGHT.states.size() - 1));
    return switch (word.replaceAll("\\d", "")) {
      case "" -> spaced(right);
      case "#" -> "Step " + step + "\n";
      case "-" -> "--- " + step + " ---\n";
      case "answer" -> "Part 2: " + step + "\n";
      case "known" -> spaced(KNOWN.states.get(step));
      case "bug" -> spaced(UNKNOWN.states.get(step));
      case "lit" -> spaced(mapped(UNKNOWN.states.get(step), energy -> energy == 0 ? 10 : energy));
      case "kept" -> spaced(NOT_RESET.states.get(step));
      case "other" -> spaced(OTHER_GRID.states.get(step));
      case "high" -> spaced(changed(right, 1));
      case "low" -> spaced(changed(right, -1));
      case "charged" -> spaced(mapped(RIGHT.states.get(step - 1), energy -> energy + 1));
      case "wrapped" -> spaced(mapped(RIGHT.states.get(step - 1), energy -> (energy + 1) % 10));
      case "wave" -> spaced(RIGHT.pictures.get(step).get(1));
      case "ten" -> spaced(mapped(right, energy -> energy == 0 ? 10 : energy));
      case "refed" -> spaced(mapped(right, energy -> energy == 0 ? 2 : energy));
      case "map" -> spaced(mapped(right, energy -> energy == 0 ? 1 : 0));
      case "inverse" -> spaced(mapped(right, energy -> energy == 0 ? 0 : 1));
      case "all" -> spaced(mapped(right, energy -> step));
      case "packed" -> print("charged" + step).replace(" ", "");
      case "tail" -> spaced(Arrays.copyOfRange(right, 4, 10));
      default -> throw new IllegalArgumentException(word);
    };
  }

  /** The verdict on the states, with the first wrong step, or else the number compared. */
  private static String verdictOn(String output) {
    Check.States states = check(EXAMPLE, output).states();
    if (states == null) {
      return "none";
    }
    if (states.firstWrong() != null) {
      return "wrong in " + states.firstWrong().step();
    }
    return states.verdict().label() + " " + states.compared();
  }

  /** Words are separated by a space for an empty line between them, or by + for none. */
  private static String script(String words) {
    return Arrays.stream(words.split(" "))
        .map(run -> Arrays.stream(run.split("\\+")).map(AlignmentTest::print).collect(joining()))
        .collect(joining("\n"));
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          after the step's own 1                   | 1 charged2 2 charged3 3         | right 3
          before the first state                   | charged2 2 3                    | right 2
          several in one step                      | 1 charged2 wave2 ten2 2         | right 3
          with flashes shown as 0 at once          | 1 wrapped2 2                    | right 2
          fed again after their reset              | 2 refed3 3                      | right 2
          that could also have lost a flash        | 2 low3 3                        | right 2
          packed, and widened by numbers above 9   | 2 packed3 3                     | right 2
          maps before their states                 | 1 map2 2 map3 3                 | right 3
          maps after their states                  | 2 map2 3 map3 4                 | right 3
          maps that show a flash as 0              | 2 inverse2 3 inverse3 4         | right 3
          maps that were cleared                   | 2 all0 3 all0 4                 | right 3
          a map before a new run                   | 2 map2 3 map3 1 2               | right 4
          the only map, before a new run           | 1 2 3 map3 1 2                  | right 5
          widened, where a step is missing too     | 1 packed2 4                     | unknown 2
          the last thing after others              | 1 charged2 2 charged3           | right 2
          a last map after others                  | 2 map2 3 map3                   | right 2
          the only one, and last                   | 1 2 charged3                    | unknown 2
          the only one, wrapped and last           | 1 2 wrapped3                    | unknown 2
          a last one that looks finished           | 1 charged2 2 low3               | unknown 2
          instead of the states, then a true one   | 1 charged2 charged3 charged4 4  | right 2
          instead of a state that is skipped       | 1 charged2 4                    | right 2
          alone, from the first flash on           | charged2 wave2 charged3 wave3   | none
          only for the steps that are printed      | 1 charged10 10 charged20 20     | right 3
          under the heading of a later step        | 1 #10 charged10                 | unknown 1
          in a second run                          | 1 2 3 charged2 2                | right 4
          with the heading above the picture       | #1 1 #2 charged2 2 #3 charged3 3 #4 high4 | wrong in 4
          a cell above its energy is no picture    | 2 high3 4                       | wrong in 3
          a lost flash with nothing after it       | 1 2 low3                        | wrong in 3
          a lost flash, made up for a step late    | #1 1 #2 2 #3 low3 #4 3          | wrong in 3
          a picture under a heading of its own     | #1 1 #2 2 #3 charged3 #4 3      | right 3
          a picture and its state, each headed     | #1 1 #2 2 #3 low3 #3 3          | right 3
          """)
  void picturesTakenInMidStepDoNoHarm(String name, String words, String expected) {
    assertThat(verdictOn(script(words))).isEqualTo(expected);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          the input, under step 0                  | #0 high0                        | wrong in 0
          step 1, under step 0                     | #0 high1                        | wrong in 1
          the input, under step 1                  | #1 high0                        | wrong in 0
          a later step, by its heading             | #7 high7                        | wrong in 7
          a heading that counts from 0             | #6 high7                        | wrong in 7
          a heading above a state like none        | #7 other3                       | wrong in 7
          a heading after the input                | 0 #7 other3                     | wrong in 7
          a bare number that fits                  | -7 high7                        | wrong in 7
          a bare number that counts from 0         | -6 high7                        | wrong in 7
          a bare number that does not fit          | -7 high100                      | unknown 1
          bare numbers that count along            | -11 1 -12 2 -17 other3          | wrong in 7
          bare numbers that count something else   | -11 1 -30 2 -37 other3          | wrong in 3
          headings that stand before the step      | #1 0 1 #2 1 2 #3 2 high3        | wrong in 3
          the next after the input                 | 0 high1                         | wrong in 1
          the next after one true state            | 7 high8                         | wrong in 8
          the next, if every step is printed       | 6 7 other3                      | wrong in 8
          a state like none after skipped steps    | 10 20 other3                    | unknown 3
          the next of every tenth step             | 10 20 high30                    | wrong in 30
          the last step of part 1                  | 0 high100                       | wrong in 100
          a run that goes on from step 1           | high1 high2                     | wrong in 1
          a run that goes on from step 100         | high100 high101                 | wrong in 100
          two states that do not follow each other | high100 high50                  | unknown 2
          a second run, by its likeness            | 5 6 7 high1                     | wrong in 1
          a second run, by its heading             | #5 5 #6 6 #3 other3             | wrong in 3
          a second run under a heading from 0      | #5 5 #6 6 #0 high1              | wrong in 1
          rows that touch, one step on             | 1+2+high3+high4                 | wrong in 3
          rows that touch, like no state           | 1+2+other3+other5               | unknown 4
          rows that touch, and have no place       | 0+high100                       | unknown 2
          equal cells under a heading              | #1 1 #2 2 #3 all4               | wrong in 3
          equal cells under no heading             | 1 2 all4                        | unknown 3
          all flash, under a heading from 0        | #0 1 #1 2 #194 195              | right 3
          all flash, under one that is one short   | #1 1 #2 2 #194 195              | unknown 3
          the same, with the right part 2          | #1 1 #2 2 #194 195 answer195    | right 3
          a heading far off, with the right part 2 | #1 1 #2 2 #150 195 answer195    | wrong in 150
          all flash in the run's stride            | 175 185 195 205                 | right 4
          a heading after a gap                    | #1 1 #2 2 #3 3 #9 high9         | wrong in 9
          headings that count something else       | #50 7 #60 high8                 | wrong in 8
          two states under each tenth heading      | #10 9 10 #20 bug19 bug20        | wrong in 19
          a copy that has no heading               | #1 1 #7 high7 high7             | wrong in 7
          an octopus fed after its reset           | 1 refed2                        | wrong in 2
          a picture, and then a false state        | 1 2 charged3 high4              | unknown 4
          an odd map, and then the next state      | 1 map5 2                        | unknown 3
          an odd map, and then a new run           | 1 map3 0                        | unknown 3
          a map instead of every other state       | #0 1 #1 map2 #2 3 #3 map4       | unknown 4
          """)
  void aFalseStateHasAStepOnlyWhereSomethingTellsIt(String name, String words, String expected) {
    assertThat(verdictOn(script(words))).isEqualTo(expected);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          the output begins in a state, as by tail | tail1 2 3                       | right 2
          no whole state follows it                | tail1 answer195                 | unknown 0
          rows are missing later on                | 1 tail2 4                       | unknown 2
          each state is printed twice              | 1 1 2 2 3 3                     | right 6
          the last is printed four times           | 1 2 2 2 2                       | right 5
          the last is printed five times           | 1 2 2 2 2 2                     | unknown 6
          one state under two headings             | #1 1 #2 2 #3 2                  | right 3
          one state under three headings           | #1 1 #2 2 #3 2 #4 2             | wrong in 3
          one state under three bare numbers       | -1 1 -2 2 -3 2 -4 2             | right 4
          all flash, printed every tenth step      | #195 195 #205 205 #215 215      | right 3
          a last heading that is one off           | #8 7                            | right 1
          a last heading that is two off           | #9 7                            | unknown 1
          an odd heading after two that fit        | #1 1 #2 2 #50 7                 | unknown 3
          an odd heading after three that fit      | #1 1 #2 2 #3 3 #50 7            | right 4
          headings that count from 101             | #101 1 #102 2                   | right 2
          a bare number says nothing               | -50 7                           | right 1
          another table after each state           | 1 other1 2 other2 3 other3      | unknown 6
          two other tables after each state        | 1 other1 other3 2 other2 other4 | unknown 6
          three false states between true ones     | 0 1 other1 other3 other5 2      | wrong in 2
          a table, and later three false states    | 1 other1 2 bug3 bug4 bug5       | wrong in 3
          a state in doubt, and a wrong second run | 10 20 other3 1 2 high3          | wrong in 3
          two in doubt, and a wrong second run     | 10 20 other3 other5 1 2 high3   | unknown 7
          """)
  void copiesOddHeadingsAndOtherTablesAreWrongOnlyWhereThatIsCertain(
      String name, String words, String expected) {
    assertThat(verdictOn(script(words))).isEqualTo(expected);
  }

  /** A mistake is named only if every state of its run has been given the right step. */
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          every step                   | 1 known2 known3 known4                          | no-diagonals
          every tenth step             | 0 known10 known20 known30                       | no-diagonals
          each state twice             | 1 1 bug2 bug2 bug3 bug3 bug4 bug4 bug5 bug5     | wrong-neighbours
          maps between the states      | 1 bug2 map2 bug3 map3 bug4 map4 bug5 map5       | wrong-neighbours
          a gap in the headings        | #1 1 #2 bug2 #3 bug3 #8 bug8 #9 bug9 #10 bug10  | wrong-neighbours
          a second run by its headings | #1 1 #2 known2 #3 known3 #1 other1              | no-diagonals
          a second run by its states   | 1 known2 known3 1 other1                        | no-diagonals
          a second run from the input  | 1 known2 known3 0 other1                        | no-diagonals
          a right run before it        | 1 2 3 4 #1 1 #2 known2 #3 known3                | no-diagonals
          numbers above 9 that stay    | 1 kept2 kept3                                   | not-reset
          flashes that show as 10      | 1 lit2 lit3 lit4 lit5                           | wrong-neighbours
          the same, under headings     | #1 1 #2 kept2 #3 kept3 #4 kept4                 | not-reset
          """)
  void theStatesOfAWrongRunAreFollowedToItsEnd(String name, String words, String code) {
    assertThat(codes(check(EXAMPLE, script(words)))).containsExactly(code);
  }

  @ParameterizedTest
  @ValueSource(strings = {"no-diagonals", "feeds-twice"})
  void aWrongRunIsExplainedThoughItPrintsPicturesToo(String bug) {
    Style style = new Style("%d", "", " ", "@~", "@~", "", 1, 1, 0, true, "");
    Check check = check(EXAMPLE, style.print(new Program(EXAMPLE, bug, 12)));
    assertThat(check.firstWrong().step()).isEqualTo(2);
    assertThat(codes(check)).containsExactly(bug.replace("feeds-twice", "wrong-neighbours"));
  }

  /** On this grid, a cascade feeds every cell, so a picture and its state have none in common. */
  @Test
  void aWrongRunsPictureIsKnownByTheEarlierOnesThoughEveryCellChangesAfterIt() {
    Grid grid =
        Examples.grid(
            "7736134226 7623841524 6765585412 2363342676 6357842432 "
                + "3528551721 6367641137 5356326716 4172144152 3478221257");
    Program program = new Program(grid, "clamps", 30);
    List<String> printed = new ArrayList<>();
    for (int step = 1; step <= 30; step++) {
      program.pictures.get(step).stream().limit(1).forEach(first -> printed.add(spaced(first)));
      printed.add(spaced(program.states.get(step)));
    }
    assertThat(codes(check(grid, String.join("\n", printed)))).containsExactly("wrong-neighbours");
  }

  /** Such a program prints nothing in a step without a flash, as most puzzles' first step is. */
  @Test
  void aProgramThatPrintsOnlyInsideItsCascadeIsNotCalledWrong() {
    String pictures =
        RIGHT.pictures.subList(0, 101).stream()
            .flatMap(List::stream)
            .map(AlignmentTest::spaced)
            .collect(joining("\n"));
    assertThat(check(EXAMPLE, pictures).verdict()).isNotEqualTo(Verdict.WRONG);
    assertThat(check(EXAMPLE, pictures + "Part 1: 1656").verdict()).isEqualTo(Verdict.RIGHT);
  }

  @Test
  void trueStatesRuleAMistakeOutThoughTheRowsAfterThemCannotBeRead() {
    assertThat(codes(check(EXAMPLE, script("1 2 tail3") + "Part 1: 1317"))).isEmpty();
  }

  @Test
  void aStateBeyondTheStepBudgetDoesNotHideAWrongRunAfterIt() throws Problem {
    Options options = new Options();
    options.put("maxSteps", "150");
    options.put("output", script("#1 1 #2 2 #5000 other3 #1 1 #2 high2"));
    assertThat(check(EXAMPLE, options, step -> false).firstWrong().step()).isEqualTo(2);
  }

  /** The clock stops the search after a few steps, and few of those are looked at again. */
  @ParameterizedTest
  @CsvSource({"'Step 89', RIGHT", "'', UNKNOWN", "'Step 50', WRONG"})
  void afterASearchThatRanOutOfTimeALateStateNeedsAHeading(String heading, Verdict verdict) {
    Grid grid = Examples.random(new Random(1), 100, 100, 0, 9);
    SolvedGrid solved = new SolvedGrid(grid, 100, 1_000, step -> true, step -> false);
    Timeline timeline = new Timeline(grid, step -> false);
    String output =
        String.join(
            "\n",
            Examples.text(grid),
            Examples.text(timeline.at(1).grid()),
            heading,
            Examples.text(timeline.at(90).grid()));
    Options claims = new Options().withOutput(new Text(output));
    assertThat(Checker.check(solved, claims, step -> false).verdict()).isEqualTo(verdict);
  }

  /** The bits of {@code way} reverse the rows, reverse the columns, and swap the two. */
  private static int[][] turned(int[][] state, int way) {
    int rows = state.length;
    int columns = state[0].length;
    boolean swapped = (way & 4) != 0;
    int[][] turned = swapped ? new int[columns][rows] : new int[rows][columns];
    for (int y = 0; y < rows; y++) {
      for (int x = 0; x < columns; x++) {
        int row = (way & 1) != 0 ? rows - 1 - y : y;
        int column = (way & 2) != 0 ? columns - 1 - x : x;
        turned[swapped ? column : row][swapped ? row : column] = state[y][x];
      }
    }
    return turned;
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7})
  void aGridMayBePrintedMirroredOrTurnedInAnyWay(int way) {
    for (Grid grid : new Grid[] {EXAMPLE, Examples.random(new Random(1), 6, 11, 1, 8)}) {
      Program program = new Program(grid, "", 7);
      String right = spaced(turned(program.states.get(3), way));
      assertThat(check(grid, right).verdict()).isEqualTo(Verdict.RIGHT);
      for (int step : new int[] {0, 1, 7}) {
        String wrong = spaced(turned(changed(program.states.get(step), 1), way));
        Excerpt excerpt = check(grid, "Step " + step + "\n" + wrong).firstWrong().excerpt();
        assertThat(differingCells(excerpt)).as("step %d of %s", step, grid).isOne();
      }
    }
  }

  private static long differingCells(Excerpt excerpt) {
    List<Integer> found = excerpt.found().stream().flatMap(List::stream).toList();
    List<Integer> expected = excerpt.expected().stream().flatMap(List::stream).toList();
    return IntStream.range(0, found.size())
        .filter(i -> !found.get(i).equals(expected.get(i)))
        .count();
  }

  @ParameterizedTest
  @CsvSource({
    "24, 24, 24, 24, 1, 1, true",
    "25, 10, 25, 10, 2, 1, false",
    "60, 50, 1, 1, 1, 1, false",
    "60, 50, 20, 30, 18, 19, false",
    "60, 50, 60, 50, 37, 27, false"
  })
  void theExcerptOfALargeGridShowsTheWrongCellAndStaysInside(
      int rows, int columns, int row, int column, int top, int left, boolean isWhole) {
    Grid grid = Examples.random(new Random(1), rows, columns, 1, 6);
    int[][] state = new Program(grid, "", 1).states.get(1);
    state[row - 1][column - 1] = 9;
    Difference wrong = check(grid, "Step 1\n" + spaced(state)).firstWrong();
    Excerpt excerpt = wrong.excerpt();
    assertThat(wrong.cell()).hasToString("row " + row + ", column " + column);
    assertThat(excerpt.corner()).isEqualTo(new Cell(top, left));
    assertThat(excerpt.isWhole()).isEqualTo(isWhole);
    assertThat(excerpt.found()).hasSize(24).allMatch(line -> line.size() == Math.min(columns, 24));
    assertThat(excerpt.found().get(row - top).get(column - left)).isEqualTo(9);
    assertThat(differingCells(excerpt)).isOne();
  }

  @Test
  void aWrongInputHasNoSumThoughANeighbourIsZero() {
    Grid grid = Examples.grid(Examples.NEVER);
    int[][] input = mapped(OTHER_GRID.states.get(0), energy -> energy);
    input[5][1] = 6;
    Difference wrong = check(grid, "Step 0\n" + spaced(input)).firstWrong();
    assertThat(wrong.before()).isNull();
    assertThat(wrong.fedBy()).isEmpty();
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a wrong run on the example         | 1 bug2 bug3 other1 other2    | RIGHT | 2
          its last state, in which all flash | 100 195 other1               | RIGHT | 1
          a run from the example's input     | 0 other0 other1              | RIGHT | 2
          a later state of the grid after it | 1 2 other7                   | RIGHT | 1
          a late state is no sign of it      | other1 other2 194            | WRONG | 3
          """)
  void theExamplesStatesAreLeftOut(String name, String words, Verdict verdict, int compared) {
    Check.States states = check(Examples.grid(Examples.NEVER), script(words)).states();
    assertThat(states.verdict()).isEqualTo(verdict);
    assertThat(states.compared()).isEqualTo(compared);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void aRunAfterTheExamplesMayBeWrongFromItsFirstState(int step) {
    String own = "Step " + step + "\n" + spaced(changed(OTHER_GRID.states.get(step), 1));
    Check check = check(Examples.grid(Examples.NEVER), script("1 2") + own);
    assertThat(check.firstWrong().step()).isEqualTo(step);
  }
}

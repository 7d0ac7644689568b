package dumbo.check;

import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import dumbo.check.Program.Cell;
import dumbo.check.judge.Difference;
import dumbo.check.judge.Verdict;
import dumbo.engine.grid.Grid;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The kind of a bug that is in no catalogue, told from the program's own states. */
class KindsTest {
  private static final int RUNS = Integer.getInteger("runs", 60);
  private static final Grid EXAMPLE = Examples.grid(Examples.LARGE);
  private static final Style SPACED =
      new Style("%d", "", " ", "@~", "After step N:~@", "", 1, 1, 0, false, "");

  private final Random random = new Random(Long.parseLong(Examples.SEED));

  @ParameterizedTest
  @CsvSource({
    "wrong-neighbours",
    "wrong-charge",
    "flash-lost",
    "flash-repeated",
    "recharged",
    "not-reset"
  })
  @Tag("slow")
  void aGeneratedBugMostlyGetsItsKindAndNeverAnother(String kind) {
    int wrong = 0;
    int told = 0;
    for (int run = 0; run < RUNS; run++) {
      Grid grid = Examples.random(random, 10, 10, 1, 8);
      int steps = run % 2 == 0 ? 20 : 100;
      Program program = withBug(kind, grid, steps);
      Check check = Checking.check(grid, SPACED.print(program));
      String about = kind + " on " + grid + ": " + check;
      List<String> codes = Checking.codes(check);
      // A mistake of the catalogue is named only if its simulation gives every state.
      assertThat(codes)
          .as(about)
          .allMatch(c -> c.equals(kind) || Program.RULE_MISTAKES.contains(c));
      Program right = new Program(grid, "", steps);
      if (Arrays.deepEquals(right.states.toArray(), program.states.toArray())) {
        assertThat(check.verdict()).as(about).isEqualTo(Verdict.RIGHT);
      } else {
        wrong++;
        told += codes.isEmpty() ? 0 : 1;
      }
    }
    assertThat(told).as("of %d wrong runs", wrong).isGreaterThan(wrong * 4 / 5);
  }

  private Program withBug(String kind, Grid grid, int steps) {
    Predicate<Cell> region = region();
    boolean fromRegion = random.nextBoolean();
    int weight = 2 * random.nextInt(2);
    int down = random.nextInt(3) - 1;
    int right = down == 0 ? 2 * random.nextInt(2) - 1 : random.nextInt(3) - 1;
    boolean everyDirection = random.nextBoolean();
    int faultyWave = random.nextInt(3);
    return new Program(grid, "", steps) {
      @Override
      int charge(Cell cell) {
        return kind.equals("wrong-charge") && region.test(cell) ? weight : 1;
      }

      @Override
      int gain(Cell from, Cell to, int wave) {
        boolean inDirection =
            everyDirection || (to.y() - from.y() == down && to.x() - from.x() == right);
        return switch (kind) {
          case "wrong-neighbours" ->
              inDirection && region.test(fromRegion ? from : to) ? weight : 1;
          case "flash-lost" -> wave > faultyWave ? 0 : 1;
          case "flash-repeated" -> wave == faultyWave ? 2 : 1;
          default -> 1;
        };
      }

      @Override
      int reset(int energy) {
        return switch (kind) {
          case "recharged" -> weight == 0 ? energy % 10 : 1;
          case "not-reset" -> energy <= 10 + faultyWave ? 0 : energy;
          default -> 0;
        };
      }
    };
  }

  /** An edge, two edges or, less often, the whole grid. */
  private Predicate<Cell> region() {
    int edge = 9 * random.nextInt(2);
    return switch (random.nextInt(7)) {
      case 0, 1 -> cell -> cell.y() == edge;
      case 2, 3 -> cell -> cell.x() == edge;
      case 4, 5 -> cell -> cell.x() == edge || cell.y() == edge;
      default -> cell -> true;
    };
  }

  @ParameterizedTest
  @CsvSource({
    "feeds-twice, does not feed the three neighbours to the left",
    "negative-row, A flash in the first row feeds the last row",
    "clamps, instead of clamping its index",
    "offset-of-two, offset +2 in rows and +1 in columns"
  })
  void theDetailSaysWhatIsWiredWrongly(String bug, String words) {
    Check check = Checking.check(EXAMPLE, SPACED.print(new Program(EXAMPLE, bug, 30)));
    assertThat(Checking.codes(check)).containsExactly("wrong-neighbours");
    assertThat(check.mistakes().get(0).detail()).contains(words);
  }

  @Test
  void aCornerThatFeedsNobodyIsNamed() {
    Program program =
        new Program(EXAMPLE, "", 40) {
          @Override
          int gain(Cell from, Cell to, int wave) {
            return from.y() + from.x() == 0 ? 0 : 1;
          }
        };
    assertThat(Checking.check(EXAMPLE, SPACED.print(program)).mistakes().get(0).detail())
        .isEqualTo(
            "A flash in the top left corner feeds nobody: check the branch for that corner.");
  }

  @Test
  void aNumberAbove9ThatStaysIsBlamedInTheStepWhereItAppears() {
    Program program =
        new Program(EXAMPLE, "", 5) {
          @Override
          int reset(int energy) {
            return energy == 10 ? 0 : energy;
          }
        };
    Check check = Checking.check(EXAMPLE, SPACED.print(program));
    Difference wrong = check.firstWrong();
    assertThat(List.of(wrong.step(), wrong.expected())).containsExactly(2, 0);
    assertThat(wrong.found()).isEqualTo(program.states.get(2)[0][2]).isGreaterThan(10);
    assertThat(Checking.codes(check)).containsExactly("not-reset");
  }

  @ParameterizedTest
  @CsvSource({"48, 1, parse the input", "0, 2, many bugs lead there"})
  void aBugThatShowsEverywhereIsNotBlamedOnTheEdge(int offset, int weight, String words) {
    Program program =
        new Program(EXAMPLE, "", 20) {
          @Override
          int charge(Cell cell) {
            return states.size() == 1 ? 1 + offset : 1;
          }

          @Override
          int gain(Cell from, Cell to, int wave) {
            return weight;
          }
        };
    Check check = Checking.check(EXAMPLE, SPACED.print(program));
    assertThat(check.verdict()).isEqualTo(Verdict.WRONG);
    assertThat(check.advice() + check.mistakes()).contains(words).doesNotContain("edge", "bounds");
  }

  @Test
  void tooFewWrongStepsNameNoKindAndAskForMore() {
    Check check = Checking.check(EXAMPLE, SPACED.print(new Program(EXAMPLE, "feeds-twice", 3)));
    assertThat(check.mistakes()).isEmpty();
    assertThat(check.advice()).contains("More steps would tell");
  }
}

package dumbo.engine;

import static dumbo.Examples.SEED;
import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import dumbo.engine.Outcome.Never;
import dumbo.engine.Outcome.Synchronized;
import dumbo.engine.Outcome.Undecided;
import dumbo.engine.grid.Grid;
import dumbo.engine.grid.Simulator;
import dumbo.engine.grid.Watch;
import dumbo.engine.grid.WorkClock;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SearchTest {
  private static final Watch NO_HURRY = step -> false;
  private static final int BILLION = 1_000_000_000;
  private static final Grid LARGE = Examples.grid(Examples.LARGE);
  private static final Grid NEVER = Examples.grid(Examples.NEVER);

  @Test
  void theExamplesHaveTheirKnownAnswers() {
    assertThat(Search.solve(LARGE, 100, 1000, NO_HURRY))
        .isEqualTo(new Answers(1656L, new Synchronized(195)));
    assertThat(Search.solve(NEVER, 100, 1000, NO_HURRY))
        .isEqualTo(new Answers(1683L, new Never(125, BigInteger.valueOf(84))))
        .isEqualTo(new Answers(Naive.part1(NEVER, 100), Naive.outcome(NEVER, 1000)));
  }

  @Test
  void theInputNeverCountsAsSynchronized() {
    assertThat(Search.solve(Examples.grid("00 00"), 100, 1000, NO_HURRY))
        .isEqualTo(new Answers(40L, new Synchronized(10)));
  }

  @Test
  void aBillionStepsAreArithmetic() {
    assertThat(Search.solve(LARGE, BILLION, 195, NO_HURRY).part1())
        .isEqualTo(3125 + 100L * ((BILLION - 195) / 10));
    long lap = Naive.part1(NEVER, 125 + 84) - Naive.part1(NEVER, 125);
    assertThat(Search.solve(NEVER, BILLION, 1000, NO_HURRY).part1())
        .isEqualTo(Naive.part1(NEVER, 125 + (BILLION - 125) % 84) + (BILLION - 125) / 84 * lap);
  }

  @Property(seed = SEED, tries = 600)
  void answersAgreeWithTheOracleWithinAnyBudget(
      @ForAll("grids") Grid grid,
      @ForAll @IntRange(max = 700) int steps,
      @ForAll @IntRange(min = 1, max = 700) int maxSteps) {
    Answers answers = Search.solve(grid, steps, maxSteps, NO_HURRY);
    Outcome truth = Naive.outcome(grid, maxSteps);
    boolean undecided = answers.outcome().equals(new Undecided(maxSteps, false));
    boolean mayMiss =
        truth instanceof Never cycle && maxSteps < 2 * cycle.start() + cycle.length().intValue();
    if (!(undecided && mayMiss)) {
      assertThat(answers.outcome()).isEqualTo(truth);
    }
    assertThat(answers.part1())
        .isEqualTo(undecided && maxSteps < steps ? null : (Long) Naive.part1(grid, steps));
    Statistics.collect(answers.outcome().getClass());
    Statistics.coverage(
        seen -> {
          for (Class<?> outcome : Outcome.class.getPermittedSubclasses()) {
            seen.check(outcome).count(count -> count >= 20);
          }
        });
  }

  @Property(seed = SEED, tries = 300)
  void theLeastPromisedBudgetIsEnough(@ForAll("grids") Grid grid) {
    Outcome truth = Naive.outcome(grid, 600);
    int budget =
        truth instanceof Never cycle
            ? 2 * cycle.start() + cycle.length().intValue()
            : truth instanceof Synchronized at ? at.step() : 600;
    assertThat(Search.solve(grid, 0, budget, NO_HURRY).outcome()).isEqualTo(truth);
  }

  @Property(seed = SEED, tries = 300)
  void turningOrMirroringAGridChangesNoAnswer(@ForAll("grids") Grid grid) {
    Answers answers = Search.solve(grid, 1234, 2000, NO_HURRY);
    for (int turn = 0; turn < 4; turn++) {
      grid = rearranged(grid, true);
      assertThat(Search.solve(grid, 1234, 2000, NO_HURRY)).isEqualTo(answers);
      assertThat(Search.solve(rearranged(grid, false), 1234, 2000, NO_HURRY)).isEqualTo(answers);
    }
  }

  /** Mirrors a grid in its diagonal and, to make that a quarter turn, reverses each row. */
  private static Grid rearranged(Grid grid, boolean turn) {
    byte[] energies = new byte[grid.cells()];
    for (int i = 0; i < energies.length; i++) {
      int row = turn ? grid.rows() - 1 - i % grid.rows() : i % grid.rows();
      energies[i] = (byte) grid.energy(row * grid.columns() + i / grid.rows());
    }
    return new Grid(/* rows= */ grid.columns(), /* columns= */ grid.rows(), energies);
  }

  @ParameterizedTest
  @ValueSource(ints = {100, 500})
  void fingerprintsThatCollideProveNothing(int steps) {
    for (Grid grid : List.of(LARGE, NEVER)) {
      Search search =
          new Search(
              grid, new Colliding(Simulator.of(grid)), steps, new WorkClock(NO_HURRY, grid)) {
            @Override
            Simulator restart() {
              return new Colliding(super.restart());
            }
          };
      assertThat(search.answers(1000))
          .isEqualTo(new Answers(Naive.part1(grid, steps), Naive.outcome(grid, 1000)));
    }
  }

  private record Colliding(Simulator real) implements Simulator {
    @Override
    public void step() {
      real.step();
    }

    @Override
    public boolean allFlashed() {
      return real.allFlashed();
    }

    @Override
    public int flashes() {
      return real.flashes();
    }

    @Override
    public long fingerprint() {
      return 0;
    }

    @Override
    public Grid grid() {
      return real.grid();
    }
  }

  @Test
  void aSmallGridWithAVeryLongCycleIsStoppedByTheClock() {
    Grid grid =
        Examples.grid(
            "3155130602 9340646446 8617845521 3992588005 3798385165 "
                + "1508391285 9567170311 1363032975 1767474479 7855217695");
    Never cycle = (Never) Naive.outcome(grid, 100_000);
    assertThat(Search.solve(grid, 100, BILLION, NO_HURRY).outcome()).isEqualTo(cycle);
    assertThat(Search.solve(grid, 100, BILLION, step -> true).outcome())
        .isInstanceOfSatisfying(
            Undecided.class,
            search -> assertThat(search.searched()).isLessThan(cycle.length().intValue()));
  }

  @Test
  void timeMayRunOutAnywhereWithoutAFalseAnswer() {
    // Large enough for a look at the watch every few steps; stripes, so that it cycles early.
    Grid grid = Examples.grid(("0055".repeat(128) + "\n").repeat(512));
    Never cycle = (Never) Naive.outcome(grid, 100);
    Answers whole = Search.solve(grid, 999, 1000, NO_HURRY);
    assertThat(whole.outcome()).isEqualTo(cycle);
    int stoppedInTheReplay = 0;
    for (int looks = 0; ; looks++) {
      AtomicInteger left = new AtomicInteger(looks);
      Answers answers = Search.solve(grid, 999, 1000, step -> left.getAndDecrement() <= 0);
      if (!(answers.outcome() instanceof Undecided stopped)) {
        assertThat(answers).isEqualTo(whole);
        break;
      }
      assertThat(stopped.outOfTime()).isTrue();
      assertThat(answers.part1()).isNull();
      stoppedInTheReplay += stopped.searched() >= cycle.start() + cycle.length().intValue() ? 1 : 0;
    }
    assertThat(stoppedInTheReplay).isPositive();
  }

  @ParameterizedTest
  @ValueSource(ints = {100, 128})
  void noProofTakesTheTimeThatPartOneNeeds(int steps) {
    // So large that every step looks at the watch. Its cycle first shows in step 71.
    Grid grid = Examples.grid(("07953159".repeat(512) + "\n").repeat(256));
    AtomicInteger looks = new AtomicInteger();
    assertThat(Search.solve(grid, steps, 1000, step -> looks.incrementAndGet() > steps))
        .isEqualTo(
            new Answers(
                Search.solve(grid, steps, 71, NO_HURRY).part1(), new Undecided(steps, true)));
  }

  @Test
  void partOneSurvivesTheTimeRunningOutAfterIt() {
    Grid grid = Examples.random(new Random(1), 300, 300, 0, 9);
    Answers answers = Search.solve(grid, 5, BILLION, step -> step >= 5);
    assertThat(answers.part1()).isEqualTo(Naive.part1(grid, 5));
    assertThat(answers.outcome()).matches(o -> o instanceof Undecided u && u.outOfTime());
  }

  @Provide
  Arbitrary<Grid> grids() {
    Arbitrary<Integer> side = Arbitraries.integers().between(1, 18);
    return Examples.grids(side, side);
  }
}

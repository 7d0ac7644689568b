package dumbo.engine;

import static dumbo.Examples.SEED;
import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import dumbo.engine.Outcome.Never;
import dumbo.engine.Outcome.Synchronized;
import dumbo.engine.Outcome.Undecided;
import dumbo.engine.grid.Frame;
import dumbo.engine.grid.Grid;
import dumbo.engine.grid.Simulator;
import dumbo.engine.grid.Stepper;
import dumbo.engine.grid.TiledSimulator;
import dumbo.engine.grid.Watch;
import dumbo.engine.grid.WorkClock;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IslandProofTest {
  private static final Watch NO_HURRY = step -> false;
  private static final int BILLION = 1_000_000_000;

  /** So much that an attempt is made on any grid, and is seldom given up. */
  private static final int FORCED = 1 << 18;

  /** What came of an attempt that did not contradict the oracle. */
  private enum Attempt {
    RIGHTLY_FAILED,
    GAVE_UP,
    PROVED_BEFORE_THE_CYCLE,
    PROVED_IN_THE_CYCLE
  }

  @Property(seed = SEED, tries = 250, shrinking = ShrinkingMode.OFF)
  void squareGridsAgreeWithTheWalkedCycle(@ForAll Random random) {
    int side = random.nextInt(6, 22);
    tryAtSomeStep(Examples.random(random, side, side, 0, 9), random);
  }

  @Property(seed = SEED, tries = 250, shrinking = ShrinkingMode.OFF)
  void oddShapesAgreeWithTheWalkedCycle(@ForAll Random random) {
    int rows = random.nextInt(5, 19);
    tryAtSomeStep(Examples.random(random, rows, random.nextInt(5, 27), 0, 9), random);
  }

  @Property(seed = SEED, tries = 400, shrinking = ShrinkingMode.OFF)
  void thinGridsAgreeWithTheWalkedCycle(@ForAll Random random) {
    int[] sides = {random.nextInt(1, 6), random.nextInt(1, 50)};
    int down = random.nextInt(2);
    tryAtSomeStep(Examples.random(random, sides[down], sides[1 - down], 0, 9), random);
  }

  @Property(seed = SEED, tries = 400, shrinking = ShrinkingMode.OFF)
  void narrowRangesOfDigitsAgreeWithTheWalkedCycle(@ForAll Random random) {
    int least = random.nextInt(3);
    int most = least + random.nextInt(6, 8);
    int rows = random.nextInt(3, 25);
    tryAtSomeStep(Examples.random(random, rows, random.nextInt(12, 25), least, most), random);
  }

  private static void tryAtSomeStep(Grid grid, Random random) {
    // The search itself would try from step 128, so later attempts begin from a later state.
    Naive naive = new Naive(grid);
    IntStream.range(0, random.nextInt(4) * 40).forEach(step -> naive.step());
    Statistics.collect(attempt(naive.grid(), random.nextInt(128), random));
    Statistics.coverage(
        seen -> {
          seen.check(Attempt.RIGHTLY_FAILED).count(count -> count >= 10);
          seen.check(Attempt.PROVED_BEFORE_THE_CYCLE).count(count -> count >= 10);
          seen.check(Attempt.PROVED_IN_THE_CYCLE).count(count -> count >= 10);
        });
  }

  /** Forces an attempt after so many steps, and compares all that it proves with the oracle. */
  private static Attempt attempt(Grid grid, int step, Random random) {
    TiledSimulator simulator = new TiledSimulator(grid);
    Search search = new Search(grid, simulator, BILLION, new WorkClock(NO_HURRY, grid));
    search.run(step);
    Grid before = simulator.grid();
    Proof proof = search.tryIslands(FORCED);
    assertThat(simulator.grid()).isEqualTo(before);
    Outcome truth = Naive.outcome(grid, 200_000);
    if (proof == null) {
      return truth instanceof Synchronized ? Attempt.RIGHTLY_FAILED : Attempt.GAVE_UP;
    }
    assertThat(proof.outcome()).as("%s from step %d", grid, step).isEqualTo(truth);

    Never cycle = (Never) truth;
    int length = cycle.length().intValueExact();
    List<Frame> frames = Naive.frames(grid, cycle.start() + length);
    long lap =
        frames.get(cycle.start() + length).totalFlashes()
            - frames.get(cycle.start()).totalFlashes();
    int from = proof.from();
    for (int far :
        List.of(from, from + random.nextInt(99), random.nextInt(128, BILLION), BILLION)) {
      int laps = Math.max(0, far - cycle.start() - 1) / length;
      Frame like = frames.get(far - laps * length);
      long total = like.totalFlashes() + laps * lap;
      assertThat(proof.frameAt(far)).isEqualTo(new Frame(far, like.flashes(), total, like.grid()));
    }
    return cycle.start() > from ? Attempt.PROVED_BEFORE_THE_CYCLE : Attempt.PROVED_IN_THE_CYCLE;
  }

  @Test
  void theGridInTheSurveysDiagramComesRoundIn42Steps() {
    Grid grid = Examples.grid("9235000000086 2230000000096 6236000000097 4624000000984");
    assertThat(attempt(grid, 0, new Random(1))).isEqualTo(Attempt.PROVED_IN_THE_CYCLE);
    assertThat(Naive.outcome(grid, 42)).isEqualTo(new Never(0, BigInteger.valueOf(42)));
  }

  @Test
  void theSearchProvesACycleLongBeforeItComesRound() {
    Grid grid = Examples.random(new Random(1), 60, 70, 0, 9);
    Never cycle = (Never) Naive.outcome(grid, 20_000);
    assertThat(cycle.length()).isGreaterThan(BigInteger.valueOf(256));
    assertThat(Search.solve(grid, 300, 256, NO_HURRY))
        .isEqualTo(new Answers(Naive.part1(grid, 300), cycle));
  }

  @ParameterizedTest
  @CsvSource({"300, 300", "129, 517", "1, 4096", "4096, 4", "1000, 1000"})
  void aLargeGridsFarStatesAreThoseThatSteppingGives(int rows, int columns) {
    Grid grid = Examples.random(new Random(1), rows, columns, 0, 9);
    Never cycle = (Never) Search.solve(grid, 0, 1024, NO_HURRY).outcome();
    Timeline timeline = new Timeline(grid, NO_HURRY);
    Stepper walk = new Stepper(Simulator.of(grid), 0, 0, new WorkClock(NO_HURRY, grid));
    Frame walked = walk.frameAt(cycle.start() + 300);
    assertThat(timeline.at(BILLION)).isNotNull();
    assertThat(timeline.at(walk.step()).equals(walked)).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"0, 100", "0, 1000000000", "1000, 1000000000"})
  void timeMayRunOutAnywhereInAProofWithoutAFalseAnswer(int head, int steps) {
    // After a head start the grid is in its cycle, and the proof ends with a replay.
    Grid input = Examples.random(new Random(1), 300, 300, 0, 9);
    Grid grid = new Timeline(input, NO_HURRY).at(head).grid();
    Answers whole = Search.solve(grid, steps, 128, NO_HURRY);
    assertThat(whole.outcome()).isInstanceOf(Never.class);
    Answers stopped = new Answers(steps <= 128 ? whole.part1() : null, new Undecided(128, true));
    int stops = 0;
    for (; ; stops++) {
      AtomicInteger looks = new AtomicInteger(stops);
      // Only the proof looks at the watch after step 120.
      Answers answers =
          Search.solve(grid, steps, 128, step -> step > 120 && looks.getAndDecrement() == 0);
      if (looks.get() >= 0) {
        assertThat(answers).isEqualTo(whole);
        break;
      }
      assertThat(answers).isEqualTo(stopped);
    }
    assertThat(stops).isGreaterThan(2);
  }

  @Test
  void attemptsOnAGridThatDoesNotSettleAddLittleWork() {
    // The watch is asked once for each 2^20 cells stepped, by the search and by its attempts.
    Grid grid = Examples.random(new Random(1), 256, 256, 1, 8);
    AtomicInteger looks = new AtomicInteger();
    assertThat(Search.solve(grid, 0, 2000, step -> looks.incrementAndGet() < 0).outcome())
        .isEqualTo(new Undecided(2000, false));
    assertThat(looks.get() * 16).isBetween(2000 + 16, 2000 + 120);
  }
}

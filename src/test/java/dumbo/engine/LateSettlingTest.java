package dumbo.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import dumbo.engine.grid.Grid;
import dumbo.engine.grid.Simulator;
import dumbo.engine.grid.Watch;
import dumbo.engine.grid.WorkClock;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

/**
 * Grids of the puzzle's digits, and narrow strips, that take thousands of steps to settle. Work is
 * counted, not timed.
 */
class LateSettlingTest {
  /**
   * What a search came to.
   *
   * @param work all the cells that it stepped, in steps of the whole grid
   */
  private record Run(Outcome outcome, int steps, long work) {}

  private static Grid grid(long seed) {
    return Examples.random(new Random(seed), 100, 100, 1, 8);
  }

  private static Grid strip(long seed) {
    return Examples.random(new Random(seed), 12, 1000, 0, 9);
  }

  private static Run search(Grid grid) {
    // The watch is asked once for each 2^20 cells stepped.
    AtomicLong cells = new AtomicLong();
    Watch counter = step -> cells.addAndGet(1 << 20) < 0;
    Search search = new Search(grid, Simulator.of(grid), 100, new WorkClock(counter, grid));
    Outcome outcome = search.answers(50_000).outcome();
    return new Run(outcome, search.stepsTaken(), cells.get() / grid.cells());
  }

  /** Steps until a fingerprint recurs. {@link Naive} would need too much time and memory here. */
  private static Outcome walkedCycle(Grid grid) {
    Simulator simulator = Simulator.of(grid);
    Map<Long, Integer> seen = new HashMap<>();
    for (int step = 0; ; step++) {
      Integer earlier = seen.put(simulator.fingerprint(), step);
      if (earlier != null) {
        return new Outcome.Never(earlier, BigInteger.valueOf(step - earlier));
      }
      simulator.step();
    }
  }

  @Test
  void aGridThatSettlesAtStep2969IsProvedSoonAfterwards() {
    Run run = search(grid(5));
    assertThat(run.outcome()).isEqualTo(walkedCycle(grid(5)));
    assertThat(run.steps()).isLessThan(2969 * 4 / 3);
  }

  @Test
  void theStartOfALateCycleIsFoundWithoutAReplayFromTheInput() {
    assertThat(search(grid(5)).work()).isLessThan(4500);
  }

  @Test
  void aCheckpointThatIsInTheCycleAlreadyIsPassedOver() {
    // The cycle starts at step 2578, so the attempt at step 3072 fails inside it.
    Run run = search(grid(25));
    assertThat(run.outcome()).isEqualTo(walkedCycle(grid(25)));
  }

  @Test
  void anIslandThatKeepsItsOutlineGetsTheWorkThatItsLongPeriodNeeds() {
    // Short attempts alone never prove this grid, and its cycle is walked up to step 6616.
    assertThat(search(grid(25)).steps()).isLessThan(6616);
  }

  @Test
  void aWallThatKeepsMovingIsGivenRoomAndFollowedToItsEnd() {
    // Grown by one cell for each run, its island would not be proved before step 12288.
    Grid strip = strip(30);
    Run run = search(strip);
    assertThat(run.outcome()).isEqualTo(walkedCycle(strip));
    assertThat(run.steps()).isLessThan(12_288);
  }

  @Test
  void theAttemptsOnAGridThatSettlesVeryLateAddUnderAFifthToTheWork() {
    Run run = search(grid(32));
    assertThat(run.steps()).isGreaterThan(32_000);
    assertThat(run.work()).isLessThan(run.steps() * 6L / 5);
  }

  @Test
  void aLongAttemptThatFailedIsNotRepeatedUntilTheStepsHaveDoubled() {
    // Repeated at every attempt, the work would be that of 28,573 steps.
    Grid strip = strip(28);
    assertThat(search(strip).work()).isLessThan(20_000);
  }

  @Test
  void aShortWallIsFollowedAsAnIslandLongBeforeTheWholeGridSettles() {
    // Its cycle starts at step 3439.
    Grid strip = strip(27);
    Run run = search(strip);
    assertThat(run.outcome()).isEqualTo(walkedCycle(strip));
    assertThat(run.steps()).isLessThan(3439);
  }
}

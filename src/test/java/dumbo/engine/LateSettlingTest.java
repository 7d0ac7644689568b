package dumbo.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import dumbo.engine.grid.Grid;
import dumbo.engine.grid.Simulator;
import dumbo.engine.grid.Watch;
import dumbo.engine.grid.WorkClock;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

/**
 * Grids of the puzzle's digits that take thousands of steps to settle. Work is counted, not timed.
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

  private static Run search(Grid grid) {
    // The watch is asked once for each 2^20 cells stepped.
    AtomicLong cells = new AtomicLong();
    Watch counter = step -> cells.addAndGet(1 << 20) < 0;
    Search search = new Search(grid, Simulator.of(grid), 100, new WorkClock(counter, grid));
    Outcome outcome = search.answers(20_000).outcome();
    return new Run(outcome, search.stepsTaken(), cells.get() / grid.cells());
  }

  @Test
  void aGridThatSettlesAtStep2969IsProvedBeforeTheNextPowerOfTwo() {
    Run run = search(grid(5));
    assertThat(run.outcome()).isEqualTo(Naive.outcome(grid(5), 6000));
    assertThat(run.steps()).isEqualTo(3072);
  }

  @Test
  void theStartOfALateCycleIsFoundWithoutAReplayFromTheInput() {
    assertThat(search(grid(5)).work()).isLessThan(4500);
  }

  @Test
  void aCheckpointThatIsInTheCycleAlreadyIsPassedOver() {
    // The cycle starts at step 2578, so the attempt at step 3072 fails inside it.
    Run run = search(grid(25));
    assertThat(run.outcome()).isEqualTo(Naive.outcome(grid(25), 6000));
  }

  @Test
  void anIslandThatKeepsItsOutlineGetsTheWorkThatItsLongPeriodNeeds() {
    // Short attempts alone never prove this grid, and its cycle is walked up to step 6616.
    assertThat(search(grid(25)).steps()).isEqualTo(3584);
  }
}

package dumbo.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import dumbo.engine.grid.Frame;
import dumbo.engine.grid.Grid;
import dumbo.engine.grid.Watch;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SolvedGridTest {
  private static final Watch NO_HURRY = step -> false;
  private static final Watch TOO_LATE = step -> true;
  private static final Grid EXAMPLE = Examples.grid(Examples.LARGE.strip().replace('\n', ' '));

  /** It takes thousands of steps to settle. */
  private static final Grid SLOW = Examples.random(new Random(5), 100, 100, 1, 8);

  private static SolvedGrid solved(Grid grid, int maxSteps) {
    return new SolvedGrid(grid, 100, maxSteps, NO_HURRY, NO_HURRY);
  }

  @Test
  void framesInAnyOrderHaveExactTotalsAlsoPastPart1() {
    List<Frame> frames = Naive.frames(EXAMPLE, 300);
    SolvedGrid solved = solved(EXAMPLE, 1000);
    for (int step : List.of(300, 0, 195, 7, 300, 194)) {
      assertThat(solved.at(step)).isEqualTo(frames.get(step));
    }
    assertThat(solved.at(-1)).isNull();
  }

  @Test
  void aSmallBudgetStillGivesTheStatesUpToStep2000() {
    SolvedGrid solved = solved(EXAMPLE, 50);
    assertThat(solved.at(2000)).isEqualTo(Naive.frames(EXAMPLE, 2000).get(2000));
    assertThat(solved.at(2001)).isNull();
  }

  @Test
  void aStateIsFoundAtItsFirstStepAndAFalseOneIsKnownToBeNoState() {
    SolvedGrid solved = solved(EXAMPLE, 1000);
    assertThat(solved.likelyStepOf(solved.at(207).grid())).isEqualTo(197);
    assertThat(solved.knowsEveryState()).isFalse();
    assertThat(solved.likelyStepOf(Examples.random(new Random(1), 10, 10, 0, 9))).isEqualTo(-1);
    assertThat(solved.knowsEveryState()).isTrue();
  }

  @Test
  void lookupsHaveTheirOwnTimeAfterASearchThatRanOutOfIt() {
    SolvedGrid solved = new SolvedGrid(SLOW, 100, 100_000, TOO_LATE, NO_HURRY);
    assertThat(solved.answers().outcome()).isInstanceOf(Outcome.Undecided.class);
    assertThat(solved.at(500)).isNotNull();
    assertThat(solved.outOfTime()).isFalse();
  }

  @Test
  void aLookupThatRunsOutOfTimeSaysSo() {
    SolvedGrid solved = new SolvedGrid(SLOW, 100, 100, NO_HURRY, TOO_LATE);
    assertThat(solved.at(1000)).isNull();
    assertThat(solved.outOfTime()).isTrue();
  }

  @Test
  void afterASearchRanOutOfTimeOnlyATenthOfItsStepsAreLookedThrough() {
    SolvedGrid solved = new SolvedGrid(SLOW, 100, 100_000, step -> step >= 1000, NO_HURRY);
    assertThat(solved.likelyStepOf(solved.at(100).grid())).isEqualTo(100);
    assertThat(solved.likelyStepOf(solved.at(150).grid())).isEqualTo(-1);
    assertThat(solved.knowsEveryState()).isFalse();
  }
}

package dumbo.engine;

import static dumbo.Examples.SEED;
import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import dumbo.engine.grid.Frame;
import dumbo.engine.grid.Grid;
import dumbo.engine.grid.Watch;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class TimelineTest {
  private static final Watch NO_HURRY = step -> false;
  private static final int BILLION = 1_000_000_000;

  /** So large that every step looks at the watch, which so counts them. Its cycle is 7 long. */
  private static final Grid STRIPES = Examples.grid(("07953159".repeat(512) + "\n").repeat(256));

  @Property(seed = SEED, tries = 300)
  void framesAreTheOraclesFromAnyStep(
      @ForAll("grids") Grid grid, @ForAll @IntRange(max = 600) int from) {
    Timeline timeline = new Timeline(grid, NO_HURRY);
    List<Frame> made = new ArrayList<>();
    for (int step = from; step <= from + 3; step++) {
      made.add(timeline.inRange(step, from));
    }
    assertThat(made).isEqualTo(Naive.frames(grid, from + 3).subList(from, from + 4));
  }

  @Property(seed = SEED, tries = 200)
  void statesAreTheOraclesInAnyOrder(@ForAll("grids") Grid grid, @ForAll long seed) {
    List<Frame> truth = Naive.frames(grid, 1000);
    Timeline timeline = new Timeline(grid, NO_HURRY);
    Random random = new Random(seed);
    for (int i = 0, step = 0; i < 40; i++) {
      step = (random.nextBoolean() ? step + random.nextInt(3) : random.nextInt(1000)) % 1000;
      assertThat(timeline.at(step)).isEqualTo(truth.get(step));
    }
  }

  @Test
  void theNextStepCostsOneStepAndAFarOneNoSecondSearch() {
    AtomicInteger steps = new AtomicInteger();
    Timeline timeline = new Timeline(STRIPES, step -> steps.incrementAndGet() < 0);
    assertThat(timeline.at(BILLION - 1)).isNotNull();
    steps.set(0);
    assertThat(timeline.at(BILLION)).isNotNull();
    assertThat(steps).hasValue(1);
    assertThat(timeline.at(BILLION / 2)).isNotNull();
    assertThat(steps).hasValueLessThanOrEqualTo(1 + 7);
  }

  @Test
  void thereIsNoFrameOnceTimeIsUp() {
    Watch tenSteps = step -> step >= 10;
    assertThat(new Timeline(STRIPES, tenSteps).at(10)).isNotNull();
    assertThat(new Timeline(STRIPES, tenSteps).at(11)).isNull();
    assertThat(new Timeline(STRIPES, tenSteps).inRange(BILLION, BILLION)).isNull();
  }

  @Test
  void aRangeKeepsItsFirstFrameThoughTimeIsUp() {
    Timeline late = new Timeline(Examples.grid("12\n34\n"), step -> true);
    assertThat(late.inRange(1, 1)).isNotNull();
    assertThat(late.inRange(2, 1)).isNull();
  }

  @Provide
  Arbitrary<Grid> grids() {
    Arbitrary<Integer> side = Arbitraries.integers().between(1, 18);
    return Examples.grids(side, side);
  }
}

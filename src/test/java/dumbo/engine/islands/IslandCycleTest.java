package dumbo.engine.islands;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class IslandCycleTest {
  @Test
  void aCommonPeriodStaysExactPastTheLargestLong() {
    List<IslandCycle> cycles =
        IntStream.rangeClosed(1, 50)
            .mapToObj(beats -> new IslandCycle(0, 0, 6 * beats, 0))
            .toList();
    // 6 times the least common multiple of 1 to 50, which is 3099044504245996706400.
    assertThat(IslandCycle.commonPeriod(6, cycles)).isEqualTo("18594267025475980238400");
  }
}

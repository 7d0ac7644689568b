package dumbo.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import dumbo.engine.grid.Grid;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CheckpointsTest {
  @Test
  void onlyTheLastTwoStatesOfAGridOfFourMillionCellsAreKept() {
    Grid grid = Examples.random(new Random(1), 2048, 2048, 1, 8);
    Checkpoints checkpoints = new Checkpoints(grid);
    checkpoints.add(2048, grid);
    checkpoints.add(2560, grid);
    checkpoints.add(3072, grid);
    assertThat(checkpoints.newest(kept -> true).step()).isEqualTo(3072);
    assertThat(checkpoints.newest(kept -> kept.step() < 3072).step()).isEqualTo(2560);
    assertThat(checkpoints.newest(kept -> kept.step() < 2560).step()).isZero();
  }
}

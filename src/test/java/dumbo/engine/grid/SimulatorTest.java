package dumbo.engine.grid;

import static dumbo.Examples.SEED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertWith;

import dumbo.Examples;
import dumbo.engine.Naive;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimulatorTest {
  @ParameterizedTest
  @CsvSource({
    "1, 6594254334 3856965822 6375667284 7252447257 7468496589 5278635756 3287952832 7993992245 5957959665 6394862637",
    "2, 8807476555 5089087054 8597889608 8485769600 8700908800 6600088989 6800005943 0000007456 9000000876 8700006848",
    "10, 0481112976 0031112009 0041112504 0081111406 0099111306 0093511233 0442361130 5532252350 0532250600 0032240000",
    "100, 0397666866 0749766918 0053976933 0004297822 0004229892 0053222877 0532222966 9322228966 7922286866 6789998766",
    "194, 6988888888 9988888888 8888888888 8888888888 8888888888 8888888888 8888888888 8888888888 8888888888 8888888888"
  })
  void theOracleAndBothSimulatorsReachThePuzzlesPrintedStates(int step, String state) {
    Grid start = Examples.grid(Examples.LARGE);
    assertThat(Naive.frames(start, step).get(step).grid()).isEqualTo(Examples.grid(state));
    for (Simulator simulator : List.of(new SmallSimulator(start), new TiledSimulator(start))) {
      for (int i = 0; i < step; i++) {
        simulator.step();
      }
      assertThat(simulator.grid()).isEqualTo(Examples.grid(state));
    }
  }

  @Property(seed = SEED)
  void bothSimulatorsFollowTheOracleOnSmallGrids(@ForAll("small") Grid grid) {
    assertFollowsOracle(new SmallSimulator(grid), grid, 40);
    assertFollowsOracle(new TiledSimulator(grid), grid, 40);
  }

  @Property(seed = SEED, tries = 400)
  void tilesFollowTheOracleOnSizesAroundMultiplesOfEight(@ForAll("offByOne") Grid grid) {
    assertFollowsOracle(Simulator.of(grid), grid, 40);
  }

  @Test
  void everyPatternOfFlashesAroundATileCornerReachesItsNeighbours() {
    for (int pattern = 0; pattern < 1 << 12; pattern++) {
      byte[] energies = new byte[11 * 11];
      Arrays.fill(energies, (byte) 3);
      // Each of the four cells that meet at the corner takes the energies 2 to 9.
      for (int cell = 0; cell < 4; cell++) {
        energies[(7 + cell / 2) * 11 + 7 + cell % 2] = (byte) (2 + ((pattern >> (3 * cell)) & 7));
      }
      Grid grid = new Grid(11, 11, energies);
      assertFollowsOracle(new TiledSimulator(grid), grid, 2);
    }
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "0, 23", "23, 0", "23, 23"})
  void aCascadeCrossesTilesByTheirCornersAlone(int row, int column) {
    byte[] energies = new byte[24 * 24];
    for (int i = 0; i < 24; i++) {
      energies[Math.abs(row - i) * 24 + Math.abs(column - i)] = (byte) (i == 0 ? 9 : 8);
    }
    Grid grid = new Grid(24, 24, energies);
    assertThat(Naive.part1(grid, 1)).isEqualTo(24);
    assertFollowsOracle(new TiledSimulator(grid), grid, 3);
  }

  @Test
  void oneCascadeCoversSixteenMillionCells() {
    byte[] energies = new byte[Grid.MAX_SIDE * Grid.MAX_SIDE];
    Arrays.fill(energies, (byte) 8);
    energies[energies.length - 1] = 9;
    assertWith(
        Simulator.of(new Grid(Grid.MAX_SIDE, Grid.MAX_SIDE, energies)),
        simulator -> {
          simulator.step();
          assertThat(simulator.allFlashed()).isTrue();
          assertThat(simulator.flashes()).isEqualTo(energies.length);
        });
  }

  private static void assertFollowsOracle(Simulator simulator, Grid grid, int steps) {
    for (Frame frame : Naive.frames(grid, steps)) {
      if (frame.step() > 0) {
        simulator.step();
        assertThat(simulator.allFlashed()).isEqualTo(frame.flashes() == grid.cells());
      }
      assertThat(simulator.grid()).as("%s at step %d", grid, frame.step()).isEqualTo(frame.grid());
      assertThat(simulator.flashes()).isEqualTo(frame.flashes());
    }
  }

  @Provide
  Arbitrary<Grid> small() {
    Arbitrary<Integer> side = Arbitraries.integers().between(1, SmallSimulator.SIDE);
    return Examples.grids(side, side);
  }

  @Provide
  Arbitrary<Grid> offByOne() {
    Arbitrary<Integer> side = Arbitraries.of(1, 2, 7, 8, 9, 10, 11, 15, 16, 17, 23, 24, 25, 33, 65);
    return Examples.grids(side, side);
  }
}

package dumbo.engine.islands;

import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import dumbo.engine.grid.TileSnapshot;
import dumbo.engine.grid.TiledSimulator;
import java.util.BitSet;
import org.junit.jupiter.api.Test;

/**
 * The recordings here are made up. Each string is one cell of the sea over one beat, with a star
 * for each phase in which it flashes.
 */
class BeatRecordingTest {
  private static BeatRecording recording(String... rhythms) {
    TileSnapshot origin = new TiledSimulator(Examples.grid("0".repeat(rhythms.length))).snapshot();
    int[] cells = origin.cells().stream().toArray();
    BitSet[] flashes = new BitSet[rhythms[0].length()];
    for (int phase = 0; phase < flashes.length; phase++) {
      flashes[phase] = new BitSet();
      for (int i = 0; i < cells.length; i++) {
        flashes[phase].set(cells[i], rhythms[i].charAt(phase) == '*');
      }
    }
    return new BeatRecording(origin, flashes, new BitSet());
  }

  /**
   * These seas repeat after 5 and 3 steps, so a period in whole beats might not be the shortest.
   */
  @Test
  void aSeaInWhichEveryCellFlashesSeveralTimesABeatProvesNothing() {
    assertThat(recording("*....*....", ".*....*...").seaKeepsTheBeat()).isFalse();
    assertThat(recording("*..*..*..", ".*..*..*.").seaKeepsTheBeat()).isFalse();
  }

  @Test
  void oneCellThatFlashesOnceABeatIsEnoughForAsLongAsItStaysInTheSea() {
    BeatRecording recording = recording("..*.......", "*....*....", ".*....*...");
    assertThat(recording.seaKeepsTheBeat()).isTrue();
    recording.loosen(recording.sea.nextSetBit(0));
    assertThat(recording.seaKeepsTheBeat()).isFalse();
  }

  @Test
  void aSeaThatFlashesAllAtOnceDoesNotRuleOutASynchronization() {
    assertThat(recording("*......", "*......").seaKeepsTheBeat()).isFalse();
    assertThat(recording("*......", ".*.....").seaKeepsTheBeat()).isTrue();
  }

  @Test
  void theRoomAroundABreachIsASquareThatEndsAtTheEdgeOfTheGrid() {
    TileSnapshot origin = new TiledSimulator(Examples.grid("00000 00000 00000 00000")).snapshot();
    BeatRecording recording = new BeatRecording(origin, new BitSet[0], new BitSet());
    int topLeft = origin.cells().nextSetBit(0);
    recording.loosenAround(topLeft + origin.width(), 1);
    assertThat(recording.sea.cardinality()).isEqualTo(20 - 6);
    assertThat(recording.sea.get(topLeft + 2 * origin.width() + 1)).isFalse();
  }
}

package dumbo.engine.islands;

import dumbo.engine.grid.TileSnapshot;
import dumbo.engine.islands.WorkBudget.GiveUpException;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The flashes of the whole grid during one beat, and the division of its cells into the sea, which
 * is expected to repeat that beat for ever, and the loose cells, which are not. {@link
 * IslandFinder} defines these words.
 */
final class BeatRecording {
  /** The most cells in an island, which bounds the memory of a run. */
  private static final int LARGEST_ISLAND = 1 << 18;

  /** The state before phase 0. */
  final TileSnapshot origin;

  /** The cells that flashed, by phase. */
  private final BitSet[] flashes;

  final BitSet sea;
  private final BitSet loose;

  BeatRecording(TileSnapshot origin, BitSet[] flashes, BitSet loose) {
    this.origin = origin;
    this.flashes = flashes;
    this.loose = loose;
    sea = origin.cells();
    sea.andNot(loose);
  }

  int beat() {
    return flashes.length;
  }

  void loosen(int cell) {
    sea.clear(cell);
    loose.set(cell);
  }

  /**
   * Loosens the sea within {@code distance} rows and columns of a cell. All of that joins the
   * cell's island.
   */
  void loosenAround(int centre, int distance) {
    for (int down = -distance; down <= distance; down++) {
      for (int across = -distance; across <= distance; across++) {
        int cell = centre + down * origin.width() + across;
        if (sea.get(cell)) {
          loosen(cell);
        }
      }
    }
  }

  /** Returns the phases in which a cell flashed. Each phase has four bits, which hold 1 or 0. */
  long rhythm(int cell) {
    long rhythm = 0;
    for (int phase = 0; phase < flashes.length; phase++) {
      if (flashes[phase].get(cell)) {
        rhythm |= 1L << (4 * phase);
      }
    }
    return rhythm;
  }

  /** The cells of the sea that flashed in a phase. */
  BitSet seaFlashes(int phase) {
    BitSet flashed = (BitSet) sea.clone();
    flashed.and(flashes[phase]);
    return flashed;
  }

  /**
   * Whether the sea supports a proof. In every phase some sea cell must not flash, or the grid
   * might synchronize. And some sea cell must flash exactly once in a beat, or the true period
   * might not be a whole number of beats.
   */
  boolean seaKeepsTheBeat() {
    BitSet once = new BitSet();
    BitSet ever = new BitSet();
    for (int phase = 0; phase < beat(); phase++) {
      BitSet flashed = seaFlashes(phase);
      if (flashed.equals(sea)) {
        return false;
      }
      once.andNot(flashed);
      flashed.andNot(ever);
      once.or(flashed);
      ever.or(flashed);
    }
    return !once.isEmpty();
  }

  /**
   * Returns the island that contains {@code seed}: all loose cells that can be reached from it in
   * hops of up to two rows and two columns. They are in reading order, which suits the processor's
   * cache.
   */
  int[] islandAt(int seed) throws GiveUpException {
    int width = origin.width();
    int[] cells = new int[32];
    int count = 0;
    cells[count++] = seed;
    // A cell that has been found is cleared from the loose cells, so that it is not found twice. It
    // is put back at the end.
    loose.clear(seed);
    for (int next = 0; next < count; next++) {
      if (count > LARGEST_ISLAND) {
        throw new GiveUpException();
      }
      for (int row = cells[next] - 2 * width; row <= cells[next] + 2 * width; row += width) {
        for (int cell = row - 2; cell <= row + 2; cell++) {
          if (loose.get(cell)) {
            loose.clear(cell);
            if (count == cells.length) {
              cells = Arrays.copyOf(cells, 2 * count);
            }
            cells[count++] = cell;
          }
        }
      }
    }
    for (int i = 0; i < count; i++) {
      loose.set(cells[i]);
    }
    Arrays.sort(cells, 0, count);
    return Arrays.copyOf(cells, count);
  }
}

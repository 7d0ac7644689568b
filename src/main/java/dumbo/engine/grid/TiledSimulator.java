package dumbo.engine.grid;

import static dumbo.engine.grid.Tile.BOTTOM;
import static dumbo.engine.grid.Tile.LEFT;
import static dumbo.engine.grid.Tile.RIGHT;
import static dumbo.engine.grid.Tile.SIDE;
import static dumbo.engine.grid.Tile.TOP;

import java.util.Arrays;

/**
 * Simulates a grid of any size, cut into {@link Tile}s.
 *
 * <p>A tile runs its own cascade to the end, then passes the flashes on its edges to the four tiles
 * beside it, which join a queue. A flash in a corner reaches the diagonal neighbour in two hops:
 * the tile above or below passes it on sideways. So the work is proportional to the flashes, and a
 * cascade of any length needs no recursion.
 *
 * <p>The tiles are charged a row at a time, and the queue is emptied after each row, while those
 * tiles are still in the processor's cache. A tile that has not been charged yet does not count as
 * idle, so it is not queued, and the flashes sent to it wait in its inboxes.
 */
public final class TiledSimulator implements Simulator {
  /** The distance between a tile's top row and its bottom row, in bits. */
  private static final int DOWN = SIDE * (SIDE - 1);

  /** The distance between a tile's left column and its right column, in bits. */
  private static final int ACROSS = SIDE - 1;

  private final int rows;
  private final int columns;

  /**
   * The tiles, row by row, surrounded by a border. Every place in the border holds the same empty
   * tile, which is never idle and so is never queued.
   */
  private final Tile[] tiles;

  private final int stride;

  /**
   * A ring buffer of indexes into {@link #tiles}. It has room for all of them, and no tile is in it
   * twice.
   */
  private final int[] queue;

  private int flashes;

  public TiledSimulator(Grid grid) {
    rows = grid.rows();
    columns = grid.columns();
    stride = (columns + SIDE - 1) / SIDE + 1;
    tiles = new Tile[((rows + SIDE - 1) / SIDE + 2) * stride];
    Arrays.fill(tiles, new Tile());
    for (int top = 0; top < rows; top += SIDE) {
      for (int left = 0; left < columns; left += SIDE) {
        Tile tile = new Tile();
        tile.load(grid, top, left);
        tiles[indexOf(top, left)] = tile;
      }
    }
    queue = new int[Integer.highestOneBit(tiles.length) * 2];
  }

  private int indexOf(int row, int column) {
    return (row / SIDE + 1) * stride + column / SIDE;
  }

  @Override
  public void step() {
    int end = tiles.length - stride;
    for (int first = stride; first < end; first += stride) {
      drain(chargeRow(first));
    }
    int count = 0;
    for (int i = stride; i < end; i++) {
      count += tiles[i].settle();
    }
    flashes = count;
  }

  @Override
  public boolean allFlashed() {
    return flashes == rows * columns;
  }

  /** Charges one row of tiles and queues those with work to do. Returns how many. */
  private int chargeRow(int first) {
    int tail = 0;
    for (int i = first; i < first + stride - 1; i++) {
      Tile tile = tiles[i];
      tile.idle = 1;
      queue[tail] = i;
      tail += tile.wake(tile.charge() | tile.fromRows);
    }
    return tail;
  }

  /**
   * Runs the queued tiles and all those that they wake. The processor cannot predict whether a
   * neighbour wakes, so there is no branch: the index is always written to the queue, and it is
   * kept only if the tail moves past it.
   */
  private void drain(int tail) {
    Tile[] tiles = this.tiles;
    int[] queue = this.queue;
    int ring = queue.length - 1;
    for (int head = 0; head != tail; head++) {
      int i = queue[head & ring];
      Tile tile = tiles[i];
      long passing = tile.fromRows;
      long fresh = tile.cascade();
      tile.idle = 1;

      Tile north = tiles[i - stride];
      north.fromRows |= fresh << DOWN;
      queue[tail & ring] = i - stride;
      tail += north.wake(fresh & TOP);

      Tile south = tiles[i + stride];
      south.fromRows |= fresh >>> DOWN;
      queue[tail & ring] = i + stride;
      tail += south.wake(fresh & BOTTOM);

      Tile west = tiles[i - 1];
      west.fromSides |= (fresh & LEFT) << ACROSS;
      west.fromCorners |= (passing & LEFT) << ACROSS;
      queue[tail & ring] = i - 1;
      tail += west.wake((fresh | passing) & LEFT);

      Tile east = tiles[i + 1];
      east.fromSides |= (fresh & RIGHT) >>> ACROSS;
      east.fromCorners |= (passing & RIGHT) >>> ACROSS;
      queue[tail & ring] = i + 1;
      tail += east.wake((fresh | passing) & RIGHT);
    }
  }

  @Override
  public int flashes() {
    return flashes;
  }

  @Override
  public long fingerprint() {
    long hash = 0;
    for (int i = stride; i < tiles.length - stride; i++) {
      Tile tile = tiles[i];
      hash = mix(hash + mix(mix(mix(tile.ones) + tile.twos) + tile.fours) + tile.eights);
    }
    return hash;
  }

  /** Spreads each bit over the word. The factor is an arbitrary odd number. */
  private static long mix(long bits) {
    return (bits ^ (bits >>> 32)) * 0x9E3779B97F4A7C15L;
  }

  public int cells() {
    return rows * columns;
  }

  /** A copy of the energies, at a small part of the cost of {@link #grid}. */
  public TileSnapshot snapshot() {
    TileSnapshot snapshot = new TileSnapshot(tiles.length, stride);
    long[] planes = snapshot.planes;
    int i = 0;
    for (Tile tile : tiles) {
      planes[i++] = tile.ones;
      planes[i++] = tile.twos;
      planes[i++] = tile.fours;
      planes[i++] = tile.eights;
    }
    return snapshot;
  }

  /** Sets the energies to those of one of this simulator's snapshots. */
  public void restore(TileSnapshot snapshot) {
    long[] planes = snapshot.planes;
    int i = 0;
    for (Tile tile : tiles) {
      tile.ones = planes[i++];
      tile.twos = planes[i++];
      tile.fours = planes[i++];
      tile.eights = planes[i++];
    }
  }

  @Override
  public Grid grid() {
    byte[] energies = new byte[rows * columns];
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        Tile tile = tiles[indexOf(row, column)];
        int bit = row % SIDE * SIDE + column % SIDE;
        energies[row * columns + column] =
            BitPlanes.energy(tile.ones, tile.twos, tile.fours, tile.eights, bit);
      }
    }
    return new Grid(rows, columns, energies);
  }
}

package dumbo.engine.grid;

import static dumbo.engine.grid.BitPlanes.carry;

/**
 * An 8x8 part of a {@link TiledSimulator}, with one 64-bit word for each bit plane. Read {@link
 * BitPlanes} first.
 *
 * <p>Flashes just outside the tile wait in three inboxes until its next {@link #cascade}. Each is
 * filed under the bit of the nearest cell inside:
 *
 * <pre>
 *   c | r  r  r  ..  r | c
 *   --+----------------+--      r  fromRows
 *   s | 0  1  2  ..  7 | s      s  fromSides
 *   s | 8  9 10  .. 15 | s      c  fromCorners
 *   : | :            : | :
 *   s | 56 57 58 .. 63 | s
 *   --+----------------+--
 *   c | r  r  r  ..  r | c
 * </pre>
 *
 * <p>An octopus flashes once a step at most, so one bit for each is enough.
 */
final class Tile {
  static final int SIDE = 8;

  static final long TOP = 0xFFL;
  static final long BOTTOM = TOP << 56;
  static final long LEFT = 0x0101_0101_0101_0101L;
  static final long RIGHT = LEFT << 7;

  /** The bits that are cells: all 64, except at the grid's right and bottom edges. */
  long cells;

  long ones;
  long twos;
  long fours;
  long eights;

  long fromRows;
  long fromSides;
  long fromCorners;

  /**
   * 1 if the tile may join the queue, and otherwise 0. It is a number so that joining needs no
   * branch.
   */
  int idle;

  /** The flashes of {@link #charge} that no cascade has followed yet. */
  private long firstWave;

  private long flashed;

  /** Takes the part of {@code grid} that starts at this row and column. */
  void load(Grid grid, int top, int left) {
    int width = Math.min(SIDE, grid.columns() - left);
    int height = Math.min(SIDE, grid.rows() - top);
    for (int row = 0; row < height; row++) {
      long slice = BitPlanes.slice(grid, top + row, left, width);
      int shift = row * SIDE;
      cells |= ((1L << width) - 1) << shift;
      ones |= BitPlanes.plane(slice, 0) << shift;
      twos |= BitPlanes.plane(slice, 1) << shift;
      fours |= BitPlanes.plane(slice, 2) << shift;
      eights |= BitPlanes.plane(slice, 3) << shift;
    }
  }

  /** Begins a step: every cell gains 1. Returns those that flash at once. */
  long charge() {
    firstWave = ones & twos & fours & eights;
    eights ^= ones & twos & fours;
    fours ^= ones & twos;
    twos ^= ones;
    ones ^= cells;
    return firstWave;
  }

  /** Empties the inboxes and follows the waves to their end. Returns the cells that flashed. */
  long cascade() {
    long wave = firstWave;
    long fresh = wave;

    // The first wave also counts the flashes outside: "side" is the column past either edge.
    long above = (wave << SIDE) | (fromRows & TOP);
    long below = (wave >>> SIDE) | (fromRows & BOTTOM);
    long column1 = above ^ wave ^ below;
    long column2 = carry(above, wave, below);
    above = (fromSides << SIDE) | (fromCorners & TOP);
    below = (fromSides >>> SIDE) | (fromCorners & BOTTOM);
    long side1 = above ^ fromSides ^ below;
    long side2 = carry(above, fromSides, below);
    long left1 = ((column1 + column1) & ~LEFT) | (side1 & LEFT);
    long right1 = ((column1 >>> 1) & ~RIGHT) | (side1 & RIGHT);
    long left2 = ((column2 + column2) & ~LEFT) | (side2 & LEFT);
    long right2 = ((column2 >>> 1) & ~RIGHT) | (side2 & RIGHT);
    firstWave = fromRows = fromSides = fromCorners = 0;

    while (true) {
      long gain1 = left1 ^ column1 ^ right1;
      long gain2a = carry(left1, column1, right1);
      long gain2b = left2 ^ column2 ^ right2;
      long gain4 = carry(left2, column2, right2);

      long into2 = ones & gain1;
      ones ^= gain1;
      long into4a = carry(twos, gain2a, gain2b);
      long sum2 = twos ^ gain2a ^ gain2b;
      long into4b = sum2 & into2;
      twos = sum2 ^ into2;
      long sum4 = fours ^ gain4 ^ into4a;
      long into8 = carry(fours, gain4, into4a) | (sum4 & into4b);
      fours = sum4 ^ into4b;
      wave = eights & into8;
      eights ^= into8;
      if (wave == 0) {
        flashed |= fresh;
        return fresh;
      }
      fresh |= wave;

      column1 = (wave << SIDE) ^ wave ^ (wave >>> SIDE);
      column2 = carry(wave << SIDE, wave, wave >>> SIDE);
      left1 = (column1 + column1) & ~LEFT;
      right1 = (column1 >>> 1) & ~RIGHT;
      left2 = (column2 + column2) & ~LEFT;
      right2 = (column2 >>> 1) & ~RIGHT;
    }
  }

  /**
   * Wakes the tile if it is idle and {@code news} is not 0. Returns 1 if it woke, and otherwise 0.
   */
  int wake(long news) {
    int woken = (int) ((news | -news) >>> 63) & idle;
    idle ^= woken;
    return woken;
  }

  /**
   * Ends a step by setting the cells that flashed to 6, which is energy 0. Returns how many
   * flashed.
   */
  int settle() {
    long all = flashed;
    long kept = cells ^ all;
    ones &= kept;
    twos = (twos & kept) | all;
    fours = (fours & kept) | all;
    eights &= kept;
    flashed = 0;
    idle = 0;
    return Long.bitCount(all);
  }
}

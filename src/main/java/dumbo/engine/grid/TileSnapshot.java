package dumbo.engine.grid;

import static dumbo.engine.grid.Tile.SIDE;

import java.util.BitSet;

/**
 * A copy of the bit planes of a {@link TiledSimulator}, which takes half a byte for each cell.
 *
 * <p>Cells are numbered row by row, with {@link #width} numbers in a row. Around the grid is a
 * margin of at least 8 numbers that belong to no cell, so the neighbours of every cell are at the
 * same offsets from it.
 */
public final class TileSnapshot {
  static final int PLANES = 4;

  /**
   * Four words for each tile (ones, twos, fours and eights), in the order of the simulator's tiles,
   * including its border.
   */
  final long[] planes;

  private final int stride;

  TileSnapshot(int tiles, int stride) {
    planes = new long[tiles * PLANES];
    this.stride = stride;
  }

  public int width() {
    return stride * SIDE;
  }

  public byte energy(int cell) {
    int place = place(cell);
    int i = place / Long.SIZE * PLANES;
    return BitPlanes.energy(planes[i], planes[i + 1], planes[i + 2], planes[i + 3], place);
  }

  public void setEnergy(int cell, int energy) {
    int place = place(cell);
    long bits = (long) energy + BitPlanes.BIAS;
    for (int i = place / Long.SIZE * PLANES, end = i + PLANES; i < end; i++, bits >>>= 1) {
      planes[i] = (planes[i] & ~(1L << place)) | (bits & 1) << place;
    }
  }

  /**
   * Returns 64 times the index of the cell's tile, plus the cell's bit in that tile. Java shifts a
   * long by the low six bits only, so the result also serves as a shift distance.
   */
  private int place(int cell) {
    int row = cell / width();
    int column = cell - row * width();
    return (row / SIDE * stride + column / SIDE) * Long.SIZE + row % SIDE * SIDE + column % SIDE;
  }

  /** All the cells. The planes hold 6 or more for a cell, and 0 for the margin. */
  public BitSet cells() {
    return differences(new TileSnapshot(planes.length / PLANES, stride));
  }

  /**
   * Returns the cells at energy 0, which have just flashed. The planes hold 6 (binary 0110) for
   * them. No cell holds 4, so the twos need not be tested.
   */
  public BitSet zeros() {
    byte[] rows = new byte[planes.length / PLANES * SIDE];
    for (int i = 0; i < planes.length; i += PLANES) {
      spread(~planes[i] & planes[i + 2] & ~planes[i + 3], i / PLANES, rows);
    }
    return BitSet.valueOf(rows);
  }

  /** The cells that have another energy in {@code other}. */
  public BitSet differences(TileSnapshot other) {
    byte[] rows = new byte[planes.length / PLANES * SIDE];
    for (int i = 0; i < planes.length; i += PLANES) {
      long differ = 0;
      for (int plane = i; plane < i + PLANES; plane++) {
        differ |= planes[plane] ^ other.planes[plane];
      }
      spread(differ, i / PLANES, rows);
    }
    return BitSet.valueOf(rows);
  }

  /** Puts the 8 bytes of a tile's word in their 8 rows. */
  private void spread(long word, int tile, byte[] rows) {
    for (int i = tile / stride * width() + tile % stride; word != 0; i += stride, word >>>= SIDE) {
      rows[i] = (byte) word;
    }
  }
}

package dumbo.engine.grid;

/**
 * The arithmetic that both simulators share. They keep energies in <em>bit planes</em>: four words
 * called ones, twos, fours and eights, in which each cell owns the same one bit. A logical
 * operation on a word then works on up to 64 cells at once, and nothing branches on a cell.
 *
 * <p>The planes hold a cell's energy plus 6, so that it flashes exactly when it carries out of the
 * eights:
 *
 * <pre>
 *   energy    0  3  9        and 1 more    1  4  flash
 *   eights    0  1  1                      0  1  0
 *   fours     1  0  1                      1  0  0
 *   twos      1  0  1                      1  1  0
 *   ones      0  1  1                      1  0  0
 *   carry                                  0  0  1
 * </pre>
 *
 * <p>A step adds 1 to every cell. The carries are the first <em>wave</em> of flashes. Each cell
 * then gains the number of that wave's cells in the 3x3 block around it, the carries of that sum
 * are the next wave, and so on until a wave is empty. Counting the block's centre saves work and
 * does no harm, since that cell has flashed and is about to be reset.
 *
 * <p>The block is summed column by column. In the code, a name's number is its weight: {@code
 * column1} and {@code column2} are the two bits of a cell's count over itself and the cells above
 * and below; the {@code gain}s total that count over three columns; {@code into4} is a carry into
 * the fours. A shift left by one is written {@code x + x}, which is cheaper under C1.
 *
 * <p><b>Why nothing overflows.</b>
 *
 * <ol>
 *   <li>A cell starts a step at 15 or less and gains at most 1 + 9, which stays below 32. So it
 *       carries out once at most, and the waves need no mask of the cells that have flashed.
 *   <li>A bit that belongs to no cell starts each step at 0, misses the step's own 1, and gains at
 *       most 9. So it never carries out, and it is enough to clear it when the step ends.
 *   <li>A wave sends at most one carry into the eights. Two would take a gain of 9 on low bits of
 *       7. But a cell that gains 9 at once has just flashed with no neighbour's help, and so stands
 *       at 0.
 * </ol>
 */
final class BitPlanes {
  static final int BIAS = 6;

  /** The distance between the planes in the result of {@link #slice}. */
  private static final int LANE = 16;

  /** Multiplying by this copies a number's bit k to bit 16k, among others. */
  private static final long SPREAD = 1 | 1L << 15 | 1L << 30 | 1L << 45;

  private static final long LANE_STARTS = 0x0001_0001_0001_0001L;

  private BitPlanes() {}

  /** Up to 16 cells of one row, as four planes in one word. {@link #plane} takes them out. */
  static long slice(Grid grid, int row, int column, int width) {
    byte[] energies = grid.energies;
    int first = row * grid.columns() + column;
    long slice = 0;
    for (int i = first + width - 1; i >= first; i--) {
      slice = (slice << 1) | ((energies[i] + BIAS) * SPREAD & LANE_STARTS);
    }
    return slice;
  }

  /** One plane of a slice: 0 for the ones, up to 3 for the eights. */
  static long plane(long slice, int index) {
    return (slice >>> (LANE * index)) & 0xFFFF;
  }

  /** The energy of the cell that owns {@code bit}. */
  static byte energy(long ones, long twos, long fours, long eights, int bit) {
    long low = ((ones >>> bit) & 1) + 2 * ((twos >>> bit) & 1);
    long high = ((fours >>> bit) & 1) + 2 * ((eights >>> bit) & 1);
    return (byte) (low + 4 * high - BIAS);
  }

  /**
   * Replaces each four bits by the number of ones among them. With {@link #sumOfFours} this does
   * the work of {@link Long#bitCount}, which under C1 is a call that empties the registers.
   */
  static long countInFours(long bits) {
    long pairs = bits - ((bits >>> 1) & 0x5555_5555_5555_5555L);
    return (pairs & 0x3333_3333_3333_3333L) + ((pairs >>> 2) & 0x3333_3333_3333_3333L);
  }

  /** Adds up the sixteen numbers of four bits in a word. */
  static int sumOfFours(long fours) {
    long bytes = (fours & 0x0F0F_0F0F_0F0F_0F0FL) + ((fours >>> 4) & 0x0F0F_0F0F_0F0F_0F0FL);
    return (int) ((bytes * 0x0101_0101_0101_0101L) >>> 56);
  }

  /** The carry of {@code a + b + c}, bit by bit. The sum is {@code a ^ b ^ c}. */
  static long carry(long a, long b, long c) {
    return (a & b) | ((a ^ b) & c);
  }
}

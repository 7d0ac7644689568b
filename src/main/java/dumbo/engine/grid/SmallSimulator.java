package dumbo.engine.grid;

import static dumbo.engine.grid.BitPlanes.carry;
import static dumbo.engine.grid.BitPlanes.countInFours;
import static dumbo.engine.grid.BitPlanes.sumOfFours;

/**
 * Simulates a grid of up to 10x10, the puzzle's size, in eight 64-bit words. Read {@link BitPlanes}
 * first.
 *
 * <p>One set of planes holds the even rows and another the odd rows, five rows to a word. An unused
 * bit after each row keeps a sideways shift from reaching the next one.
 *
 * <pre>
 *   bit    0 .. 9   10   11 .. 20   21   22 .. 31   32   33 .. 42   43   44 .. 53
 *   even   row 0    -    row 2      -    row 4      -    row 6      -    row 8
 *   odd    row 1    -    row 3      -    row 5      -    row 7      -    row 9
 * </pre>
 *
 * <p>So the rows around row 2 are the odd word as it stands (row 3) and the odd word moved up by 11
 * bits (row 1).
 */
final class SmallSimulator implements Simulator {
  static final int SIDE = 10;
  private static final int STRIDE = SIDE + 1;
  private static final StateFilter NO_STOPS = new StateFilter();

  private final int rows;
  private final int columns;
  private long evenCells;
  private long oddCells;
  private int flashes;
  private boolean allFlashed;

  // The planes, named by their weight.
  private long even1;
  private long even2;
  private long even4;
  private long even8;
  private long odd1;
  private long odd2;
  private long odd4;
  private long odd8;

  SmallSimulator(Grid grid) {
    rows = grid.rows();
    columns = grid.columns();
    long rowCells = (1L << columns) - 1;
    for (int row = 0; row < rows; row++) {
      long slice = BitPlanes.slice(grid, row, 0, columns);
      int shift = row / 2 * STRIDE;
      if (row % 2 == 0) {
        evenCells |= rowCells << shift;
        even1 |= BitPlanes.plane(slice, 0) << shift;
        even2 |= BitPlanes.plane(slice, 1) << shift;
        even4 |= BitPlanes.plane(slice, 2) << shift;
        even8 |= BitPlanes.plane(slice, 3) << shift;
      } else {
        oddCells |= rowCells << shift;
        odd1 |= BitPlanes.plane(slice, 0) << shift;
        odd2 |= BitPlanes.plane(slice, 1) << shift;
        odd4 |= BitPlanes.plane(slice, 2) << shift;
        odd8 |= BitPlanes.plane(slice, 3) << shift;
      }
    }
  }

  @Override
  public void step() {
    run(1, NO_STOPS, true);
  }

  /**
   * Each step has the same three parts as a {@link Tile}'s, written out for both words. The whole
   * run is one method on local variables, because the C1 compiler inlines no method of this size,
   * and keeps no field in a register.
   */
  @Override
  public int run(int most, StateFilter stops, boolean counts) {
    long even1 = this.even1;
    long even2 = this.even2;
    long even4 = this.even4;
    long even8 = this.even8;
    long odd1 = this.odd1;
    long odd2 = this.odd2;
    long odd4 = this.odd4;
    long odd8 = this.odd8;
    flashes = 0;
    int taken = 0;
    allFlashed = false;
    do {
      // Every cell gains 1, and those at 15 flash.
      long evenWave = even1 & even2 & even4 & even8;
      long evenFlashed = evenWave;
      even8 ^= even1 & even2 & even4;
      even4 ^= even1 & even2;
      even2 ^= even1;
      even1 ^= evenCells;
      long oddWave = odd1 & odd2 & odd4 & odd8;
      long oddFlashed = oddWave;
      odd8 ^= odd1 & odd2 & odd4;
      odd4 ^= odd1 & odd2;
      odd2 ^= odd1;
      odd1 ^= oddCells;

      taken++;
      if ((evenWave | oddWave) == 0) {
        continue; // Nothing flashes in this step.
      }

      // The even flashes that the odd rows have yet to receive.
      long evenNews = evenWave;
      do {
        {
          // The even rows receive both waves.
          long column1 = evenWave ^ oddWave ^ (oddWave << STRIDE);
          long column2 = carry(evenWave, oddWave, oddWave << STRIDE);
          long gain1 = (column1 + column1) ^ column1 ^ (column1 >>> 1);
          long gain2a = carry(column1 + column1, column1, column1 >>> 1);
          long into2 = even1 & gain1;
          even1 ^= gain1;
          long into4a = carry(even2, gain2a, into2);
          long sum2 = even2 ^ gain2a ^ into2;
          long gain2b = (column2 + column2) ^ column2 ^ (column2 >>> 1);
          long gain4 = carry(column2 + column2, column2, column2 >>> 1);
          long into4b = sum2 & gain2b;
          even2 = sum2 ^ gain2b;
          long sum4 = even4 ^ gain4 ^ into4a;
          long into8 = carry(even4, gain4, into4a) | (sum4 & into4b);
          even4 = sum4 ^ into4b;
          evenWave = even8 & into8;
          even8 ^= into8;
          evenFlashed |= evenWave;
        }
        // The odd rows also receive what has just flashed, which saves a fifth of the rounds.
        evenNews |= evenWave;
        if ((evenNews | oddWave) == 0) {
          break;
        }
        {
          long column1 = evenNews ^ oddWave ^ (evenNews >>> STRIDE);
          long column2 = carry(evenNews, oddWave, evenNews >>> STRIDE);
          long gain1 = (column1 + column1) ^ column1 ^ (column1 >>> 1);
          long gain2a = carry(column1 + column1, column1, column1 >>> 1);
          long into2 = odd1 & gain1;
          odd1 ^= gain1;
          long into4a = carry(odd2, gain2a, into2);
          long sum2 = odd2 ^ gain2a ^ into2;
          long gain2b = (column2 + column2) ^ column2 ^ (column2 >>> 1);
          long gain4 = carry(column2 + column2, column2, column2 >>> 1);
          long into4b = sum2 & gain2b;
          odd2 = sum2 ^ gain2b;
          long sum4 = odd4 ^ gain4 ^ into4a;
          long into8 = carry(odd4, gain4, into4a) | (sum4 & into4b);
          odd4 = sum4 ^ into4b;
          oddWave = odd8 & into8;
          odd8 ^= into8;
          oddFlashed |= oddWave;
          evenNews = 0;
        }
      } while ((evenWave | oddWave) != 0);

      // The cells that flashed are set to 6, which is energy 0. Bits that belong to no cell are
      // cleared.
      long evenKept = evenCells ^ evenFlashed;
      even1 &= evenKept;
      even2 = (even2 & evenKept) | evenFlashed;
      even4 = (even4 & evenKept) | evenFlashed;
      even8 &= evenKept;
      long oddKept = oddCells ^ oddFlashed;
      odd1 &= oddKept;
      odd2 = (odd2 & oddKept) | oddFlashed;
      odd4 = (odd4 & oddKept) | oddFlashed;
      odd8 &= oddKept;

      allFlashed = (evenKept | oddKept) == 0;
      if (counts) {
        flashes += sumOfFours(countInFours(evenFlashed) + countInFours(oddFlashed));
      }
    } while (taken < most && !allFlashed && !stops.mayHold(quickHash(even1, odd2)));
    this.even1 = even1;
    this.even2 = even2;
    this.even4 = even4;
    this.even8 = even8;
    this.odd1 = odd1;
    this.odd2 = odd2;
    this.odd4 = odd4;
    this.odd8 = odd8;
    return taken;
  }

  @Override
  public boolean allFlashed() {
    return allFlashed;
  }

  @Override
  public int flashes() {
    return flashes;
  }

  @Override
  public long quickHash() {
    return quickHash(even1, odd2);
  }

  /**
   * Two of the eight planes tell nearly all states apart. The factor is an arbitrary odd number.
   */
  private static long quickHash(long even1, long odd2) {
    return (even1 + odd2) * 0x9E3779B97F4A7C15L;
  }

  @Override
  public long fingerprint() {
    // The factors are arbitrary odd numbers.
    return even1 * 0x9E3779B97F4A7C15L
        + even2 * 0xC2B2AE3D27D4EB4FL
        + even4 * 0xD6E8FEB86659FD93L
        + even8 * 0xA0761D6478BD642FL
        + odd1 * 0xE7037ED1A0B428DBL
        + odd2 * 0x8EBC6AF09C88C6E3L
        + odd4 * 0xBF58476D1CE4E5B9L
        + odd8 * 0x94D049BB133111EBL;
  }

  @Override
  public Grid grid() {
    byte[] energies = new byte[rows * columns];
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        int bit = row / 2 * STRIDE + column;
        energies[row * columns + column] =
            row % 2 == 0
                ? BitPlanes.energy(even1, even2, even4, even8, bit)
                : BitPlanes.energy(odd1, odd2, odd4, odd8, bit);
      }
    }
    return new Grid(rows, columns, energies);
  }
}

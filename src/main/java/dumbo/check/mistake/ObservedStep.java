package dumbo.check.mistake;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * One step as a program took it: from the state that it printed before, to the one after.
 *
 * @param right what a right step makes of the program's own state before
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record ObservedStep(int number, byte[] before, byte[] after, byte[] right) {
  /** A step is wild if more than one cell in this many is out of reach of any slip. */
  private static final int CELLS_PER_WILD_CELL = 10;

  boolean isWrong() {
    return !Arrays.equals(after, right);
  }

  /** The cells that a right step would have left with another energy. */
  IntStream wrongCells() {
    return IntStream.range(0, after.length).filter(cell -> after[cell] != right[cell]);
  }

  /** Whether many cells are far from where one step could take them, as they are after many. */
  boolean isWild(int[][] neighbours) {
    long wildCells = wrongCells().filter(cell -> isWild(cell, neighbours[cell])).count();
    return wildCells * CELLS_PER_WILD_CELL > after.length;
  }

  /** Whether a cell lost energy with no flash due, or gained more than twice what it should. */
  private boolean isWild(int cell, int[] neighbours) {
    boolean lostEnergy = !flashed(cell) && right[cell] != 0 && after[cell] < before[cell];
    return lostEnergy || surplus(cell, neighbours) > dueGain(neighbours);
  }

  /** What a cell should gain: 1, plus 1 for each neighbour that flashed in the program's step. */
  private int dueGain(int[] neighbours) {
    int gain = 1;
    for (int neighbour : neighbours) {
      if (flashed(neighbour)) {
        gain++;
      }
    }
    return gain;
  }

  boolean flashed(int cell) {
    return after[cell] == 0;
  }

  /**
   * How much more a cell gained than 1, plus 1 for each neighbour's flash. For a cell that flashed,
   * this is the least that it must have had on top to get past 9.
   */
  int surplus(int cell, int[] neighbours) {
    int due = before[cell] + dueGain(neighbours);
    return flashed(cell) ? Math.max(0, 10 - due) : after[cell] - due;
  }
}

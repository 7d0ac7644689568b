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
  boolean isWrong() {
    return !Arrays.equals(after, right);
  }

  /** The cells that a right step would have left with another energy. */
  IntStream wrongCells() {
    return IntStream.range(0, after.length).filter(cell -> after[cell] != right[cell]);
  }

  boolean flashed(int cell) {
    return after[cell] == 0;
  }

  /**
   * How much more a cell gained than 1, plus 1 for each neighbour's flash. For a cell that flashed,
   * this is the least that it must have had on top to get past 9.
   */
  int surplus(int cell, int[] neighbours) {
    int due = before[cell] + 1;
    for (int neighbour : neighbours) {
      due += flashed(neighbour) ? 1 : 0;
    }
    return flashed(cell) ? Math.max(0, 10 - due) : after[cell] - due;
  }
}

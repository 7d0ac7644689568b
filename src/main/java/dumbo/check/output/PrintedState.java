package dumbo.check.output;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A state as a program printed it.
 *
 * @param cells row by row, each a number up to 127 or {@link #MARK}; empty if the rows could not be
 *     split into cells, or some are missing
 * @param line the line of the output on which it begins
 * @param heading the number in the text above it, if there is one
 * @param framed whether no further row touches it, so that its first line is certain
 * @param cutOff whether some of its rows are missing
 */
@SuppressWarnings("ArrayRecordComponent") // Too large to copy, and never compared.
public record PrintedState(
    byte[] cells, int line, @Nullable Heading heading, boolean framed, boolean cutOff) {
  /** A cell that shows a flash by a mark such as {@code *}, or by a negative number. */
  public static final byte MARK = -1;

  /**
   * A number above a state.
   *
   * @param namesStep true for {@code After step 3:}, and false for {@code --- 3 ---}
   */
  public record Heading(int number, boolean namesStep) {}

  /** The same state with other cells, or under another heading. */
  public PrintedState with(byte[] otherCells, @Nullable Heading otherHeading) {
    return new PrintedState(otherCells, line, otherHeading, framed, cutOff);
  }

  /** Whether its heading says that it is for a step. */
  public boolean namesStep() {
    return heading != null && heading.namesStep;
  }

  /** Whether its heading and that of a later state both name steps, and count upwards. */
  public boolean countsOnTo(PrintedState later) {
    return namesStep() && later.namesStep() && later.number() > number();
  }

  /** The number in its heading, or -1. */
  public int number() {
    return heading == null ? -1 : heading.number;
  }

  public boolean isReadable() {
    return cells.length > 0;
  }

  /** A cell's energy, taking a mark or a number above 9 for a flash, and so for 0. */
  public int energy(int cell) {
    return cells[cell] == MARK || cells[cell] > 9 ? 0 : cells[cell];
  }

  /** A cell's energy, or with {@code keepAbove9} the number as it was printed. */
  public int energy(int cell, boolean keepAbove9) {
    return keepAbove9 ? Math.max(0, cells[cell]) : energy(cell);
  }

  /** The same for every cell. */
  public byte[] energies(boolean keepAbove9) {
    byte[] energies = new byte[cells.length];
    for (int cell = 0; cell < cells.length; cell++) {
      energies[cell] = (byte) energy(cell, keepAbove9);
    }
    return energies;
  }

  /** Whether all cells have the same energy. */
  public boolean isUniform() {
    return IntStream.range(1, cells.length).allMatch(cell -> energy(cell) == energy(0));
  }

  /** Whether it holds only zeros and ones, and so may be a map of which cells have flashed. */
  public boolean mayBeFlashMap() {
    return !hasNumberAbove(1);
  }

  public boolean hasNumberAbove9() {
    return hasNumberAbove(9);
  }

  private boolean hasNumberAbove(int limit) {
    return IntStream.range(0, cells.length).anyMatch(cell -> cells[cell] > limit);
  }
}

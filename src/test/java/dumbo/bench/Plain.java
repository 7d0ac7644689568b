package dumbo.bench;

import dumbo.engine.grid.Grid;
import java.util.List;

/** The baseline: the usual fast solution, with a byte a cell, a border and a list of flashes. */
final class Plain {
  private static final byte BORDER = Byte.MIN_VALUE;

  /** Part 2 is 0 if it was not found. */
  record Answers(long part1, int part2) {}

  private final int side;
  private final int stride;
  private final byte[] start;

  Plain(Grid square) {
    side = square.rows();
    stride = side + 2;
    start = new byte[stride * stride];
    List<String> rows = square.lines();
    for (int i = 0; i < side * side; i++) {
      start[(i / side + 1) * stride + i % side + 1] =
          (byte) (rows.get(i / side).charAt(i % side) - '0');
    }
  }

  Answers solve(int maxSteps) {
    byte[] energy = start.clone();
    int[] flashed = new int[side * side];
    long part1 = 0;
    for (int step = 1; step <= maxSteps; step++) {
      int flashes = step(energy, flashed);
      part1 += step <= 100 ? flashes : 0;
      if (flashes == flashed.length) {
        return new Answers(part1, step);
      }
    }
    return new Answers(part1, 0);
  }

  private int step(byte[] energy, int[] flashed) {
    int stride = this.stride;
    for (int i = 0; i < stride; i++) {
      energy[i] = BORDER;
      energy[energy.length - 1 - i] = BORDER;
      energy[i * stride] = BORDER;
      energy[i * stride + stride - 1] = BORDER;
    }
    int count = 0;
    for (int first = stride + 1; first < energy.length - stride; first += stride) {
      for (int at = first, end = first + side; at < end; at++) {
        count = gain(energy, at, flashed, count);
      }
    }
    for (int next = 0; next < count; next++) {
      int at = flashed[next];
      count = gain(energy, at - stride - 1, flashed, count);
      count = gain(energy, at - stride, flashed, count);
      count = gain(energy, at - stride + 1, flashed, count);
      count = gain(energy, at - 1, flashed, count);
      count = gain(energy, at + 1, flashed, count);
      count = gain(energy, at + stride - 1, flashed, count);
      count = gain(energy, at + stride, flashed, count);
      count = gain(energy, at + stride + 1, flashed, count);
    }
    for (int i = 0; i < count; i++) {
      energy[flashed[i]] = 0;
    }
    return count;
  }

  /** Small enough for C1 to inline. */
  private static int gain(byte[] energy, int at, int[] flashed, int count) {
    if (++energy[at] == 10) {
      flashed[count++] = at;
    }
    return count;
  }
}

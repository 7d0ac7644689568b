package dumbo.check;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/** The states that a grid goes through, rightly or by a mistake, to be found by step or content. */
final class Course {
  /** What stands for a state that is out of reach. It equals no state. */
  static final byte[] NONE = {-1};

  private static final int KEPT_CELLS = 8_000_000;

  private final IntFunction<byte[]> source;
  private final int mostKept;
  private final List<byte[]> kept = new ArrayList<>();
  private final Map<ByteBuffer, Integer> steps = new HashMap<>();
  private int lastStep = -1;
  private byte[] last = NONE;

  Course(int cells, IntFunction<byte[]> source) {
    this.source = source;
    mostKept = Math.min(Simulation.MOST_STEPS + 1, KEPT_CELLS / cells);
  }

  byte[] at(int step) {
    while (kept.size() <= step && step < mostKept) {
      kept.add(source.apply(kept.size()));
      steps.putIfAbsent(ByteBuffer.wrap(kept.get(kept.size() - 1)), kept.size() - 1);
    }
    if (step >= mostKept && step != lastStep) {
      lastStep = step;
      last = source.apply(step);
    }
    return step < 0 ? NONE : step < mostKept ? kept.get(step) : last;
  }

  boolean has(int step, byte[] cells) {
    return Arrays.equals(at(step), cells);
  }

  /** The first of the early steps that has this state, or -1. */
  int find(byte[] cells) {
    ByteBuffer key = ByteBuffer.wrap(cells);
    while (!steps.containsKey(key) && kept.size() < mostKept) {
      at(kept.size());
    }
    return steps.getOrDefault(key, -1);
  }
}

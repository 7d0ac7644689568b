package dumbo.engine.grid;

/**
 * A set of states that is quick to ask, and is sometimes wrong that it holds one. It has a bit for
 * each value of the top 12 bits of {@link Simulator#quickHash}.
 */
public final class StateFilter {
  private static final int SLOT_SHIFT = Long.SIZE - 12;

  private final long[] slots = new long[(1 << 12) / Long.SIZE];

  public void add(long hash) {
    int slot = (int) (hash >>> SLOT_SHIFT);
    slots[slot >>> 6] |= 1L << slot;
  }

  /** It is small enough for the C1 compiler to inline. */
  public boolean mayHold(long hash) {
    int slot = (int) (hash >>> SLOT_SHIFT);
    return (slots[slot >>> 6] & (1L << slot)) != 0;
  }
}

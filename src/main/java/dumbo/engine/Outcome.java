package dumbo.engine;

import java.math.BigInteger;

/** What the search for part 2 found. */
public sealed interface Outcome {
  /** Every octopus flashes in {@code step}, and in no step before it. */
  record Synchronized(int step) implements Outcome {}

  /** The state after step {@code start} is the first to recur, every {@code length} steps. */
  record Never(int start, BigInteger length) implements Outcome {}

  /** No step up to {@code searched} synchronizes, and time or the step budget ran out there. */
  record Undecided(int searched, boolean outOfTime) implements Outcome {}
}

package dumbo.engine;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * A cycle that was walked from end to end. Whole laps of it are arithmetic.
 *
 * @param from the first step whose state recurs
 * @param flashes those of one lap
 * @param walk stands anywhere on the cycle, and only ever moves round it
 */
record Lap(int from, int length, long flashes, Walk walk) implements Proof {
  @Override
  public Outcome outcome() {
    return new Outcome.Never(from, BigInteger.valueOf(length));
  }

  @Override
  public @Nullable Long flashesUpTo(int step) {
    return goTo(step) ? walk.total() : null;
  }

  @Override
  public @Nullable Frame frameAt(int step) {
    return goTo(step) ? walk.frame() : null;
  }

  private boolean goTo(int step) {
    int laps = Math.floorDiv(step - walk.step(), length);
    walk.skip(laps * length, laps * flashes);
    return walk.goTo(step);
  }
}

package dumbo.engine;

import dumbo.engine.grid.Frame;
import dumbo.engine.grid.Stepper;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * A proof that a grid never synchronizes, made by simulating its whole cycle. A far step is reached
 * by skipping whole laps of the cycle and simulating the rest.
 *
 * @param from the first step whose state recurs
 * @param flashes the number of flashes in one lap
 * @param stepper a simulation that stands somewhere on the cycle, and only ever moves round it
 */
record CycleProof(int from, int length, long flashes, Stepper stepper) implements Proof {
  @Override
  public Outcome outcome() {
    return new Outcome.Never(from, BigInteger.valueOf(length));
  }

  @Override
  public @Nullable Frame frameAt(int step) {
    int laps = Math.floorDiv(step - stepper.step(), length);
    stepper.skip(laps * length, laps * flashes);
    return stepper.frameAt(step);
  }
}

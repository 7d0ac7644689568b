package dumbo.engine;

import dumbo.engine.grid.Frame;
import dumbo.engine.islands.IslandDecomposition;
import org.jspecify.annotations.Nullable;

/**
 * A proof that a large grid never synchronizes, made by splitting it into islands that each have a
 * short cycle. {@code IslandFinder} explains why that is a proof.
 *
 * @param from the step after which the grid was split
 * @param total the number of flashes up to that step
 * @param start the first step whose state recurs, which may be before or after {@code from}
 */
record IslandProof(int from, long total, int start, IslandDecomposition islands) implements Proof {
  @Override
  public Outcome outcome() {
    return new Outcome.Never(start, islands.period());
  }

  @Override
  public @Nullable Frame frameAt(int step) {
    IslandDecomposition.State state = islands.after(step - from);
    return state == null ? null : Frame.of(step, total + state.flashes(), state.grid());
  }
}

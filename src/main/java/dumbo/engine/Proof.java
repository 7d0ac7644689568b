package dumbo.engine;

import dumbo.engine.grid.Frame;
import org.jspecify.annotations.Nullable;

/** The answer to part 2, in a form that also gives any later step without simulating up to it. */
interface Proof {
  Outcome outcome();

  /** The first step for which {@link #frameAt} can answer. */
  int from();

  /** The state after {@code step}, or null if time is up. */
  @Nullable Frame frameAt(int step);
}

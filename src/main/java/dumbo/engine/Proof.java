package dumbo.engine;

import org.jspecify.annotations.Nullable;

/** What a search proved: part 2, and with it a short way to every later step. */
interface Proof {
  Outcome outcome();

  /** The first step that the proof answers for. */
  int from();

  /** The flashes in steps 1 to {@code step}, or null if time is up. */
  @Nullable Long flashesUpTo(int step);

  /** The state after {@code step}, or null if time is up. */
  @Nullable Frame frameAt(int step);
}

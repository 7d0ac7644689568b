package dumbo.upload;

import dumbo.api.Deadline;
import java.io.IOException;

/**
 * The time that one attempt at one upload may use, when several uploads share an invocation.
 *
 * @param invocation the deadline of the whole invocation
 * @param waiting how many uploads have yet to be tried in this round, including this one
 * @param trial whether this is a short first attempt, whose result is dropped if it runs out of
 *     time
 */
record UploadTimeBudget(Deadline invocation, int waiting, boolean trial) {
  /** The time that a search leaves for writing its result. */
  private static final long WRITE_MILLIS = 10_000;

  /** A trial gets an eighth of the upload's equal share, so that dropping it wastes little time. */
  private static final int TRIALS_PER_SHARE = 8;

  /** Fails the upload, so that its event is retried, if the invocation's time is up. */
  void requireTimeLeft() throws IOException {
    if (invocation.millisLeft() <= 0) {
      throw new IOException("The call's time ran out before this upload had its result");
    }
  }

  Deadline forSearch() {
    return invocation.leaving(WRITE_MILLIS).share(trial ? waiting * TRIALS_PER_SHARE : waiting);
  }

  /**
   * The deadline for one request to the store. While other uploads wait, a stalled request may use
   * only half of the remaining time.
   */
  Deadline forStore() {
    return waiting > 1 ? invocation.share(2) : invocation;
  }
}

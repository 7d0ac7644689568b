package dumbo.upload;

import dumbo.api.Result;
import dumbo.api.Solution;
import dumbo.api.Solver;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Reads one upload, solves it and has its result written.
 *
 * <p>Events can repeat, overlap and arrive out of order, so an event only says which key to read.
 * If the upload has changed by the time that its result is written, the work starts over.
 */
final class UploadSolver {
  private final ObjectStore store;
  private final ResultWriter results;

  UploadSolver(ObjectStore store, String resultsBucket, String watchedBucket) {
    this.store = store;
    results = new ResultWriter(store, resultsBucket, watchedBucket);
  }

  /**
   * Solves the object that is at {@code key} now. An upload that is not a valid grid gets a
   * document too, which describes the problem.
   *
   * @return null if the budget was only for a trial, and the search did not finish in it
   * @throws IOException if the event must be handled again
   */
  @Nullable UploadOutcome solve(String bucket, String key, UploadTimeBudget budget)
      throws IOException {
    for (boolean first = true; ; first = false) {
      budget.requireTimeLeft();
      ObjectStore.Content upload = store.read(bucket, key, budget.forStore());
      if (upload == null) {
        return new UploadOutcome.Skipped("object is gone");
      }
      Result result = Solver.solve(upload.bytes(), budget.forSearch());
      if (isCutShort(result) && budget.trial()) {
        return null;
      }
      if (isCutShort(result) && !first) {
        throw new IOException("The upload was replaced, with too little time left to solve it");
      }
      UploadOutcome outcome = results.write(result, bucket, key, upload, budget);
      if (outcome != null) {
        // The call for a newer upload writes nothing if it finds a better result for its content.
        // This write may have replaced that result since, so the upload is looked at once more.
        String now = store.etag(bucket, key, budget.forStore());
        if (now == null || now.equals(upload.etag())) {
          return outcome;
        }
      }
    }
  }

  static boolean isCutShort(Result result) {
    return result instanceof Solution solution && solution.outOfTime();
  }
}

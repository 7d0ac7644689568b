package dumbo.upload;

import static java.nio.charset.StandardCharsets.UTF_8;

import dumbo.api.Deadline;
import dumbo.api.Result;
import dumbo.api.Solution;
import dumbo.api.StoredResult;
import dumbo.request.Options;
import java.io.IOException;

/**
 * Gives an upload its result document.
 *
 * <p>Events repeat, overlap and come out of order, so an event only says where to look. Each write
 * is followed by another look at the upload, and done again if that has changed. Whoever writes
 * last therefore sees the newest upload, or fails and is retried.
 */
final class Results {
  private static final int MAX_KEY_BYTES = 1024;
  private static final String SUFFIX = ".json";

  /** The time that the search leaves for writing its result. */
  private static final long WRITE_MILLIS = 10_000;

  private final Store store;
  private final String resultsBucket;

  Results(Store store, String resultsBucket) {
    this.store = store;
    this.resultsBucket = resultsBucket;
  }

  /**
   * Solves the object that is at {@code key} now. A bad upload is a result like any other.
   *
   * @throws IOException if the event must be handled again
   */
  Fate solve(String bucket, String key, Deadline deadline) throws IOException {
    Fate fate = new Fate.Skipped("object is gone");
    for (boolean first = true; ; first = false) {
      Store.Content upload = store.read(bucket, key, deadline);
      if (upload == null) {
        return fate;
      }
      Result result = Result.of(upload.bytes(), new Options(), deadline.leaving(WRITE_MILLIS));
      if (!first && result instanceof Solution solution && solution.outOfTime()) {
        throw new IOException("The upload was replaced, with too little time left to solve it");
      }
      // A search can take minutes. Looking before the write too keeps a stale result from
      // replacing that of a newer upload, which may by now be deleted and impossible to redo.
      String now = store.etag(bucket, key, deadline);
      if (upload.etag().equals(now)) {
        StoredResult document = new StoredResult(result, bucket, key, upload.etag());
        store.write(resultsBucket, resultKey(key), document.toJson() + "\n", deadline);
        fate = new Fate.Written(document, upload.bytes().length);
        now = store.etag(bucket, key, deadline);
      }
      if (now == null || now.equals(upload.etag())) {
        return fate;
      }
      if (deadline.millisLeft() <= 0) {
        throw new IOException("The upload kept changing until time ran out");
      }
    }
  }

  /** The key with {@code .json} added. If that is too long, it is cut and made unique by a hash. */
  static String resultKey(String key) {
    byte[] bytes = key.getBytes(UTF_8);
    if (bytes.length + SUFFIX.length() <= MAX_KEY_BYTES) {
      return key + SUFFIX;
    }
    String tail = "-" + Digest.of(bytes) + SUFFIX;
    int cut = MAX_KEY_BYTES - tail.length();
    while ((bytes[cut] & 0xC0) == 0x80) {
      cut--; // Not inside a character.
    }
    return new String(bytes, 0, cut, UTF_8) + tail;
  }
}

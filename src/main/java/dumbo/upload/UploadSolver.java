package dumbo.upload;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import dumbo.api.Result;
import dumbo.api.Solution;
import dumbo.api.Solver;
import dumbo.api.StoredResult;
import dumbo.request.Sha256;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Reads one upload, solves it and writes its result document.
 *
 * <p>Events can repeat, overlap and arrive out of order, so an event only says which key to read.
 * After each write the upload's entity tag (ETag) is checked again, and if it has changed the work
 * starts over. So the invocation that writes last has either seen the newest upload, or fails and
 * is retried.
 */
final class UploadSolver {
  private static final int MAX_KEY_BYTES = 1024;
  private static final String SUFFIX = ".json";

  private final ObjectStore store;
  private final String resultsBucket;

  /** The results of this bucket's objects go under its name. It is empty if none is watched. */
  private final String watchedBucket;

  UploadSolver(ObjectStore store, String resultsBucket, String watchedBucket) {
    this.store = store;
    this.resultsBucket = resultsBucket;
    this.watchedBucket = watchedBucket;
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
    UploadOutcome outcome = new UploadOutcome.Skipped("object is gone");
    for (boolean first = true; ; first = false) {
      ObjectStore.Content upload = store.read(bucket, key, budget.forStore());
      if (upload == null) {
        return outcome;
      }
      Result result = Solver.solve(upload.bytes(), budget.forSearch());
      if (isCutShort(result) && budget.trial()) {
        return null;
      }
      if (isCutShort(result) && !first) {
        throw new IOException("The upload was replaced, with too little time left to solve it");
      }
      // A search can take minutes, so the entity tag is checked before the write too. Otherwise a
      // stale result could replace the result of a newer upload, which may have been deleted since
      // and so could not be solved again.
      String now = store.etag(bucket, key, budget.forStore());
      if (upload.etag().equals(now)) {
        StoredResult document = new StoredResult(result, bucket, key, upload.etag());
        String place = resultKey(bucket.equals(watchedBucket) ? bucket + "/" + key : key);
        if (!write(place, document, budget)) {
          return new UploadOutcome.Skipped("stored result goes further");
        }
        outcome = new UploadOutcome.Written(document, upload.bytes().length);
        now = store.etag(bucket, key, budget.forStore());
      }
      if (now == null || now.equals(upload.etag())) {
        return outcome;
      }
      if (budget.invocation().millisLeft() <= 0) {
        throw new IOException("The upload kept changing until time ran out");
      }
    }
  }

  static boolean isCutShort(Result result) {
    return result instanceof Solution solution && solution.outOfTime();
  }

  /**
   * Writes a document and returns true, unless its search ran out of time and the stored result for
   * the same object got at least as far.
   */
  private boolean write(String key, StoredResult document, UploadTimeBudget budget)
      throws IOException {
    String json = document.toJson() + "\n";
    if (!isCutShort(document.result())) {
      store.write(resultsBucket, key, json, budget.forStore());
      return true;
    }
    while (true) {
      ObjectStore.Content stored = store.read(resultsBucket, key, budget.forStore());
      if (stored != null && goesAsFar(new String(stored.bytes(), UTF_8), json)) {
        return false;
      }
      String seen = stored == null ? null : stored.etag();
      if (store.replace(resultsBucket, key, seen, json, budget.forStore())) {
        return true;
      }
      if (budget.invocation().millisLeft() <= 0) {
        throw new IOException("The stored result kept changing until time ran out");
      }
    }
  }

  private static boolean goesAsFar(String storedJson, String newJson) {
    JsonObject cutShort = JsonParser.parseString(newJson).getAsJsonObject();
    try {
      return JsonParser.parseString(storedJson) instanceof JsonObject stored
          && cutShort.get("source").equals(stored.get("source"))
          && stored.has("outcome")
          && searched(stored) >= searched(cutShort);
    } catch (JsonParseException | NumberFormatException notAResult) {
      return false;
    }
  }

  /**
   * Returns how many steps a solution's search took, or the largest long if it reached an answer.
   */
  private static long searched(JsonObject solution) {
    if (solution.get("searched") instanceof JsonObject searched
        && searched.get("steps") instanceof JsonPrimitive steps) {
      return steps.getAsLong();
    }
    return Long.MAX_VALUE;
  }

  /**
   * Returns the key with {@code .json} added. If that is too long for S3, the key is shortened and
   * made unique with a hash.
   */
  static String resultKey(String key) {
    byte[] bytes = key.getBytes(UTF_8);
    if (bytes.length + SUFFIX.length() <= MAX_KEY_BYTES) {
      return key + SUFFIX;
    }
    String tail = "-" + Sha256.inHex(bytes) + SUFFIX;
    int cut = MAX_KEY_BYTES - tail.length();
    while ((bytes[cut] & 0xC0) == 0x80) {
      cut--; // Do not cut inside a UTF-8 character.
    }
    return new String(bytes, 0, cut, UTF_8) + tail;
  }
}

package dumbo.upload;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import dumbo.api.Result;
import dumbo.api.StoredResult;
import dumbo.request.Quote;
import dumbo.request.Sha256;
import java.io.IOException;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Puts a result document in the results bucket, unless it would replace one that must stay.
 *
 * <p>A write can land long after its sender gave up on it. So every write is conditional on the
 * entity tag (ETag) of the stored result, which is read before the upload is seen to be unchanged.
 * The result of any newer upload changes that tag, and S3 then refuses the late write. An entity
 * tag is a hash of the content, so each document has a random {@code writeId}: otherwise a file
 * that is uploaded again would bring the old tag back.
 */
final class ResultWriter {
  private static final int MAX_KEY_BYTES = 1024;
  private static final String SUFFIX = ".json";

  private final ObjectStore store;
  private final String resultsBucket;

  /** The results of this bucket's objects go under its name. It is empty if none is watched. */
  private final String watchedBucket;

  ResultWriter(ObjectStore store, String resultsBucket, String watchedBucket) {
    this.store = store;
    this.resultsBucket = resultsBucket;
    this.watchedBucket = watchedBucket;
  }

  /**
   * Writes the result of an upload, which was read from {@code key} in {@code bucket}.
   *
   * @return null if the upload has been replaced or deleted since, so that nothing was written
   */
  @Nullable UploadOutcome write(
      Result result, String bucket, String key, ObjectStore.Content upload, UploadTimeBudget budget)
      throws IOException {
    String place = resultKey(bucket.equals(watchedBucket) ? bucket + "/" + key : key);
    while (true) {
      ObjectStore.Content stored = store.read(resultsBucket, place, budget.forStore());
      if (!upload.etag().equals(store.etag(bucket, key, budget.forStore()))) {
        return null;
      }
      var document = new StoredResult(result, bucket, key, upload.etag(), UUID.randomUUID());
      String json = document.toJson() + "\n";
      JsonObject before = parse(stored == null ? "" : new String(stored.bytes(), UTF_8));
      refuseResultOfAnotherObject(before, key, place);
      if (UploadSolver.isCutShort(result) && goesAsFar(before, parse(json))) {
        return new UploadOutcome.Skipped("stored result goes further");
      }
      String seen = stored == null ? null : stored.etag();
      if (store.write(resultsBucket, place, seen, json, budget.forStore())) {
        return new UploadOutcome.Written(document, upload.bytes().length);
      }
      budget.requireTimeLeft();
    }
  }

  /** Returns an empty object for anything that is not a JSON object. */
  private static JsonObject parse(String json) {
    try {
      return JsonParser.parseString(json) instanceof JsonObject object ? object : new JsonObject();
    } catch (JsonParseException notJson) {
      return new JsonObject();
    }
  }

  /** The upload {@code B/x} and the object {@code x} of the watched bucket B share a result key. */
  private static void refuseResultOfAnotherObject(JsonObject stored, String key, String place)
      throws PermanentException {
    if (stored.get("source") instanceof JsonObject source
        && source.get("bucket") instanceof JsonPrimitive otherBucket
        && source.get("key") instanceof JsonPrimitive otherKey
        && !otherKey.getAsString().equals(key)) {
      throw new PermanentException(
          ("The result %s belongs to another object, %s. Upload files under a folder that is not"
                  + " named like the watched bucket, or delete that result to let it be replaced")
              .formatted(
                  Quote.of(place),
                  Quote.of(otherBucket.getAsString() + "/" + otherKey.getAsString())));
    }
  }

  /** Whether the stored result is for the same content, and its search got at least as far. */
  private static boolean goesAsFar(JsonObject stored, JsonObject cutShort) {
    try {
      return cutShort.get("source").equals(stored.get("source"))
          && stored.has("outcome")
          && searched(stored) >= searched(cutShort);
    } catch (NumberFormatException notAResult) {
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

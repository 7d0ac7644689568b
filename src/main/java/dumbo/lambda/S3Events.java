package dumbo.lambda;

import com.amazonaws.services.lambda.runtime.events.models.s3.S3EventNotification.S3ObjectEntity;
import com.google.gson.stream.JsonWriter;
import dumbo.api.Deadline;
import dumbo.api.Document;
import dumbo.api.StoredResult;
import dumbo.request.Quote;
import dumbo.upload.FolderStore;
import dumbo.upload.S3Store;
import dumbo.upload.Store;
import dumbo.upload.Uploads;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Adapts S3 notifications to {@link Uploads}, on the store that the environment names. */
final class S3Events {
  private static final String WAY = "upload";

  private final Map<String, String> environment;
  private final String resultsBucket;
  private @Nullable Uploads uploads;

  private record Reply(List<StoredResult> results) implements Document {
    @Override
    public void writeMembers(JsonWriter json) throws IOException {
      json.name("results").beginArray();
      for (StoredResult result : results) {
        result.write(json);
      }
      json.endArray();
    }
  }

  S3Events(Map<String, String> environment) {
    this.environment = environment;
    resultsBucket = environment.getOrDefault("RESULTS_BUCKET", "");
  }

  /** Tries every record, and then fails if any did, so that Lambda sends the event again. */
  Document answer(Event event, Deadline deadline, LogLine call) throws IOException {
    List<Event> records = event.get("Records").elements();
    if (records.isEmpty()) {
      call.with("reason", "test event").write(WAY, 0, "skipped");
    }
    List<StoredResult> results = new ArrayList<>();
    IOException failure = null;
    for (int i = 0; i < records.size(); i++) {
      LogLine line = call.next();
      Deadline share = Deadline.in(deadline.millisLeft() / (records.size() - i));
      try {
        answerRecord(records.get(i), share, line, results);
      } catch (IOException | RuntimeException e) {
        String reason = e.getMessage() == null ? e.toString() : e.getMessage();
        if (e instanceof RuntimeException) {
          line.reportBug(e);
        }
        line.with("reason", reason).write(WAY, 0, "failed");
        if (failure == null) {
          String key = Quote.of(records.get(i).get("s3").get("object").text("key"));
          failure = new IOException("No result for " + key + ". " + reason, e);
        }
      }
    }
    if (failure != null) {
      throw failure;
    }
    return new Reply(results);
  }

  private void answerRecord(
      Event record, Deadline deadline, LogLine line, List<StoredResult> results)
      throws IOException {
    String bucket = record.get("s3").get("bucket").text("name");
    String key = decodedKey(record.get("s3").get("object").text("key"));
    line.with("bucket", bucket).with("key", key);
    String skipped;
    // AWS says ObjectCreated:Put, and MinIO s3:ObjectCreated:Put.
    if (!record.text("eventName").contains("ObjectCreated")) {
      skipped = "not a creation";
    } else if (key.endsWith("/")) {
      skipped = "folder marker";
    } else if (bucket.equals(resultsBucket)) {
      skipped = "results bucket";
    } else {
      Uploads.Written written = uploads().solve(bucket, key, deadline);
      if (written != null) {
        results.add(written.document());
        line.write(WAY, written.bytes(), written.document().result().summary());
        return;
      }
      skipped = "object is gone";
    }
    line.with("reason", skipped).write(WAY, 0, "skipped");
  }

  private static String decodedKey(String encoded) throws IOException {
    try {
      return new S3ObjectEntity(encoded, 0L, null, null, null).getUrlDecodedKey();
    } catch (IllegalArgumentException e) {
      throw new IOException(
          "A key in an event must be URL-encoded, with %25 for a percent sign", e);
    }
  }

  private synchronized Uploads uploads() throws IOException {
    if (resultsBucket.isBlank()) {
      throw new IOException("RESULTS_BUCKET is not set, so this function cannot take uploads");
    }
    if (uploads == null) {
      uploads = new Uploads(store(), resultsBucket);
    }
    return uploads;
  }

  private Store store() {
    String read = environment.getOrDefault("LOCAL_BUCKETS", "");
    String write = environment.getOrDefault("LOCAL_RESULTS", "");
    if (read.isBlank()) {
      return new S3Store(environment.getOrDefault("S3_ENDPOINT", ""));
    }
    return new FolderStore(Path.of(read), Path.of(write.isBlank() ? read : write));
  }
}

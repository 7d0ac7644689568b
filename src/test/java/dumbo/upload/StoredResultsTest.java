package dumbo.upload;

import static dumbo.Examples.LARGE;
import static dumbo.Examples.SMALL;
import static dumbo.Examples.bytes;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import dumbo.TestServer;
import dumbo.api.Deadline;
import dumbo.request.Sha256;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Which result stays, through the real SDK, on a server whose entity tags are hashes as S3's are.
 */
class StoredResultsTest {
  private final Map<String, String> objects = new ConcurrentHashMap<>();
  private volatile boolean holdsNextWrite;
  private volatile Write held;

  @AutoClose private final TestServer s3 = new TestServer(this::serve);
  private final UploadScheduler function =
      new UploadScheduler(
          Map.of("RESULTS_BUCKET", "results", "WATCHED_BUCKET", "old", "S3_ENDPOINT", s3.url()));

  private record Write(String path, String body, String ifMatch, boolean ifNoneMatch) {}

  private void serve(HttpExchange call) throws IOException {
    String path = call.getRequestURI().getPath();
    if (call.getRequestMethod().equals("PUT")) {
      put(call, path);
    } else if (objects.containsKey(path)) {
      call.getResponseHeaders().set("ETag", etag(path));
      TestServer.reply(call, 200, call.getRequestMethod().equals("GET") ? objects.get(path) : "");
    } else {
      TestServer.reply(call, 404, "<Error><Code>NoSuchKey</Code></Error>");
    }
  }

  private void put(HttpExchange call, String path) throws IOException {
    var headers = call.getRequestHeaders();
    String body = new String(call.getRequestBody().readAllBytes(), UTF_8);
    // The SDK frames the document with chunk signatures.
    String document = body.substring(body.indexOf('{'), body.lastIndexOf('}') + 1);
    Write write =
        new Write(
            path, document, headers.getFirst("If-Match"), headers.containsKey("If-None-Match"));
    if (holdsNextWrite) {
      // The connection closes with no reply, so the SDK sends the write again.
      holdsNextWrite = false;
      held = write;
    } else {
      TestServer.reply(call, land(write) ? 200 : 412, "");
    }
  }

  private String etag(String path) {
    return objects.containsKey(path) ? '"' + Sha256.inHex(bytes(objects.get(path))) + '"' : null;
  }

  private boolean land(Write write) {
    boolean isConditional = write.ifNoneMatch() || write.ifMatch() != null;
    if (isConditional && !Objects.equals(write.ifMatch(), etag(write.path()))) {
      return false;
    }
    objects.put(write.path(), write.body());
    return true;
  }

  private UploadOutcome upload(String bucket, String key, String grid) {
    objects.put("/" + bucket + "/" + key, grid);
    List<ObjectEvent> event = List.of(new ObjectEvent(bucket, key, ObjectEvent.Kind.CREATED));
    return function.handle(event, Deadline.in(60_000, () -> 0)).get(0).outcome();
  }

  @Test
  void aWriteThatLandsLateDoesNotBuryTheResultOfANewerUpload() {
    holdsNextWrite = true;
    assertThat(upload("uploads", "a", SMALL)).isInstanceOf(UploadOutcome.Written.class);
    upload("uploads", "a", LARGE);
    land(held);
    assertThat(objects.get("/results/a.json")).contains("\"part1\":1656");
  }

  @Test
  void aWriteThatLandsLateDoesNotBuryTheResultOfAFileThatWasPutBack() {
    upload("uploads", "a", LARGE);
    holdsNextWrite = true;
    upload("uploads", "a", SMALL);
    upload("uploads", "a", LARGE);
    land(held);
    assertThat(objects.get("/results/a.json")).contains("\"part1\":1656");
  }

  @ParameterizedTest
  @CsvSource({"uploads, old/x, old, x", "old, x, uploads, old/x"})
  void anUploadAndAWatchedObjectWithOneResultKeyDoNotReplaceEachOther(
      String firstBucket, String firstKey, String secondBucket, String secondKey) {
    upload(firstBucket, firstKey, LARGE);
    assertThat(upload(secondBucket, secondKey, SMALL))
        .isInstanceOfSatisfying(
            UploadOutcome.Failed.class,
            failed -> {
              assertThat(failed.reason()).contains("old/x.json", firstBucket + "/" + firstKey);
              assertThat(failed.isTemporary()).isFalse();
            });
    assertThat(objects.get("/results/old/x.json")).contains("\"part1\":1656");
  }
}

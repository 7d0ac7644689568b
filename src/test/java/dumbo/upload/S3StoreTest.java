package dumbo.upload;

import static dumbo.Examples.LARGE;
import static dumbo.Examples.bytes;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import dumbo.TestServer;
import dumbo.api.Deadline;
import dumbo.input.Puzzle;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The real SDK, against a server that fails as S3 can. */
class S3StoreTest {
  private final Map<String, String> written = new ConcurrentHashMap<>();
  private final Map<String, HttpHandler> faults = new ConcurrentHashMap<>();

  @AutoClose
  private final TestServer s3 =
      new TestServer(call -> faults.getOrDefault(call.getRequestMethod(), this::work).handle(call));

  private void work(HttpExchange call) throws IOException {
    String body = new String(call.getRequestBody().readAllBytes(), UTF_8);
    if (call.getRequestMethod().equals("PUT")) {
      written.put(call.getRequestURI().getPath(), body);
    }
    call.getResponseHeaders().set("ETag", "\"tag\"");
    TestServer.reply(call, 200, call.getRequestMethod().equals("GET") ? LARGE : "");
  }

  private void refuse(String method, int status, String code) {
    String error = method.equals("HEAD") ? "" : "<Error><Code>" + code + "</Code></Error>";
    faults.put(method, call -> TestServer.reply(call, status, error));
  }

  private UploadOutcome solve() throws IOException {
    return new UploadSolver(new S3Store(s3.url()), "results", "")
        .solve(
            "uploads",
            "a/../b c+é",
            new UploadTimeBudget(Deadline.in(60_000, System::nanoTime), 1, false));
  }

  private void assertFails(String message, boolean isTemporary) {
    assertThatIOException()
        .isThrownBy(this::solve)
        .withMessageContaining(message)
        .matches(fault -> new UploadOutcome.Failed(fault).isTemporary() == isTemporary);
    assertThat(written).isEmpty();
  }

  @Test
  void theResultIsWrittenUnderTheExactKey() throws IOException {
    solve();
    assertThat(written.get("/results/a/../b c+é.json")).contains("1656", "\"etag\":\"tag\"");
  }

  @Test
  void anObjectThatIsGoneIsSkipped() throws IOException {
    faults.put(
        "HEAD",
        call -> {
          refuse("GET", 404, "NoSuchKey");
          TestServer.reply(call, 404, "");
        });
    assertThat(solve()).as("deleted during its search").isInstanceOf(UploadOutcome.Skipped.class);
    assertThat(solve()).isInstanceOf(UploadOutcome.Skipped.class);
    assertThat(written).isEmpty();
  }

  @Test
  void anEndlessObjectIsRefusedAfterTheLimit() throws IOException {
    faults.put(
        "GET",
        call -> {
          call.getResponseHeaders().set("ETag", "\"tag\"");
          call.sendResponseHeaders(200, 1L << 40);
          call.getResponseBody().write(new byte[Puzzle.MAX_BYTES + 1]);
          call.getResponseBody().flush();
          TestServer.hang();
        });
    solve();
    assertThat(written.values()).singleElement().asString().contains("too-large");
  }

  @ParameterizedTest
  @CsvSource({
    "301, PermanentRedirect",
    "400, InvalidRequest",
    "400, KMS.DisabledException",
    "403, AccessDenied",
    "403, InvalidObjectState",
    "404, NoSuchBucket"
  })
  void aRefusalThatNoRetryCanFixIsPermanent(int status, String code) {
    refuse("GET", status, code);
    assertFails("read from uploads", false);
  }

  @ParameterizedTest
  @CsvSource({
    "PUT, 400, RequestTimeout",
    "PUT, 400, IncompleteBody",
    "GET, 400, ExpiredToken",
    "GET, 400, ThrottlingException",
    "GET, 400, KMS.ThrottlingException",
    "GET, 403, RequestTimeTooSkewed",
    "HEAD, 400, ''"
  })
  void aRefusalThatARetryCanFixIsTemporary(String method, int status, String code) {
    refuse(method, status, code);
    assertFails("Status Code: " + status, true);
  }

  @Test
  void aThrottledWriteIsAFaultThatMayPass() {
    refuse("PUT", 503, "SlowDown");
    assertFails("write to results", true);
  }

  @Test
  void aDownloadThatBreaksOffAfterWholeRowsIsNotSolved() {
    faults.put("GET", S3StoreTest::sendHalf);
    assertFails("read from uploads", true);
  }

  @Test
  void aReplacementIsConditional() throws IOException {
    faults.put(
        "PUT",
        call -> {
          var headers = call.getRequestHeaders();
          boolean holds =
              !headers.containsKey("If-None-Match")
                  && Set.of("null", "\"tag\"").contains("" + headers.getFirst("If-Match"));
          TestServer.reply(call, holds ? 200 : 412, "");
        });
    ObjectStore store = new S3Store(s3.url());
    assertThat(store.write("results", "a", "tag", "{}", Deadline.in(60_000, System::nanoTime)))
        .isTrue();
    assertThat(store.write("results", "a", "old", "{}", Deadline.in(60_000, System::nanoTime)))
        .isFalse();
    assertThat(store.write("results", "a", null, "{}", Deadline.in(60_000, System::nanoTime)))
        .isFalse();
  }

  @ParameterizedTest
  @CsvSource({"409, ConditionalRequestConflict", "412, PreconditionFailed", "404, NoSuchKey"})
  void aWriteThatLosesARaceIsRetriedWithoutAnotherSearch(int status, String code)
      throws IOException {
    List<String> reads = new CopyOnWriteArrayList<>();
    faults.put(
        "GET",
        call -> {
          String path = call.getRequestURI().getPath();
          reads.add(path);
          call.getResponseHeaders().set("ETag", "\"tag\"");
          TestServer.reply(call, 200, path.startsWith("/uploads") ? LARGE : "{}");
        });
    faults.put(
        "PUT",
        call -> {
          faults.remove("PUT");
          TestServer.reply(call, status, "<Error><Code>" + code + "</Code></Error>");
        });

    assertThat(solve()).isInstanceOf(UploadOutcome.Written.class);
    assertThat(reads)
        .map(path -> path.split("/", -1)[1])
        .containsExactly("uploads", "results", "results");
    assertThat(written.values()).singleElement().asString().contains("1656");
  }

  @ParameterizedTest
  @CsvSource({"GET, read from uploads", "HEAD, look into uploads"})
  void aConflictOnARequestWithNoConditionIsAFailureAndIsNotIgnored(String method, String message) {
    refuse(method, 409, "OperationAborted");
    assertFails(message, true);
  }

  /** The store bears an hour of silence, so only the deadline can end these calls. */
  @ParameterizedTest
  @CsvSource({"GET, true", "GET, false", "HEAD, false", "PUT, false"})
  @Timeout(value = 1, unit = TimeUnit.MINUTES, threadMode = ThreadMode.SEPARATE_THREAD)
  void aCallThatStallsEndsAtItsDeadline(String method, boolean inTheBody) {
    faults.put(
        method,
        call -> {
          if (inTheBody) {
            sendHalf(call);
          }
          TestServer.hang();
        });
    ObjectStore store = new S3Store(s3.url(), Duration.ofHours(1));
    assertThatIOException()
        .isThrownBy(
            () -> {
              Deadline deadline = Deadline.in(1000, System::nanoTime);
              switch (method) {
                case "GET" -> store.read("uploads", "a", deadline);
                case "HEAD" -> store.etag("uploads", "a", deadline);
                default -> store.write("results", "a", null, "{}", deadline);
              }
            })
        .withMessageEndingWith("S3 did not answer in time");
  }

  private static void sendHalf(HttpExchange call) throws IOException {
    call.getResponseHeaders().set("ETag", "\"tag\"");
    call.sendResponseHeaders(200, LARGE.length());
    call.getResponseBody().write(bytes(LARGE), 0, LARGE.length() / 2);
    call.getResponseBody().flush();
  }
}

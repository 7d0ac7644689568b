package dumbo.lambda;

import static dumbo.Examples.LARGE;
import static dumbo.Examples.bytes;
import static dumbo.Examples.json;
import static dumbo.SampleEvents.created;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dumbo.Examples;
import dumbo.SampleEvents;
import dumbo.api.Deadline;
import dumbo.local.LocalContext;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class HandlerTest {
  /** Takes thousands of steps to settle, so its search looks at the clock many times. */
  private static final String SLOW = Examples.text(Examples.random(new Random(1), 300, 300, 1, 8));

  private static final String SLOW_ROW = SLOW.substring(0, 20);

  private final ByteArrayOutputStream log = new ByteArrayOutputStream();
  private final Map<String, String> environment = new HashMap<>();
  private LongSupplier clock = Deadline.SYSTEM_CLOCK;
  @TempDir Path root;

  @BeforeEach
  void useFolders() throws IOException {
    Files.createDirectory(root.resolve("uploads"));
    environment.putAll(Map.of("RESULTS_BUCKET", "results", "LOCAL_BUCKETS", root.toString()));
  }

  private String call(String event, int seconds) throws IOException {
    Handler handler = new Handler(environment, new PrintStream(log, true, UTF_8), clock);
    return new LocalContext(seconds).call(handler, bytes(event));
  }

  private String call(String event) throws IOException {
    return call(event, 60);
  }

  private List<JsonObject> logged() {
    return log.toString(UTF_8).lines().map(Examples::json).toList();
  }

  private List<String> logged(String member) {
    return logged().stream().map(line -> line.get(member).getAsString()).toList();
  }

  @ParameterizedTest
  @MethodSource("dumbo.SampleEvents#files")
  void eachSampleIsAnsweredAndLoggedOnceWithoutItsGrid(String file) throws IOException {
    environment.putAll(Map.of("LOCAL_BUCKETS", "events/buckets", "LOCAL_RESULTS", "" + root));
    SampleEvents.assertAnswered(file, call(Files.readString(Path.of(file))));

    assertThat(logged()).hasSize(1);
    JsonObject line = logged().get(0);
    assertThat(line.keySet()).contains("requestId", "way", "outcome", "bytes", "durationMs");
    assertThat(line.get("bytes").getAsInt()).isGreaterThan(100);
    assertThat(line.toString()).doesNotContain("5483143223", "3141592653", "5264x");
    JsonObject metadata = line.getAsJsonObject("_aws");
    assertThat(metadata.get("Timestamp").getAsLong()).isGreaterThan(1_600_000_000_000L);
    assertThat(metadata.get("CloudWatchMetrics").toString()).contains("[[\"way\"]]", "durationMs");
  }

  @ParameterizedTest
  @ValueSource(strings = {"{}", "[1]", "{\"Records\":[{\"eventSource\":\"aws:sqs\"}]}"})
  void anyOtherEventFailsAndSaysWhatIsAccepted(String event) {
    assertThatThrownBy(() -> call(event)).hasMessageContainingAll("API Gateway", "S3", "grid");
    assertThat(logged("outcome")).containsExactly("failed");
  }

  @Test
  void aDirectCallTakesItsOptionsInAnyOrder() throws IOException {
    assertThat(call("{\"steps\":10,\"grid\":" + new JsonPrimitive(LARGE) + ",\"maxSteps\":50}"))
        .startsWith("{\"part1\":204,\"part2\":null,");
  }

  @Test
  void anEventOfTooManyValuesForATreeIsUnknownButCommasInABodyAreNoValues() throws IOException {
    String event = "{\"httpMethod\":\"GET\",\"path\":\"/\",\"x\":%s}";
    String values = "0,".repeat(600_000) + 0;
    assertThat(call(event.formatted("\"\\\"" + values + '"'))).startsWith("{\"statusCode\":200");
    assertThatThrownBy(() -> call(event.formatted("[" + values + "]")))
        .hasMessageStartingWith("Unknown event");
  }

  @Test
  void anEventThatIsNestedTooDeeplyIsRefusedAndDoesNotOverflowTheStack() {
    String nested = "[".repeat(100_000) + "]".repeat(100_000);
    assertThatThrownBy(() -> call("{\"httpMethod\":\"GET\",\"path\":\"/\",\"x\":" + nested + "}"))
        .hasMessageStartingWith("The event cannot be read");
  }

  @Test
  void aCallAnswersWithWhatItHasWhenLambdasTimeRunsOut() throws IOException {
    AtomicLong now = new AtomicLong();
    clock = () -> now.addAndGet(100_000_000);
    assertThat(call("{\"maxSteps\":1e9,\"grid\":" + new JsonPrimitive(SLOW) + "}", 1))
        .contains("\"undecided\"", "\"stoppedBy\":\"time\"");
  }

  @Test
  void aLongSearchLeavesASmallColdFunctionASecondForItsReply() throws IOException {
    AtomicLong millis = new AtomicLong();
    clock = () -> millis.addAndGet(100) * 1_000_000;
    assertThat(call("{\"grid\":" + new JsonPrimitive(SLOW) + "}", 10)).contains("\"time\"");
    assertThat(millis.get()).isBetween(9_000L, 9_400L);
  }

  /** Makes the search throw, with a row of the grid as its message. */
  private void plantBug() {
    clock =
        () -> {
          if (Arrays.toString(new Throwable().getStackTrace()).contains("dumbo.engine.")) {
            throw new IllegalStateException(SLOW_ROW);
          }
          return 0;
        };
  }

  @ParameterizedTest
  @ValueSource(strings = {"{\"grid\":%s}", "{\"httpMethod\":\"POST\",\"path\":\"/\",\"body\":%s}"})
  void aBugIsA500ThatLeadsToItsLogLineAndQuotesNothing(String event) throws IOException {
    plantBug();
    JsonObject problem = json(call(event.formatted(new JsonPrimitive(SLOW))));
    if (event.contains("httpMethod")) {
      assertThat(problem.get("statusCode").getAsInt()).isEqualTo(500);
      problem = json(problem.get("body").getAsString());
    }
    assertThat(problem.toString())
        .contains("\"status\":500", "\"code\":\"internal\"")
        .doesNotContain("Exception", SLOW_ROW);
    assertThat(logged("requestId")).containsExactly(problem.get("requestId").getAsString());
    assertThat(logged("error").get(0)).contains("IllegalStateException", "dumbo.engine.");
    assertThat(log.toString(UTF_8)).doesNotContain(SLOW_ROW);
  }

  @Test
  void aBugFailsAnUploadAndQuotesNothing() throws IOException {
    plantBug();
    Files.writeString(root.resolve("uploads/a"), SLOW);
    assertThatIOException()
        .isThrownBy(() -> call(created("uploads", "a")))
        .withMessageContaining("bug")
        .withMessageNotContaining(SLOW_ROW)
        .withNoCause();
    assertThat(logged("error").get(0)).contains("IllegalStateException");
    assertThat(log.toString(UTF_8)).doesNotContain(SLOW_ROW);
  }

  @Test
  void aKeyIsDecodedOnceAndABadUploadIsAResult() throws IOException {
    String key =
        "a b+c%41" + (OS.WINDOWS.isCurrentOs() ? "" : "\n"); // Windows allows no line break.
    Files.writeString(root.resolve("uploads/" + key), "12\n3x");
    JsonObject reply = json(call(created("uploads", key)));
    JsonObject stored = json(Files.readString(root.resolve("results/" + key + ".json")));
    assertThat(reply.getAsJsonArray("results")).containsExactly(stored);
    assertThat(stored.toString()).contains("\"code\":\"bad-grid\"", "\"format\":1");
    assertThat(logged("key")).containsExactly(key);
  }

  @Test
  void aFaultFailsTheCallAfterTheOtherRecordsWereTried() throws IOException {
    Files.writeString(root.resolve("uploads/good"), LARGE);
    assertThatIOException()
        .isThrownBy(() -> call(created("uploads", "../bad", "good")))
        .withMessageContaining("bad");
    assertThat(root.resolve("results/good.json")).content().contains("1656");
    assertThat(logged("outcome")).containsExactly("failed", "synchronized");
  }

  @Test
  void whatIsNoUploadIsSkippedWithALogLine() throws IOException {
    Files.writeString(root.resolve("uploads/a"), LARGE);
    for (String event :
        List.of(
            created("uploads", "folder/"),
            created("uploads", "gone"),
            created("uploads", "a").replace("ObjectCreated:Put", "ObjectRemoved:Delete"),
            created("results", "a.json"),
            "{\"Event\":\"s3:TestEvent\"}")) {
      assertThat(call(event)).isEqualTo("{\"results\":[]}");
    }
    assertThat(logged("reason"))
        .containsExactly(
            "folder marker", "object is gone", "not a creation", "results bucket", "test event");
    assertThat(root.resolve("results")).doesNotExist();
  }

  @Test
  void aFunctionWithNoResultsBucketSaysSo() {
    environment.clear();
    assertThatIOException()
        .isThrownBy(() -> call(created("uploads", "a")))
        .withMessageContaining("RESULTS_BUCKET");
  }
}

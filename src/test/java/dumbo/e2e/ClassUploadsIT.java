package dumbo.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dumbo.Examples;
import dumbo.TestServer;
import dumbo.engine.Naive;
import dumbo.engine.Outcome;
import dumbo.engine.grid.Grid;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A teacher syncs a class's files to MinIO, whose own notifications drive the function. */
class ClassUploadsIT {
  private static final int FILES = 300;
  private static final List<String> NAMES =
      List.of(
          "%d.txt", "class b/Zoë (%d).TXT", "a+b %%41 %d", "=章#?&'%d'.json", "deep/er/%d😀.csv");

  /** Too long for its suffix. */
  private static final String LONG_KEY = ("k".repeat(200) + "/").repeat(5) + "k".repeat(16);

  private final Queue<String> events = new ConcurrentLinkedQueue<>();
  private final AtomicInteger deliveries = new AtomicInteger();
  private final AtomicInteger kills = new AtomicInteger();

  /** For each key, how its document must begin. */
  private final Map<String, String> expected = new HashMap<>();

  @TempDir Path folder;
  @AutoClose private Tool minio;

  @AutoClose("shutdownNow")
  private final ExecutorService lambda = Executors.newFixedThreadPool(2);

  @AutoClose
  private final TestServer hook =
      new TestServer(
          call -> {
            String event = new String(call.getRequestBody().readAllBytes(), UTF_8);
            if (event.contains("Records")) {
              events.add(event);
            }
            TestServer.reply(call, 200, "");
          });

  @Test
  void threeHundredUploadsGetThreeHundredRightResults() throws Exception {
    Artifact.build();
    int port = Tool.freePort();
    List<String> aws = startMinio(port);
    writeFiles();
    // Without this setting, an empty file stalls the CLI's connection to MinIO for a minute.
    var noStall = Map.of("BOTO_EXPERIMENTAL__NO_EMPTY_CONTINUE", "true");
    new Tool(noStall, aws, "s3", "sync", folder.resolve("class"), "s3://uploads").finish(0);
    Tool.await("a notification for each upload", () -> events.size() >= FILES);
    events.addAll(events.stream().limit(FILES / 3).toList()); // Late duplicates.

    Callable<Void> instance = () -> handleEvents("http://127.0.0.1:" + port);
    for (Future<Void> done : lambda.invokeAll(List.of(instance, instance))) {
      done.get();
    }

    assertThat(kills).hasValue(3);
    Path results = folder.resolve("results");
    Tool.run(aws, "s3", "sync", "s3://results", results);
    try (Stream<Path> files = Files.walk(results)) {
      List<Path> documents = files.filter(Files::isRegularFile).toList();
      assertThat(documents).hasSize(FILES);
      for (Path file : documents) {
        JsonObject document = Examples.json(Files.readString(file));
        String key = document.getAsJsonObject("source").get("key").getAsString();
        assertThat(document.toString()).as(key).startsWith(expected.remove(key));
        assertThat(results.relativize(file).toString())
            .startsWith(key.equals(LONG_KEY) ? key.substring(0, 900) : key + ".json");
      }
    }
    assertThat(Tool.run(Tool.JAR, "report", results))
        .hasLineCount(FILES + 1)
        .contains(",synchronized,", ",never,", ",error,", "Zoë", "'=章");
  }

  private List<String> startMinio(int port) throws Exception {
    Map<String, String> settings = new HashMap<>(Minio.SETTINGS);
    settings.put("MINIO_NOTIFY_WEBHOOK_ENABLE_HOOK", "on");
    settings.put("MINIO_NOTIFY_WEBHOOK_ENDPOINT_HOOK", hook.url());
    minio =
        new Tool(
            settings, "minio", "server", "--address", "127.0.0.1:" + port, folder.resolve("minio"));
    List<String> aws = Minio.prepare(port);
    Tool.run(
        aws,
        List.of("s3api", "put-bucket-notification-configuration", "--bucket", "uploads"),
        "--notification-configuration",
        "QueueConfigurations=[{QueueArn=arn:minio:sqs::HOOK:webhook,Events=[s3:ObjectCreated:*]}]");
    return aws;
  }

  private void writeFiles() throws IOException {
    Random random = new Random(11);
    for (int i = 0; i < FILES; i++) {
      String key = i == 0 ? LONG_KEY : NAMES.get(i % NAMES.size()).formatted(i);
      Grid grid = Examples.random(random, 10, 10, 0, 9);
      String text = Examples.text(grid);
      if (i % 13 == 1) {
        text = i % 2 == 0 ? "" : "x" + text.substring(1);
        expected.put(key, "{\"status\":400,\"title\":\"Bad Request\",\"code\":\"bad-grid\"");
      } else {
        expected.put(key, answersOfOracle(grid));
      }
      Path file = folder.resolve("class").resolve(key);
      Files.createDirectories(file.getParent());
      Files.writeString(file, text);
    }
  }

  private static String answersOfOracle(Grid grid) {
    Outcome outcome = Naive.outcome(grid, 1_000_000);
    return "{\"part1\":"
        + Naive.part1(grid, 100)
        + (outcome instanceof Outcome.Never cycle
            ? ",\"part2\":null,\"outcome\":\"never\",\"cycle\":{\"start\":%d,\"length\":%d}"
                .formatted(cycle.start(), cycle.length())
            : ",\"part2\":" + ((Outcome.Synchronized) outcome).step() + ",");
  }

  /** Does Lambda's part: an event whose call fails is tried twice more. */
  private Void handleEvents(String endpoint) throws Exception {
    try (Emulator function = new Emulator(endpoint)) {
      for (String event = events.poll(); event != null; event = events.poll()) {
        if (deliveries.incrementAndGet() % 100 == 50 && deliveries.get() < FILES) {
          killDuringCall(function, event);
        }
        for (int retries = 0; !function.deliver(event).join(); retries++) {
          assertThat(retries).as(event).isLessThan(2);
        }
      }
    }
    return null;
  }

  /** With MinIO stopped, the call cannot end before the kill. */
  private synchronized void killDuringCall(Emulator function, String event) throws Exception {
    Tool.run("sh", "-c", "kill -STOP " + minio.pid());
    try {
      var call = function.deliver(event);
      Thread.sleep(500);
      function.tool.killChildren();
      assertThat(call.join()).isFalse();
      kills.incrementAndGet();
    } finally {
      Tool.run("sh", "-c", "kill -CONT " + minio.pid());
    }
  }
}

package dumbo.e2e;

import static dumbo.SampleEvents.created;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.sun.net.httpserver.HttpExchange;
import dumbo.Examples;
import dumbo.TestServer;
import dumbo.lambda.Handler;
import dumbo.local.LocalContext;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The replay script and the real AWS CLI, against a stand-in for SQS and Lambda. */
class ReplayIT {
  private final Queue<Map<String, String>> visible = new ConcurrentLinkedQueue<>();
  private final Queue<String> deleted = new ConcurrentLinkedQueue<>();
  @TempDir Path results;

  @Test
  void onlyEventsThatSucceedLeaveTheQueue() throws Exception {
    visible.add(Map.of("ReceiptHandle", "bad", "Body", created("no-such-bucket", "a")));
    visible.add(Map.of("ReceiptHandle", "-go+od/==", "Body", created("uploads", "example.txt")));
    String bridged = Files.readString(Path.of("events/s3-eventbridge.json"));
    visible.add(Map.of("ReceiptHandle", "from the rule", "Body", bridged));
    try (TestServer aws = new TestServer(this::answer)) {
      // Version 1 of the CLI ignores AWS_ENDPOINT_URL for SQS, so every call gets the flag.
      String script = "aws() { command aws --endpoint-url \"$URL\" \"$@\"; }; source \"$0\"";
      Tool replay =
          new Tool(
              Map.of("URL", aws.url()),
              List.of("bash", "-c", script, "src/ops/replay-failures"),
              aws.url() + "/1/queue",
              "function");
      assertThat(replay.finish(1).out()).isEqualTo("2 replayed, 1 failed again\n");
      assertThat(replay.err()).contains("no-such-bucket");
    }
    assertThat(deleted).containsExactly("-go+od/==", "from the rule");
    assertThat(results.resolve("results/example.txt.json")).content().contains("1656");
  }

  private void answer(HttpExchange call) throws IOException {
    byte[] body = call.getRequestBody().readAllBytes();
    String action = String.valueOf(call.getRequestHeaders().getFirst("X-Amz-Target"));
    String reply = "{}";
    if (action.endsWith("DeleteMessage")) {
      deleted.add(Examples.json(new String(body, UTF_8)).get("ReceiptHandle").getAsString());
    } else if (!action.endsWith("ReceiveMessage")) {
      reply = invoke(call, body);
    } else if (!visible.isEmpty()) {
      reply = new Gson().toJson(Map.of("Messages", List.of(visible.remove())));
    }
    TestServer.reply(call, 200, reply);
  }

  private String invoke(HttpExchange call, byte[] event) {
    var environment =
        Map.of(
            "RESULTS_BUCKET",
            "results",
            "LOCAL_BUCKETS",
            "events/buckets",
            "LOCAL_RESULTS",
            "" + results);
    try {
      return new LocalContext(60)
          .call(new Handler(environment, new PrintStream(OutputStream.nullOutputStream())), event);
    } catch (IOException e) {
      call.getResponseHeaders().set("X-Amz-Function-Error", "Unhandled");
      return new Gson().toJson(Map.of("errorMessage", e.getMessage()));
    }
  }
}

package dumbo.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import dumbo.TestServer;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Stands in for Lambda's runtime API and for S3, on loopback, for one call of a function. */
final class LambdaStub implements AutoCloseable {
  private final String event;
  private final String upload;
  private final int timeoutSeconds;
  private final CompletableFuture<Long> began = new CompletableFuture<>();
  private final CompletableFuture<String> reply = new CompletableFuture<>();
  private final TestServer server = new TestServer(this::answer);

  /** Gives the function {@code event}, and {@code upload} for any object that it reads. */
  LambdaStub(String event, String upload, int timeoutSeconds) {
    this.event = event;
    this.upload = upload;
    this.timeoutSeconds = timeoutSeconds;
  }

  /** The variables that lead the function here. */
  Map<String, String> environment() {
    return Map.of(
        "AWS_LAMBDA_RUNTIME_API",
        server.address(),
        "S3_ENDPOINT",
        server.url(),
        "RESULTS_BUCKET",
        "results");
  }

  /** Waits for the function's reply, and fails if that comes after its timeout. */
  String awaitReply() throws Exception {
    began.get(60, TimeUnit.SECONDS);
    return reply.get(timeoutSeconds, TimeUnit.SECONDS);
  }

  /** The time since the function got its event. */
  double secondsTaken() {
    return (System.nanoTime() - began.join()) / 1e9;
  }

  private void answer(HttpExchange call) throws IOException {
    String path = call.getRequestURI().getPath();
    var headers = call.getResponseHeaders();
    if (path.endsWith("/invocation/next")) {
      began.complete(System.nanoTime());
      long deadline = System.currentTimeMillis() + timeoutSeconds * 1000L;
      headers.set("Lambda-Runtime-Aws-Request-Id", "1");
      headers.set("Lambda-Runtime-Deadline-Ms", String.valueOf(deadline));
      headers.set("Content-Type", "application/json");
      TestServer.reply(call, 200, event);
    } else if (path.contains("/runtime/")) {
      reply.complete(new String(call.getRequestBody().readAllBytes(), UTF_8));
      TestServer.hang();
    } else if (call.getRequestMethod().equals("PUT") || path.startsWith("/uploads/")) {
      headers.set("ETag", "\"tag\"");
      TestServer.reply(call, 200, call.getRequestMethod().equals("GET") ? upload : "");
    } else {
      TestServer.reply(call, 404, "<Error><Code>NoSuchKey</Code></Error>");
    }
  }

  @Override
  public void close() {
    server.close();
  }
}

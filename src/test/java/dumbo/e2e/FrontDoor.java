package dumbo.e2e;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import dumbo.TestServer;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** A stand-in gateway that serves the function under a base path, and can delay or refuse calls. */
final class FrontDoor implements AutoCloseable {
  private static final String BASE = "/octopus";
  private static final HttpClient CLIENT = HttpClient.newHttpClient();

  /** The path and query of each call so far. */
  final List<String> calls = new CopyOnWriteArrayList<>();

  private final String function;
  private final Map<String, HttpHandler> faults = new ConcurrentHashMap<>();
  private final TestServer server = new TestServer(this::answer);

  FrontDoor(String function) {
    this.function = function;
  }

  /** The page's address, with no final slash. */
  String url() {
    return server.url() + BASE;
  }

  /** Answers a route's calls in the function's place, until {@link #mend}. */
  void answer(String route, HttpHandler fault) {
    faults.put(BASE + route, fault);
  }

  /** The address of a page that is not the function's, at the same origin. */
  String outagePage() {
    answer(
        "/outage",
        call -> {
          call.getResponseHeaders().set("Content-Type", "text/html");
          TestServer.reply(call, 200, "<!doctype html><link rel=icon href=data:,>Try again later");
        });
    return url() + "/outage";
  }

  void refuse(String route, int status) {
    answer(route, call -> TestServer.reply(call, status, "{\"message\":\"Raw gateway words\"}"));
  }

  /** Holds a route's next call, and returns what lets it through. */
  Runnable hold(String route) {
    CompletableFuture<Void> released = new CompletableFuture<>();
    answer(
        route,
        call -> {
          mend();
          released.join();
          forward(call);
        });
    return () -> released.complete(null);
  }

  void awaitHeld() throws Exception {
    Tool.await("the call to hold", faults::isEmpty);
  }

  void mend() {
    faults.clear();
  }

  private void answer(HttpExchange call) throws IOException {
    calls.add(call.getRequestURI().toString());
    if (call.getRequestURI().getPath().startsWith(BASE)) {
      faults.getOrDefault(call.getRequestURI().getPath(), this::forward).handle(call);
    } else {
      TestServer.reply(call, 403, "{\"message\":\"Forbidden\"}");
    }
  }

  private void forward(HttpExchange call) throws IOException {
    String path = call.getRequestURI().toString().substring(BASE.length());
    var body = BodyPublishers.ofByteArray(call.getRequestBody().readAllBytes());
    var request =
        HttpRequest.newBuilder(URI.create(function + path)).method(call.getRequestMethod(), body);
    call.getRequestHeaders()
        .getOrDefault("Content-Type", List.of())
        .forEach(type -> request.header("Content-Type", type));
    var reply = CLIENT.sendAsync(request.build(), BodyHandlers.ofString()).join();
    call.getResponseHeaders().putAll(reply.headers().map());
    TestServer.reply(call, reply.statusCode(), reply.body());
  }

  @Override
  public void close() {
    server.close();
  }
}

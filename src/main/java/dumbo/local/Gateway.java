package dumbo.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent.RequestContext;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPResponse;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dumbo.http.Request;
import dumbo.lambda.Handler;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import org.apache.commons.io.input.BoundedInputStream;

/**
 * A stand-in for API Gateway that listens on loopback. It passes each request to the handler as an
 * HTTP API event, in payload format 2.0.
 *
 * <p>Each client has a thread of its own. To limit memory, only a few requests with a body are
 * answered at once. A body is buffered before its turn and a response after it, so a slow client
 * keeps nobody waiting.
 */
public final class Gateway implements AutoCloseable {
  /** One request is answered for each 64 MiB of heap, but at least 2 and at most 64 at once. */
  static final int TURNS = (int) Math.max(2, Math.min(Runtime.getRuntime().maxMemory() >> 26, 64));

  /** A longer body can hold a grid whose proof needs the heap of two requests. */
  private static final int LARGE_BODY_BYTES = 2 << 20;

  private static final String HOST = "127.0.0.1";
  private static final int BACKLOG = 512;

  /** The template's default for the HTTP function. */
  private static final int TIMEOUT_SECONDS = 10;

  private final Gson gson = new GsonBuilder().disableHtmlEscaping().create();
  private final Semaphore heap = new Semaphore(TURNS, true);
  private final ExecutorService clients = Executors.newCachedThreadPool();
  private final Handler handler;
  private final List<String> origins;
  private final HttpServer server;

  private record Reply(int status, Map<String, String> headers, BufferedBody body) {}

  /**
   * Starts listening. If {@code port} is 0, a free port is chosen.
   *
   * @param origins the origins whose pages may read the responses, or {@code *} for all
   */
  public Gateway(Handler handler, int port, String... origins) throws IOException {
    this.handler = handler;
    this.origins = List.of(origins);
    System.setProperty("sun.net.httpserver.nodelay", "true");
    try {
      InetAddress loopback = InetAddress.getAllByName(HOST)[0];
      server = HttpServer.create(new InetSocketAddress(loopback, port), BACKLOG);
    } catch (BindException e) {
      throw new IOException("Cannot use port " + port + ": " + e.getMessage() + ". Try --port.", e);
    }
    server.setExecutor(clients);
    server.createContext("/", this::forward);
    server.start();
  }

  public String url() {
    return "http://" + HOST + ":" + server.getAddress().getPort();
  }

  private void forward(HttpExchange exchange) throws IOException {
    try (exchange) {
      send(exchange, answer(exchange));
    }
  }

  private Reply answer(HttpExchange exchange) throws IOException {
    // One byte over the limit is enough for the handler to refuse the request, and keeps the event
    // within Lambda's size limit.
    var bounded = BoundedInputStream.builder().setMaxCount(Request.MAX_BODY_BYTES + 1);
    try (BufferedBody body =
        BufferedBody.of(bounded.setInputStream(exchange.getRequestBody()).get())) {
      // If the rest were not read, the client would see a connection reset instead of the refusal.
      exchange.getRequestBody().transferTo(OutputStream.nullOutputStream());
      if (body.size() == 0) {
        return call(exchange, body); // It starts no search, so the page never waits for one.
      }
      int turns = body.size() > LARGE_BODY_BYTES ? 2 : 1;
      heap.acquireUninterruptibly(turns);
      try {
        return call(exchange, body);
      } finally {
        heap.release(turns);
      }
    }
  }

  private Reply call(HttpExchange exchange, BufferedBody body) throws IOException {
    try {
      byte[] payload = gson.toJson(event(exchange, body)).getBytes(UTF_8);
      String json = handler.answer(payload, "" + UUID.randomUUID(), TIMEOUT_SECONDS * 1000L);
      APIGatewayV2HTTPResponse response = gson.fromJson(json, APIGatewayV2HTTPResponse.class);
      return new Reply(response.getStatusCode(), response.getHeaders(), buffer(response.getBody()));
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      // This is API Gateway's own format.
      BufferedBody message = buffer(gson.toJson(Map.of("message", "The function failed: " + e)));
      return new Reply(500, Map.of("Content-Type", "application/json"), message);
    }
  }

  private static BufferedBody buffer(String text) throws IOException {
    return BufferedBody.of(new ByteArrayInputStream(text.getBytes(UTF_8)));
  }

  private void send(HttpExchange exchange, Reply reply) throws IOException {
    try (BufferedBody body = reply.body()) {
      reply.headers().forEach(exchange.getResponseHeaders()::set);
      CorsHeaders.allow(origins, exchange);
      boolean empty = body.size() == 0 || exchange.getRequestMethod().equals("HEAD");
      exchange.sendResponseHeaders(reply.status(), empty ? -1 : body.size());
      if (!empty) {
        // The body is written in small pieces, because each open connection keeps a buffer twice
        // the size of its largest write.
        body.content().transferTo(exchange.getResponseBody());
      }
    }
  }

  private static APIGatewayV2HTTPEvent event(HttpExchange exchange, BufferedBody body)
      throws IOException {
    Map<String, String> headers = new HashMap<>();
    for (Map.Entry<String, List<String>> header : exchange.getRequestHeaders().entrySet()) {
      headers.put(header.getKey().toLowerCase(Locale.ROOT), String.join(",", header.getValue()));
    }
    String path = exchange.getRequestURI().getRawPath();
    var http = RequestContext.Http.builder().withMethod(exchange.getRequestMethod()).withPath(path);
    return APIGatewayV2HTTPEvent.builder()
        .withVersion("2.0")
        .withRawPath(path)
        .withRawQueryString(exchange.getRequestURI().getRawQuery())
        .withHeaders(headers)
        .withRequestContext(
            RequestContext.builder().withStage("$default").withHttp(http.build()).build())
        .withBody(Base64.getEncoder().encodeToString(body.bytes()))
        .withIsBase64Encoded(true)
        .build();
  }

  @Override
  public void close() {
    server.stop(0);
    clients.shutdownNow();
  }
}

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
import java.io.IOException;
import java.io.OutputStream;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Base64;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A stand-in for API Gateway on loopback: each request goes to the handler as a 2.0 event. */
public final class Gateway implements AutoCloseable {
  private static final String HOST = "127.0.0.1";
  private static final int BACKLOG = 512;

  /** The template's default for the HTTP function. */
  private static final int TIMEOUT_SECONDS = 10;

  /** The heap set aside for each request in progress. The rest wait their turn. */
  private static final long HEAP_PER_REQUEST = 64 << 20;

  private static final int MOST_THREADS = 64;

  private final Gson gson = new GsonBuilder().disableHtmlEscaping().create();
  private final Handler handler;
  private final HttpServer server;
  private final ExecutorService threads;

  /** Starts to listen; on a free port if {@code port} is 0. */
  public Gateway(Handler handler, int port) throws IOException {
    this.handler = handler;
    System.setProperty("sun.net.httpserver.nodelay", "true");
    // Seconds, so that a client that stalls gives its thread back.
    System.setProperty("sun.net.httpserver.maxReqTime", "120");
    System.setProperty("sun.net.httpserver.maxRspTime", "120");
    try {
      server =
          HttpServer.create(
              new InetSocketAddress(InetAddress.getAllByName(HOST)[0], port), BACKLOG);
    } catch (BindException e) {
      throw new IOException("Cannot use port " + port + ": " + e.getMessage() + ". Try --port.", e);
    }
    long fit = Runtime.getRuntime().maxMemory() / HEAP_PER_REQUEST;
    threads = Executors.newFixedThreadPool((int) Math.max(2, Math.min(fit, MOST_THREADS)));
    server.setExecutor(threads);
    server.createContext("/", this::forward);
    server.start();
  }

  public String url() {
    return "http://" + HOST + ":" + server.getAddress().getPort();
  }

  private void forward(HttpExchange exchange) throws IOException {
    try (exchange) {
      byte[] event = gson.toJson(event(exchange)).getBytes(UTF_8);
      String reply = new LocalContext(TIMEOUT_SECONDS).call(handler, event);
      APIGatewayV2HTTPResponse response = gson.fromJson(reply, APIGatewayV2HTTPResponse.class);
      response.getHeaders().forEach(exchange.getResponseHeaders()::set);
      byte[] body = response.getBody().getBytes(UTF_8);
      exchange.sendResponseHeaders(response.getStatusCode(), body.length == 0 ? -1 : body.length);
      exchange.getResponseBody().write(body);
    }
  }

  private static APIGatewayV2HTTPEvent event(HttpExchange exchange) throws IOException {
    // One byte too many is enough for the handler to refuse, and keeps the event within Lambda's
    // size. The rest is read too, or the client would see a reset in place of the refusal.
    byte[] body = exchange.getRequestBody().readNBytes(Request.MAX_BODY_BYTES + 1);
    exchange.getRequestBody().transferTo(OutputStream.nullOutputStream());
    Map<String, String> headers = new HashMap<>();
    exchange
        .getRequestHeaders()
        .forEach(
            (name, values) -> headers.put(name.toLowerCase(Locale.ROOT), String.join(",", values)));
    String path = exchange.getRequestURI().getRawPath();
    var http = RequestContext.Http.builder().withMethod(exchange.getRequestMethod()).withPath(path);
    return APIGatewayV2HTTPEvent.builder()
        .withVersion("2.0")
        .withRawPath(path)
        .withRawQueryString(exchange.getRequestURI().getRawQuery())
        .withHeaders(headers)
        .withRequestContext(
            RequestContext.builder().withStage("$default").withHttp(http.build()).build())
        .withBody(Base64.getEncoder().encodeToString(body))
        .withIsBase64Encoded(true)
        .build();
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }
}

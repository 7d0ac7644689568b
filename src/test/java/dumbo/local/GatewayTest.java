package dumbo.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dumbo.Examples;
import dumbo.lambda.Handler;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;

@Timeout(value = 100, threadMode = ThreadMode.SEPARATE_THREAD) // Only a guard against a hang.
class GatewayTest {
  private static final String ORIGIN = "https://example.org";
  private static final String ALLOW = "Access-Control-Allow-Origin";

  private final HttpClient client = HttpClient.newHttpClient();
  private final List<Socket> sockets = new ArrayList<>();

  /** What a request's thread does as the handler logs. */
  private volatile Runnable onLog = () -> {};

  private final Handler handler =
      new Handler(
          Map.of(),
          new PrintStream(OutputStream.nullOutputStream()) {
            @Override
            public void flush() {
              onLog.run();
            }
          });

  private Gateway gateway;

  GatewayTest() throws IOException {
    gateway = new Gateway(handler, 0);
  }

  @AfterEach
  void close() throws IOException {
    for (Socket socket : sockets) {
      socket.close();
    }
    gateway.close();
  }

  private CompletableFuture<HttpResponse<String>> send(String method, String path, String body) {
    return send(method, path, body, ORIGIN);
  }

  private CompletableFuture<HttpResponse<String>> send(
      String method, String path, String body, String origin) {
    var request =
        HttpRequest.newBuilder(URI.create(gateway.url() + path))
            .header("Origin", origin)
            .method(method, HttpRequest.BodyPublishers.ofString(body));
    return client.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString());
  }

  private void begin(int length, String body) throws IOException {
    Socket socket = new Socket();
    sockets.add(socket);
    URI address = URI.create(gateway.url());
    socket.connect(new InetSocketAddress(address.getHost(), address.getPort()));
    String head = "POST /solve HTTP/1.1\r\nHost: a\r\nContent-Length: " + length + "\r\n\r\n";
    socket.getOutputStream().write(Examples.bytes(head + body));
  }

  @Test
  void thePageDoesNotWaitBehindSearchesAndTheyAreAllAnsweredInTheEnd() throws InterruptedException {
    CompletableFuture<Void> resume = new CompletableFuture<>();
    CountDownLatch busy = new CountDownLatch(Gateway.TURNS);
    onLog =
        () -> {
          busy.countDown();
          resume.join();
        };
    var replies =
        IntStream.range(0, Gateway.TURNS + 5)
            .mapToObj(laps -> send("POST", "/solve?steps=" + (195 + 10 * laps), Examples.LARGE))
            .toList();
    busy.await();
    onLog = () -> {};
    assertThat(send("GET", "/", "").join().statusCode()).isEqualTo(200);
    assertThat(replies).noneMatch(CompletableFuture::isDone);
    resume.complete(null);

    for (int laps = 0; laps < replies.size(); laps++) {
      assertThat(replies.get(laps).join().body()).contains("\"part1\":" + (3125 + 100 * laps));
    }
  }

  @Test
  void clientsThatStallInMidBodyHoldNobodyUp() throws IOException {
    for (int i = 0; i <= Gateway.TURNS; i++) {
      begin(4 << 20, "1".repeat(i % 2 == 0 ? 1 : 40_000));
    }
    assertThat(send("POST", "/solve", Examples.LARGE).join().body()).contains("1656");
  }

  @Test
  void aLongBodyAndALongResponseArriveWhole() {
    String grid = ("5".repeat(300) + "\n").repeat(300);
    var trace = Examples.json(send("POST", "/trace?to=5", grid).join().body());
    assertThat(trace.getAsJsonArray("frames").get(5).toString()).contains("\"flashes\":90000,");
  }

  @Test
  void aBodyFarPastTheLimitGetsItsProblem() {
    var reply = send("POST", "/solve", "1".repeat(9 << 20)).join();
    assertThat(reply.statusCode()).isEqualTo(413);
    assertThat(reply.headers().firstValue("Content-Type")).hasValue("application/problem+json");
  }

  @Test
  void aCallThatFailsGetsAStatus() {
    onLog =
        () -> {
          throw new OutOfMemoryError();
        };
    assertThat(send("POST", "/solve", "1").join().statusCode()).isEqualTo(500);
  }

  @Test
  void onlyAnOriginThatWasNamedMayReadAReply() throws IOException {
    assertThat(headers("POST", ORIGIN).firstValue(ALLOW)).isEmpty();
    allow("http://localhost:3000", ORIGIN);
    assertThat(headers("POST", ORIGIN).firstValue(ALLOW)).hasValue(ORIGIN);
    assertThat(headers("POST", ORIGIN + ".test").firstValue(ALLOW)).isEmpty();
    assertThat(headers("POST", ORIGIN + ".test").allValues("Vary")).contains("Origin");
    assertThat(headers("OPTIONS", ORIGIN).map().toString())
        .contains(ORIGIN, "GET,HEAD,POST", "authorization,content-type");
    allow("*");
    assertThat(headers("POST", ORIGIN).firstValue(ALLOW)).hasValue("*");
  }

  private void allow(String... origins) throws IOException {
    gateway.close();
    gateway = new Gateway(handler, 0, origins);
  }

  private HttpHeaders headers(String method, String origin) {
    return send(method, "/solve", "", origin).join().headers();
  }

  @Test
  void headWorks() {
    assertThat(send("HEAD", "/", "").join().statusCode()).isEqualTo(200);
  }

  @Test
  void aPortInUseIsNamed() {
    int port = URI.create(gateway.url()).getPort();
    assertThatIOException()
        .isThrownBy(() -> new Gateway(handler, port))
        .withMessageContaining("port " + port);
  }
}

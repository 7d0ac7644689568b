package dumbo.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dumbo.Examples;
import dumbo.lambda.Handler;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class GatewayTest {
  private final HttpClient client = HttpClient.newHttpClient();
  private final Handler handler =
      new Handler(Map.of(), new PrintStream(OutputStream.nullOutputStream()));
  @AutoClose private final Gateway gateway;

  GatewayTest() throws IOException {
    gateway = new Gateway(handler, 0);
  }

  private CompletableFuture<HttpResponse<String>> send(String method, String path, String body) {
    var request =
        HttpRequest.newBuilder(URI.create(gateway.url() + path))
            .method(method, HttpRequest.BodyPublishers.ofString(body));
    return client.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString());
  }

  @Test
  void requestsAtTheSameTimeEachGetTheirOwnAnswer() {
    var replies =
        IntStream.range(0, 100)
            .mapToObj(laps -> send("POST", "/solve?steps=" + (195 + 10 * laps), Examples.LARGE))
            .toList();
    for (int laps = 0; laps < replies.size(); laps++) {
      assertThat(replies.get(laps).join().body()).contains("\"part1\":" + (3125 + 100 * laps));
    }
  }

  @Test
  void aBodyFarPastTheLimitGetsItsProblem() {
    var reply = send("POST", "/solve", "1".repeat(9 << 20)).join();
    assertThat(reply.statusCode()).isEqualTo(413);
    assertThat(reply.headers().firstValue("Content-Type")).hasValue("application/problem+json");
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

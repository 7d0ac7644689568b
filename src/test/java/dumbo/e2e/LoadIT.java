package dumbo.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;

/** The jar's {@code serve}, in a heap of 256 MiB. */
@Timeout(value = 300, threadMode = ThreadMode.SEPARATE_THREAD) // Only a guard against a hang.
class LoadIT {
  private static final String GRID = ("5".repeat(256) + "\n").repeat(256);
  private static final String TRACE = "/trace?to=80";

  private final HttpClient client = HttpClient.newHttpClient();
  @AutoClose private final Tool server = new Tool(Map.of(), Tool.JAR, "serve", "--port", 0);
  private final URI url;

  LoadIT() throws Exception {
    Tool.await("the URL", () -> server.out().endsWith("\n"));
    url = URI.create(server.out().strip());
  }

  private void assertAllAnswered(int callers, String path, String body) {
    var request =
        HttpRequest.newBuilder(url.resolve(path))
            .POST(HttpRequest.BodyPublishers.ofByteArray(Examples.bytes(body)))
            .build();
    var replies =
        IntStream.range(0, callers)
            .mapToObj(i -> client.sendAsync(request, HttpResponse.BodyHandlers.discarding()))
            .toList();
    assertThat(replies).map(reply -> reply.join().statusCode()).containsOnly(200);
  }

  @Test
  void fiftyCallersWhoKeepTheirConnectionsGetTheirLargeTraces() {
    assertAllAnswered(50, TRACE, GRID);
  }

  @Test
  void moreLargeBodiesThanTheHeapHoldsWaitTheirTurn() {
    assertAllAnswered(70, "/solve", Examples.LARGE + " ".repeat(4_000_000));
  }

  @Test
  void theLargestGridsWaitUntilTheHeapHasRoomForTheirProofs() {
    assertAllAnswered(4, "/solve", Examples.text(Examples.random(new Random(1), 2040, 2040, 0, 9)));
  }

  @Test
  void callersWhoDoNotReadTheirTracesHoldNobodyUp() throws Exception {
    String request = "POST %s HTTP/1.1\r\nHost: a\r\nContent-Length: %d\r\n\r\n%s";
    List<Socket> callers = new ArrayList<>();
    for (int i = 0; i < 8; i++) {
      Socket caller = new Socket(url.getHost(), url.getPort());
      callers.add(caller);
      caller.getOutputStream().write(Examples.bytes(request.formatted(TRACE, GRID.length(), GRID)));
      assertThat(caller.getInputStream().readNBytes(12)).asString().isEqualTo("HTTP/1.1 200");
    }
    assertAllAnswered(1, "/solve", Examples.LARGE);
    for (Socket caller : callers) {
      caller.close();
    }
  }
}

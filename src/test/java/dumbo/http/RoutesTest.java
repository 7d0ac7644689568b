package dumbo.http;

import static dumbo.Examples.LARGE;
import static dumbo.Examples.SMALL;
import static dumbo.Examples.bytes;
import static dumbo.Examples.json;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonPrimitive;
import dumbo.engine.grid.Watch;
import java.io.IOException;
import java.net.URLEncoder;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RoutesTest {
  private static final String FORM = "application/x-www-form-urlencoded";
  private static final String MULTIPART = "multipart/form-data; boundary=\"b\"";

  static Response send(String line, String type, String accept, String body, Watch watch)
      throws IOException {
    String[] parts = (line + "?").split("[ ?]", -1);
    return Routes.answer(
        new Request(
            parts[0],
            parts[1],
            UrlEncoding.query(parts[2]),
            Map.of("Content-Type", type, "accept", accept),
            bytes(body),
            Request.LAMBDA_RESPONSE_BYTES),
        watch);
  }

  static Response send(String line, String type, String body) throws IOException {
    return send(line, type, "", body, step -> false);
  }

  private static String part(String disposition, String value) {
    return "--b\r\nContent-Disposition: form-data; " + disposition + "\r\n\r\n" + value + "\r\n";
  }

  @Test
  void anOptionThatTheOperationDoesNotUseGetsANote() throws IOException {
    assertThat(send("POST /trace?steps=5&x=1", "", "", SMALL, step -> false).body())
        .containsOnlyOnce("unknown-option")
        .contains("'steps, x'");
    assertThat(send("POST /solve?to=5", "", "", SMALL, step -> false).body()).contains("'to'");
  }

  @Test
  void aSolutionIsExactlyThisDocument() throws IOException {
    Response response = send("POST /solve", "text/plain", LARGE);
    assertThat(response.body())
        .isEqualTo(
            "{\"part1\":1656,\"part2\":195,\"outcome\":\"synchronized\",\"rows\":10,"
                + "\"columns\":10,\"steps\":100,\"notes\":[]}");
    assertThat(response.headers())
        .containsEntry("Content-Type", "application/json")
        .containsEntry("X-Content-Type-Options", "nosniff");
  }

  @ParameterizedTest
  @CsvSource({
    "POST /, 200,",
    "POST /solve/, 200,",
    "GET /, 200,",
    "GET /openapi.json/, 200,",
    "GET /solve, 405, 'POST, OPTIONS'",
    "PUT /trace, 405, 'POST, OPTIONS'",
    "DELETE /, 405, 'GET, HEAD, POST, OPTIONS'",
    "POST /openapi.json, 405, 'GET, HEAD, OPTIONS'",
    "OPTIONS /solve/, 204, 'POST, OPTIONS'",
    "OPTIONS /openapi.json, 204, 'GET, HEAD, OPTIONS'",
    "OPTIONS /nope, 404,",
    "GET /nope, 404,",
    "GET /nope.js, 404,",
    "GET /../dumbo/cli/Main.class, 404,",
    "POST /solve?steps=1&steps=2, 400,",
    "POST /solve?&&steps=%31%30&x=%zz%, 200,"
  })
  void eachRouteTakesItsMethods(String line, int status, String allow) throws IOException {
    Response response = send(line, "", SMALL);
    assertThat(response.status()).isEqualTo(status);
    assertThat(response.headers().get("Allow")).isEqualTo(allow);
  }

  @Test
  void headIsGetWithoutTheBody() throws IOException {
    for (String path : new String[] {"/", "/openapi.json", "/nope"}) {
      assertThat(send("HEAD " + path, "", ""))
          .isEqualTo(send("GET " + path, "", "").withoutBody())
          .matches(response -> response.body().isEmpty());
    }
  }

  @Test
  void everyKindOfBodyGivesTheSameAnswer() throws IOException {
    String steps = part("name=steps", "10");
    String empty = part("name=\"file\"; filename=\"\"", "");
    String[][] requests = {
      {"POST /solve?steps=10", FORM, LARGE},
      {"POST /solve?steps=10", FORM, LARGE.replace("\n", "")},
      {"POST /solve?steps=10", FORM, "steps=5&grid=" + URLEncoder.encode(LARGE, UTF_8)},
      {"POST /solve", FORM, "steps=10&maxSteps=&grid=" + URLEncoder.encode(LARGE, UTF_8)},
      {"POST /solve", "", "steps=10&grid=" + URLEncoder.encode(LARGE.replace("", " "), UTF_8)},
      {"POST /solve?steps=10", FORM, "grid=" + percentEncoded(LARGE.getBytes(UTF_16))},
      {"POST /solve", FORM, "{\"steps\": 10, \"grid\": " + new JsonPrimitive(LARGE) + "}"},
      {"POST /solve", MULTIPART, part("name=f; filename=\"é;.txt\"", LARGE) + steps + "--b--\r\n"},
      {"POST /solve", MULTIPART, steps + part("name=\"grid\"", LARGE) + empty + "--b--"},
    };
    for (String[] request : requests) {
      assertThat(send(request[0], request[1], request[2]).body()).startsWith("{\"part1\":204,");
    }
  }

  private static String percentEncoded(byte[] bytes) {
    return HexFormat.of().withPrefix("%").formatHex(bytes);
  }

  @Test
  void aFormThatIsBrokenOrAmbiguousIsRefused() throws IOException {
    String file = part("name=f; filename=a", SMALL);
    String[][] requests = {
      {MULTIPART, file, "cut short"},
      {MULTIPART, SMALL, "cut short"},
      {"multipart/form-data", file + "--b--", "boundary"},
      {MULTIPART, file + file + "--b--", "several files or fields named grid"},
      {MULTIPART, part("name=x", "").repeat(101) + "--b--", "100 parts"},
      {MULTIPART, part("name=gird", SMALL) + "--b--", "neither a field named grid"},
      {FORM, SMALL + "&steps=10", "query string"},
      {FORM, "grid=1&grid=2", "several files or fields named grid"},
    };
    for (String[] request : requests) {
      assertThat(send("POST /solve", request[0], request[1]).body())
          .contains("\"status\":400", request[2]);
    }
  }

  @Test
  void aBodyMayHoldFourMebibytesAndNoMore() throws IOException {
    String body = SMALL + " ".repeat(Request.MAX_BODY_BYTES - SMALL.length());
    assertThat(send("POST /solve", "", body).status()).isEqualTo(200);
    assertThat(send("POST /solve", "", body + " ").status()).isEqualTo(413);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "text/plain | true",
        "TEXT/*, */* | true",
        "application/json;q=0.5, text/plain; charset=utf-8 | true",
        "*/* | false",
        "application/json, text/plain, */* | false",
        "text/plain;q=0.5, */* | false",
        "text/plain;q=0 | false"
      })
  void aTraceIsTextOnlyIfThatIsPreferred(String accept, boolean text) throws IOException {
    assertThat(send("POST /trace?from=1&to=1", "", accept, SMALL, step -> false).body())
        .isEqualTo(
            text
                ? "After step 1:\n34543\n40004\n50005\n40004\n34543\n"
                : "{\"rows\":5,\"columns\":5,\"notes\":[],\"frames\":[{\"step\":1,\"flashes\":9,"
                    + "\"totalFlashes\":9,\"grid\":[\"34543\",\"40004\",\"50005\",\"40004\","
                    + "\"34543\"]}]}");
  }

  @Test
  void aTraceThatRunsOutOfTimeSaysSo() throws IOException {
    var cut = json(send("POST /trace", "", "", SMALL, step -> step == 3).body());
    assertThat(cut.getAsJsonArray("frames")).hasSize(3);
    assertThat(cut.get("stoppedBy").getAsString()).isEqualTo("time");
    assertThat(send("POST /trace", "", "text/plain", SMALL, step -> step == 3).body())
        .contains("\"status\":422", "out-of-time");
  }

  @ParameterizedTest
  @CsvSource({"1, application/json", "1, text/plain", "300, application/json", "300, text/plain"})
  void theRangeThatARefusalNamesFitsLambdasResponse(int side, String accept) throws IOException {
    String grid = ("5".repeat(side) + "\n").repeat(side);
    Watch noSimulation =
        step -> {
          throw new AssertionError("simulated");
        };
    Response refusal = send("POST /trace?from=999000000&to=1e9", "", accept, grid, noSimulation);
    Matcher range = Pattern.compile("from=\\d+&to=\\d+").matcher(refusal.body());
    assertThat(refusal.status()).isEqualTo(413);
    assertThat(range.find()).isTrue();
    Response fitting = send("POST /trace?" + range.group(), "", accept, grid, step -> false);
    assertThat(fitting.status()).isEqualTo(200);
    assertThat(new JsonPrimitive(fitting.body()).toString().length())
        .isBetween(4 << 20, (6 << 20) - 1000);
  }

  @Test
  void thePolicyAllowsThePagesOneInlineScript() throws Exception {
    Response page = send("GET /", "", "");
    Matcher script =
        Pattern.compile("(?s)<script type=\"module\">(.*?)</script>").matcher(page.body());
    assertThat(script.find()).isTrue();
    byte[] hash = MessageDigest.getInstance("SHA-256").digest(bytes(script.group(1)));
    assertThat(page.headers().get("Content-Security-Policy"))
        .contains("default-src 'none'", "'sha256-" + Base64.getEncoder().encodeToString(hash) + "'")
        .doesNotContain("unsafe");
  }

  @ParameterizedTest
  @ValueSource(strings = {"application/json", "application/octet-stream", "text/plain", FORM, ""})
  void aMultipartFormUnderAnotherLabelIsToldOfTheHeader(String type) throws IOException {
    String form = part("name=\"grid\"", LARGE) + part("name=\"steps\"", "10") + "--b--\r\n";
    assertThat(send("POST /solve", type, form).body())
        .contains("bad-request", "Line 2", "Content-Type: multipart/form-data");
  }

  @ParameterizedTest
  @ValueSource(strings = {"application/json", "text/plain"})
  void aUrlEncodedFormUnderAnotherLabelIsReadWhole(String type) throws IOException {
    String encoded = "grid=" + LARGE.replace("\n", "%0A");
    assertThat(send("POST /solve", type, encoded).body()).contains("\"part1\":1656");
    for (String form : List.of(encoded + "&steps=10", "steps=10&grid=" + LARGE)) {
      assertThat(send("POST /solve", type, form).body()).contains("\"part1\":204");
    }
    assertThat(send("POST /solve", type, LARGE + "&steps=10").body()).contains("joined to a bare");
  }

  @Test
  void sourceCodeOrJsonThatResemblesAFormIsNotReadAsOne() throws IOException {
    assertThat(send("POST /solve", "text/plain", "grid=[[1,2],[3,x]]").body())
        .contains("\"column\":16");
    String request = "{\"grid\": \"12\\n34\", \"output\": \"GET /?a&grid=1&steps=2\"}";
    assertThat(send("POST /solve", "application/json", request).body()).contains("\"steps\":100");
  }
}

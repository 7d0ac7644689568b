package dumbo.http;

import static dumbo.Examples.LARGE;
import static dumbo.Examples.NEVER;
import static dumbo.Examples.json;
import static dumbo.http.RoutesTest.send;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dumbo.api.Refusal;
import dumbo.request.Option;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.List;
import org.junit.jupiter.api.Test;

class OpenApiTest {
  private final JsonObject description;

  OpenApiTest() throws IOException {
    description = json(send("GET /openapi.json", "", "").body());
  }

  @Test
  void realResponsesMatchTheDescription() throws IOException {
    for (String grid : List.of(LARGE, NEVER, "title\n12\n", "12\n3x", "1\n".repeat(5000))) {
      for (String line : List.of("/solve", "/?maxSteps=5", "/trace", "/trace?to=x")) {
        assertThat(faults(line, send("POST " + line, "", grid))).isEmpty();
      }
    }
    for (String accept : List.of("text/plain", "application/json")) {
      assertThat(faults("/trace", send("POST /trace", "", accept, LARGE, step -> true))).isEmpty();
    }
    assertThat(faults("/solve", Response.of(Refusal.internal("id")))).isEmpty();
  }

  @Test
  void aCheckMatchesTheDescription() throws IOException {
    String wrongState = "After step 1:\n" + LARGE.replace('5', '6');
    for (String claims :
        List.of(
            "part1=1317&part2=never",
            "part2=-1",
            "output=hello",
            "output=" + URLEncoder.encode(wrongState, UTF_8))) {
      Response response = send("POST /solve?" + claims, "", LARGE);
      assertThat(response.body()).contains("\"check\":");
      assertThat(faults("/solve", response)).isEmpty();
      String wrong = response.body().replace("\"verdict\":\"", "\"verdict\":\"half ");
      assertThat(faults("/solve", withBody(response, wrong))).isNotEmpty();
    }
  }

  @Test
  void aCyclesLengthIsAWholeNumberOfAnySize() throws IOException {
    Response never = send("POST /solve", "", NEVER);
    String vast = never.body().replace(":84}", ":" + "9".repeat(30) + "}");
    assertThat(faults("/solve", withBody(never, vast))).isEmpty();
    assertThat(faults("/solve", withBody(never, never.body().replace(":84}", ":8.4}")))).hasSize(1);
  }

  @Test
  void everyOptionIsDescribedForTheQueryTheFormsAndJson() {
    for (String members :
        List.of(
            "parameters",
            "schemas/Request/properties",
            "schemas/Form/properties",
            "schemas/MultipartForm/properties")) {
      assertThat(at("#/components/" + members).keySet().stream().map(Option::named))
          .contains(Option.values());
    }
  }

  private static Response withBody(Response response, String body) {
    return new Response(response.status(), response.headers(), body, response.summary());
  }

  @Test
  void aWrongResponseDoesNotMatch() throws IOException {
    Response right = send("POST /solve", "", LARGE);
    String wrong = right.body().replace("synchronized", "solved");
    assertThat(faults("/solve", withBody(right, wrong))).isNotEmpty();
  }

  @Test
  void theExamplesAreRealResponses() throws IOException {
    String solutions = "#/components/responses/Solution/content/application~1json/examples/";
    assertThat(at(solutions + "synchronized/value")).isEqualTo(answer("/solve", LARGE));
    assertThat(at(solutions + "never/value")).isEqualTo(answer("/solve", NEVER));
    assertThat(at(solutions + "checked/value"))
        .isEqualTo(answer("/solve?part1=1656&part2=195", LARGE));
    assertThat(at(solutions + "undecided/value")).isEqualTo(answer("/solve?maxSteps=150", LARGE));
    assertThat(at("#/components/responses/Problem/content/application~1problem+json/example"))
        .isEqualTo(answer("/solve", LARGE.replace("52645", "5264x")));
  }

  private static JsonObject answer(String line, String grid) throws IOException {
    return json(send("POST " + line, "", grid).body());
  }

  private List<?> faults(String line, Response response) {
    String path = line.replaceAll("\\?.*", "").replace("/", "~1");
    String named =
        at("#/paths/" + path + "/post/responses/" + response.status()).get("$ref").getAsString();
    String type = response.headers().get("Content-Type").replace("/", "~1");
    JsonObject schema = at(named + "/content/" + type + "/schema").deepCopy();
    schema.add("components", description.get("components"));
    return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
        .getSchema(schema.toString(), InputFormat.JSON)
        .validate(response.body(), InputFormat.JSON);
  }

  /** Follows a JSON pointer. */
  private JsonObject at(String pointer) {
    JsonObject found = description;
    for (String name : pointer.substring(2).split("/", -1)) {
      found = found.getAsJsonObject(name.replace("~1", "/"));
    }
    return found;
  }
}

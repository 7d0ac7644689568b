package dumbo.http;

import static dumbo.Examples.LARGE;
import static dumbo.Examples.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dumbo.Examples;
import dumbo.api.Deadline;
import dumbo.api.Solution;
import dumbo.api.Solver;
import dumbo.engine.Timeline;
import dumbo.engine.grid.Grid;
import dumbo.input.Puzzle;
import dumbo.lambda.Handler;
import dumbo.local.LocalContext;
import dumbo.request.Options;
import dumbo.request.Text;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClaimsTest {
  private static final String FORM = "application/x-www-form-urlencoded";
  private static final String GRID = "{\"grid\":" + new JsonPrimitive(LARGE);

  private final ByteArrayOutputStream log = new ByteArrayOutputStream();

  private JsonObject post(String query, String type, String body) throws IOException {
    String event =
        """
        {"version": "2.0", "rawPath": "/solve", "rawQueryString": "%s", "body": %s,
         "headers": {"content-type": "%s"}, "requestContext": {"http": {"method": "POST"}}}"""
            .formatted(query, new JsonPrimitive(body), type);
    Handler handler = new Handler(Map.of(), new PrintStream(log, true, UTF_8));
    return json(
        json(new LocalContext(60).call(handler, Examples.bytes(event))).get("body").getAsString());
  }

  private static String file(String name, String content) {
    return "--b\r\nContent-Disposition: form-data; name=%s; filename=f\r\n\r\n%s\r\n"
        .formatted(name, content);
  }

  @Test
  void aClaimGivesTheSameCheckHoweverItIsSent() throws IOException {
    String form = "grid=" + URLEncoder.encode(LARGE, UTF_8);
    String files = file("output", "1317") + file("grid", LARGE) + "--b--\r\n";
    List<JsonObject> replies =
        List.of(
            post("part1=1317", "", LARGE),
            post("part1=1.317e3", "", GRID + ",\"part1\":1}"),
            post("", "", LARGE + "Part 1: 1317"),
            post("", "", LARGE + "1317 (part 1)"),
            post("", "", "Total flashes after 100 steps: 1317\n" + LARGE),
            post("", "", GRID + ",\"part1\":\"1317\",\"part2\":null,\"output\":\"Part 1: 1317\"}"),
            post("", FORM, form + "&part1=1317&part2=&output="),
            post("", FORM, form + "&output=Part+1%3A+1317"),
            post("", "multipart/form-data; boundary=b", files));
    assertThat(replies).containsOnly(replies.get(0));
    assertThat(replies.get(0).get("check").toString())
        .startsWith(
            """
            {"verdict":"wrong","part1":{"claimed":1317,"verdict":"wrong","direction":"too-low"},\
            "mistakes":[{"code":"no-diagonals","detail":""");
    assertThat(post("", "", LARGE).has("check")).isFalse();
  }

  @Test
  void anOptionThatDiffersFromTheOutputCarriesThePrintedValue() throws IOException {
    JsonObject check = post("part2=1", "", LARGE + "Part 2: never").getAsJsonObject("check");
    assertThat(check.getAsJsonObject("part2").get("printed").getAsString()).isEqualTo("never");
  }

  @ParameterizedTest
  @CsvSource({"'27458 54711', 6, ' '", "'2 745854711', 2, ' '", "274\u200B5854711, 4, U+200B"})
  void aGapInsideAPackedRowIsNamedAtItsPlace(String row, int column, String name)
      throws IOException {
    JsonObject problem = post("", "", LARGE.replace("2745854711", row));
    assertThat(problem.get("detail").getAsString())
        .startsWith("Line 2, column " + column)
        .contains(name);
  }

  @Test
  void aTitleThatNamesAPartIsNoClaim() throws IOException {
    assertThat(post("", "", "Part 1 example 2\n" + LARGE).has("check")).isFalse();
  }

  @Test
  void aClaimBesideAGridCountsUnderATitleThatLooksLikeCode() throws IOException {
    for (String title : List.of("Student(s): A", "name = A")) {
      JsonObject reply = post("", "", title + "\n" + LARGE + "Part 1: 1317");
      assertThat(reply.getAsJsonObject("check").get("verdict").getAsString()).isEqualTo("wrong");
    }
  }

  @Test
  void aSearchThatUsesUpItsTimeLeavesTheCheckItsShare() {
    // Each look at this clock takes a second, so the search gets only a few of them.
    AtomicLong nanos = new AtomicLong();
    Deadline deadline = Deadline.in(40_000, () -> nanos.addAndGet(1_000_000_000));
    Grid grid = Examples.random(new Random(1), 300, 300, 1, 8);
    Options claims =
        new Options()
            .withOutput(new Text(Examples.text(new Timeline(grid, step -> false).at(2).grid())));
    Solution solution = Solver.solve(new Puzzle(grid, claims, List.of()), deadline);
    assertThat(solution.toJson())
        .contains("\"stoppedBy\":\"time\"", "\"check\":{\"verdict\":\"right\"");
  }

  @Test
  void lookingForAFalseStateAfterALongSearchLeavesTimeForTheVerdict() {
    // The search gets about 450 looks at this clock, a million cells each, and the check 150.
    AtomicLong nanos = new AtomicLong();
    Deadline deadline = Deadline.in(600, () -> nanos.addAndGet(1_000_000));
    Grid grid = Examples.random(new Random(1), 300, 300, 1, 8);
    String state = Examples.text(new Timeline(grid, step -> false).at(2).grid());
    String output = "After step 2:\n" + (state.startsWith("1") ? "2" : "1") + state.substring(1);
    Options claims = new Options().withOutput(new Text(output));
    Solution solution = Solver.solve(new Puzzle(grid, claims, List.of()), deadline);
    assertThat(solution.toJson()).contains("\"stoppedBy\":\"time\"", "\"firstWrong\":{\"step\":2,");
  }

  @Test
  void aMistakeThatGivesAnAnswerAwayIsLeftOutOfTheHiddenForm() throws IOException {
    JsonObject check = post("part2=194", "", LARGE).getAsJsonObject("check");
    assertThat(check.getAsJsonArray("mistakes").get(0).getAsJsonObject().keySet())
        .containsExactly("code", "detail");
    assertThat(check.getAsJsonObject("hidden").getAsJsonArray("mistakes")).isEmpty();
  }

  @Test
  void aClaimThatIsNoAnswerIsRefusedByName() throws IOException {
    for (String query : List.of("part1=never", "part2=1.5", "part1=9007199254740993")) {
      assertThat(post(query, "", LARGE).toString()).contains("bad-option", query.substring(0, 5));
    }
    assertThat(post("", "", GRID + ",\"output\":[]}").toString()).contains("Option output");
  }

  @Test
  void anOutputIsNotLoggedAndIsQuotedOnlyWhereItIsInDoubt() throws IOException {
    JsonObject reply = post("", "", GRID + ",\"output\":\"<b>secret\\u001b[2J\"}");
    assertThat(reply.toString()).contains("unread-output", "1656").doesNotContain("secret");
    JsonObject quoted = post("", "", GRID + ",\"output\":\"195\\nsecret 196\\u0007\"}");
    assertThat(quoted.get("notes").toString()).contains("'secret 196'");
    assertThat(log.toString(UTF_8)).contains("synchronized").doesNotContain("secret");
  }
}

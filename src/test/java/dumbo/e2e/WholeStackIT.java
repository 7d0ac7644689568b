package dumbo.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import dumbo.TestServer;
import dumbo.api.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The life of a stack on MiniStack, by the manual's own commands. The output {@code ApiUrl} is a
 * real AWS host name, so nothing here calls it: the smoke test gets a server of our own instead.
 */
class WholeStackIT {
  @TempDir Path folder;
  @AutoClose private MiniStack aws;
  @AutoClose private final TestServer gateway = new TestServer(this::answer);

  /** The route on which the stand-in for API Gateway asks for no signature, if any. */
  private volatile String openRoute = "";

  /** The manual's shell variables, once the stack has outputs. */
  private String variables = "";

  @Test
  void theStackIsDeployedUsedUpdatedAndRemoved() throws Exception {
    Artifact.build();
    aws = new MiniStack(folder);
    run(Manual.commands("deploy", "sam build && sam deploy").replace("sam build && ", ""));
    variables = run(Manual.commands("deploy", "output()") + "declare -p UPLOADS RESULTS GRID");

    assertThat(run(Manual.commands("deploy", "sam remote invoke")))
        .containsPattern("\"part1\": ?1656,");
    run(
        "aws s3 cp $GRID \"s3://$UPLOADS/a b+c.txt\"; echo 12x | aws s3 cp - \"s3://$UPLOADS/bad +\"");
    assertThat(result("a b+c.txt")).contains("\"part1\":1656", "\"key\":\"a b+c.txt\"");
    assertThat(result("bad +")).contains("\"code\":\"bad-grid\"");
    assertThat(smokeTest(0).lines()).hasSize(4).allMatch(line -> line.startsWith("ok: "));
    assertThat(keys("$UPLOADS")).isEqualTo("a b+c.txt\tbad +");
    theSmokeTestWaitsForNotificationsThatStartLate();

    run(
        "aws s3 mb s3://my-bucket; cd "
            + folder
            + "\n"
            + Manual.commands("existing-bucket", "before.json"));
    run("BUCKET=my-bucket PREFIX=grids/\n" + Manual.commands("existing-bucket", "sam deploy"));
    run("aws s3 cp $GRID s3://my-bucket/other/a; aws s3 cp $GRID s3://my-bucket/grids/a");
    assertThat(result("my-bucket/grids/a")).contains("\"part1\":1656");
    assertThat(keys("$RESULTS")).isEqualTo("a b+c.txt.json\tbad +.json\tmy-bucket/grids/a.json");

    run("sam deploy --config-file \"$PWD/samconfig.toml\" -t " + templateWithoutTheRightToWrite());
    openRoute = "/";
    assertThat(startSmokeTest(Map.of("UPLOAD_WAIT", "0")).finish(1).out())
        .contains("ok: a direct call", "FAILED: an upload")
        .contains("FAILED: unsigned calls", "POST / got the HTTP status 200.");

    run(Manual.commands("deploy", "aws s3 rm").replace("sam delete", "sam delete --no-prompts"));
    assertThat(run("aws s3 ls")).contains("my-bucket").doesNotContain("dumbo-");
    assertThat(smokeTest(1)).startsWith("FAILED: cannot read the stack dumbo.");
  }

  private void theSmokeTestWaitsForNotificationsThatStartLate() throws Exception {
    String notifications = run("aws s3api get-bucket-notification-configuration --bucket $UPLOADS");
    String put =
        "aws s3api put-bucket-notification-configuration --bucket $UPLOADS"
            + " --notification-configuration '%s'";
    run(put.formatted("{}"));
    try (Tool smokeTest = startSmokeTest(Map.of())) {
      Tool.await("the smoke test to wait", () -> smokeTest.out().contains("five minutes"));
      run(put.formatted(notifications));
      assertThat(smokeTest.finish(0).out()).contains("ok: an upload");
    }
  }

  private String run(String commands) throws Exception {
    return new Tool(aws.clients, "bash", "-ec", variables + commands).finish(0).out();
  }

  private String result(String key) throws Exception {
    String read = "aws s3 cp \"s3://$RESULTS/" + key + ".json\" -";
    return run("until " + read + "; do ((SECONDS < 120)); sleep 1; done");
  }

  private String keys(String bucket) throws Exception {
    return run("aws s3api list-objects-v2 --output text --query 'Contents[].Key' --bucket "
            + bucket)
        .strip();
  }

  private String smokeTest(int status) throws Exception {
    return startSmokeTest(Map.of()).finish(status).out();
  }

  private Tool startSmokeTest(Map<String, String> settings) throws IOException {
    Map<String, String> environment = new HashMap<>(aws.clients);
    environment.putAll(settings);
    environment.put("API_URL", gateway.url());
    return new Tool(environment, "src/ops/smoke-test");
  }

  private Path templateWithoutTheRightToWrite() throws IOException {
    Path built = Path.of(".aws-sam/build").toAbsolutePath();
    String template = Files.readString(built.resolve("template.yaml"));
    assertThat(template).contains("- s3:PutObject");
    return Files.writeString(
        folder.resolve("template.yaml"),
        template
            .replace("- s3:PutObject", "- s3:GetObjectAcl")
            .replace("CodeUri: ", "CodeUri: " + built + "/"));
  }

  /** Stands for API Gateway. It looks at a signature's scope, and does not verify it. */
  private void answer(HttpExchange call) throws IOException {
    String signature = String.valueOf(call.getRequestHeaders().getFirst("Authorization"));
    if (!call.getRequestURI().getPath().equals(openRoute)
        && !signature.matches("AWS4-HMAC-SHA256 Credential=test/\\d+/us-east-1/execute-api/.*")) {
      TestServer.reply(call, 403, "{\"message\":\"Forbidden\"}");
    } else {
      byte[] body = call.getRequestBody().readAllBytes();
      TestServer.reply(call, 200, Solver.solve(body, step -> false).toJson());
    }
  }
}

package dumbo.e2e;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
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
 * real AWS host name, so nothing here calls it: HTTPS calls go to the API's address on the
 * emulator.
 */
class WholeStackIT {
  @TempDir Path folder;
  @AutoClose private MiniStack aws;
  private ApiImport api;

  /** The manual's shell variables, once the stack has outputs. */
  private String variables = "";

  @Test
  void theStackIsDeployedUsedUpdatedAndRemoved() throws Exception {
    Artifact.build();
    aws = new MiniStack(folder);
    run(Manual.commands("deploy", "sam build && sam deploy").replace("sam build && ", ""));
    variables = run(Manual.commands("deploy", "output()") + "declare -p UPLOADS RESULTS GRID");
    api = new ApiImport(aws);
    api.run();
    variables += "URL='" + api.url() + "'\n";

    assertThat(run(Manual.commands("deploy", "sam remote invoke")))
        .containsPattern("\"part1\": ?1656,");
    run(
        "aws s3 cp $GRID \"s3://$UPLOADS/a b+c.txt\"; echo 12x | aws s3 cp - \"s3://$UPLOADS/bad +\"");
    assertThat(result("a b+c.txt")).contains("\"part1\":1656", "\"key\":\"a b+c.txt\"");
    assertThat(result("bad +")).contains("\"code\":\"bad-grid\"");
    assertThat(run(Manual.commands("uploads", "head-object").replace("example.txt", "'bad +'")))
        .isEqualTo("The result is up to date.\n");
    theSmokeTestAndTheManualsSignedCallPass("unsigned calls are refused");
    assertThat(curl("--include \"$URL/\"")).containsPattern("^HTTP\\S+ 403");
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

    run("sam deploy --parameter-overrides Access=public");
    api.run();
    theSmokeTestAndTheManualsSignedCallPass("unsigned calls are answered");
    everyKindOfRequestPassesTheGateway();

    run(
        "sam deploy --config-file \"$PWD/samconfig.toml\" --parameter-overrides Access=iam -t "
            + faultyTemplate());
    api.run();
    assertThat(startSmokeTest(Map.of("UPLOAD_WAIT", "0")).finish(1).out())
        .contains("ok: a direct call", "FAILED: an upload")
        .contains("FAILED: unsigned calls", "POST / got the HTTP status 200.");

    run(Manual.commands("deploy", "WatchedBucket="));
    assertThat(run("aws events list-rules")).doesNotContain("my-bucket");
    run(Manual.commands("deploy", "aws s3 rm").replace("sam delete", "sam delete --no-prompts"));
    assertThat(run("aws s3 ls")).contains("my-bucket").doesNotContain("dumbo-");
    assertThat(smokeTest(1)).startsWith("FAILED: cannot read the stack dumbo.");
  }

  private void theSmokeTestAndTheManualsSignedCallPass(String unsignedCalls) throws Exception {
    assertThat(smokeTest(0).lines())
        .hasSize(4)
        .allMatch(line -> line.startsWith("ok: "))
        .anyMatch(line -> line.contains(unsignedCalls));
    assertThat(run(Manual.commands("deploy", "--aws-sigv4")))
        .startsWith("{\"part1\":1656,\"part2\":195,");
  }

  private void everyKindOfRequestPassesTheGateway() throws Exception {
    Path utf16 = Files.writeString(folder.resolve("utf16.txt"), Examples.LARGE, UTF_16);
    assertThat(curl("--data-binary @$GRID \"$URL/solve?steps=10\"")).startsWith("{\"part1\":204,");
    assertThat(curl("-F file=@$GRID -F steps=10 \"$URL/solve\"")).startsWith("{\"part1\":204,");
    assertThat(curl("--data-binary @" + utf16 + " \"$URL/solve\"")).startsWith("{\"part1\":1656,");
    assertThat(curl("--include --data-binary 12x \"$URL/solve\""))
        .containsPattern("^HTTP\\S+ 400")
        .contains("application/problem+json", "\"code\":\"bad-grid\"");
    assertThat(curl("--include \"$URL/\""))
        .containsIgnoringCase("Content-Security-Policy")
        .contains("<title>Dumbo Octopus</title>");
  }

  private String curl(String arguments) throws Exception {
    return run("curl --silent --show-error " + arguments);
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
    environment.put("API_URL", api.url());
    return new Tool(environment, "src/ops/smoke-test");
  }

  /** The upload function may not write, and the route for / has lost its authorizer. */
  private Path faultyTemplate() throws IOException {
    Path built = Path.of(".aws-sam/build").toAbsolutePath();
    String template = Files.readString(built.resolve("template.yaml"));
    return Files.writeString(
        folder.resolve("template.yaml"),
        template
            .replace("- s3:PutObject", "- s3:GetObjectAcl")
            .replaceFirst(" security:", " x-security:")
            .replace("CodeUri: ", "CodeUri: " + built + "/"));
  }
}

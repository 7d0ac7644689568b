package dumbo.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import dumbo.SampleEvents;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The real SAM CLI, on whichever Docker engine and Java image the machine has. */
class SamLocalIT {
  private static final String IMAGE = "public.ecr.aws/lambda/java:25-x86_64";
  private static final String EXAMPLE = "events/buckets/uploads/example.txt";

  /** SAM asks STS for the account. No STS is here, and its retries would wait up to 15 seconds. */
  private static final Map<String, String> NO_RETRIES = Map.of("AWS_MAX_ATTEMPTS", "1");

  @TempDir Path folder;

  @BeforeAll
  static void build() throws Exception {
    Artifact.build();
  }

  /** SAM exits with 0 whatever the function did, so only the reply tells. */
  private static String invoke(String function, Object event, Object... flags) throws Exception {
    List<String> command = List.of("sam", "local", "invoke", function, "--skip-pull-image");
    return new Tool(NO_RETRIES, command, "-e", event, List.of(flags)).finish(0).out();
  }

  @ParameterizedTest
  @MethodSource("dumbo.SampleEvents#files")
  void eachSampleIsAnswered(String file) throws Exception {
    SampleEvents.assertAnswered(
        file, invoke(file.startsWith("events/s3") ? "UploadFunction" : "HttpFunction", file));
  }

  @ParameterizedTest
  @ValueSource(strings = {"http-api-proxy", "aws-proxy"})
  void theManualsGeneratedEventIsAnswered(String kind) throws Exception {
    String commands =
        Manual.commands("sam-local", "generate-event apigateway")
            .replace("http-api-proxy", kind)
            .replace("local invoke", "local invoke --skip-pull-image");
    SampleEvents.assertAnswered(kind, new Tool(NO_RETRIES, "bash", "-c", commands).finish(0).out());
  }

  @Test
  void theManualsCommandsTakeAGridTooLongForAnArgument() throws Exception {
    Path grid =
        Files.writeString(folder.resolve("input.txt"), ("5".repeat(400) + "\n").repeat(400));
    String section =
        Files.readString(Path.of("docs/sam-local.md")).split("## Your own grid|## Serve", -1)[1];
    String[] blocks = section.split("```(sh)?", -1);
    for (String block : List.of(blocks[1], blocks[3])) {
      String commands =
          block
              .replace("< input.txt", "< " + grid)
              .replace("cp input.txt", "cp " + grid)
              .replace("local invoke", "local invoke --skip-pull-image");
      assertThat(new Tool(NO_RETRIES, "bash", "-c", commands).finish(0).out())
          .containsPattern("part1\\W+1600000,");
    }
  }

  @Test
  void theS3SampleWorksAgainstMinio() throws Exception {
    // MinIO runs in a container too, so that the function can reach it and no other machine can.
    String name = "dumbo-" + UUID.randomUUID();
    Path minio = Path.of(Tool.run("sh", "-c", "command -v minio").strip()).toRealPath();
    int port = Tool.freePort();
    List<String> settings = new ArrayList<>();
    Minio.SETTINGS.forEach((key, value) -> settings.add("--env=" + key + "=" + value));
    Tool.run(
        List.of("docker", "run", "--detach", "--name", name, "--env=HOME=/tmp"),
        settings,
        List.of("--publish", "127.0.0.1:" + port + ":9000", "--volume", minio + ":/minio:ro"),
        List.of("--entrypoint", "/minio", IMAGE, "server", "--address", ":9000", "/tmp/data"));
    try {
      List<String> aws = Minio.prepare(port);
      Tool.run(aws, "s3", "cp", EXAMPLE, "s3://uploads/");
      String address =
          Tool.run(
              "docker", "inspect", "--format={{.NetworkSettings.Networks.bridge.IPAddress}}", name);
      String variables =
          "{\"UploadFunction\":{\"RESULTS_BUCKET\":\"results\",\"S3_ENDPOINT\":\"http://%s:9000\"}}";
      Path file = Files.writeString(folder.resolve("env"), variables.formatted(address.strip()));

      String reply = invoke("UploadFunction", "events/s3.json", "--env-vars", file);

      String stored = Tool.run(aws, "s3", "cp", "s3://results/example.txt.json", "-");
      SampleEvents.assertAnswered("events/s3.json", stored);
      assertThat(Examples.json(reply).getAsJsonArray("results"))
          .containsExactly(Examples.json(stored));
    } finally {
      Tool.run("docker", "rm", "--force", name);
    }
  }

  @Test
  void curlGetsAnswersFromStartApi() throws Exception {
    int port = Tool.freePort();
    try (Tool api =
        new Tool(
            NO_RETRIES,
            "sam",
            "local",
            "start-api",
            "--skip-pull-image",
            "--host",
            "127.0.0.1",
            "--port",
            port)) {
      api.awaitPort(port);
      String url = "http://127.0.0.1:" + port;
      assertThat(Tool.run("curl", "-sS", "--data-binary", "@" + EXAMPLE, url + "/solve?steps=10"))
          .startsWith("{\"part1\":204,\"part2\":195,");
      assertThat(Tool.run("curl", "-sS", "-F", "file=@" + EXAMPLE, url + "/solve"))
          .contains("1656");
      assertThat(Tool.run("curl", "-sS", url + "/")).contains("<title>Dumbo Octopus</title>");
      assertThat(Tool.run("curl", "-sSi", url + "/nope")).contains(" 404 ", "not-found");
    }
  }
}

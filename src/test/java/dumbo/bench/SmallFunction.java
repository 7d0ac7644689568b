package dumbo.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dumbo.Examples;
import dumbo.e2e.Artifact;
import dumbo.e2e.Tool;
import dumbo.engine.grid.Grid;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Whether a cold function of 512 MB answers before its timeout. Each call has a new container with
 * that memory and Lambda's share of a core for it. Run this under {@code .ci/with-docker}.
 */
public final class SmallFunction {
  /** Lambda gives one core for 1,769 MB. The heap is the least that the manual promises to fit. */
  private static final List<String> LIMITS =
      List.of("--cpus=0.29", "--memory=512m", "--env=JAVA_TOOL_OPTIONS=-Xmx256m");

  /** The template's defaults, in seconds. */
  private static final int UPLOAD_TIMEOUT = 120;

  private static final int HTTP_TIMEOUT = 10;

  private SmallFunction() {}

  public static void main(String[] args) throws Exception {
    if (System.getenv("DUMBO_PRIVATE_NETWORK") == null) {
      throw new IllegalStateException("Run this under .ci/with-docker.");
    }
    Artifact.build();
    String s3Event = Files.readString(Path.of("events/s3.json"));
    measure("An upload of the example", new LambdaStub(s3Event, Examples.LARGE, UPLOAD_TIMEOUT));
    for (int side : new int[] {500, 1000, 4096}) {
      String grid = String.join("\n", puzzleDigits(side).lines());
      measure("An upload of " + side + "x" + side, new LambdaStub(s3Event, grid, UPLOAD_TIMEOUT));
    }
    String request = new String(Speed.event(puzzleDigits(1000), 1_000_000), UTF_8);
    measure("A request of 1000x1000", new LambdaStub(request, "", HTTP_TIMEOUT));
  }

  private static Grid puzzleDigits(int side) {
    return Examples.random(new Random(1), side, side, 1, 8);
  }

  private static void measure(String what, LambdaStub lambda) throws Exception {
    Map<String, String> variables = new HashMap<>(Tool.NO_AWS);
    variables.putAll(lambda.environment());
    variables.put("_HANDLER", Artifact.HANDLER);
    List<String> flags = new ArrayList<>(LIMITS);
    variables.forEach((name, value) -> flags.add("--env=" + name + "=" + value));
    flags.add("--volume=" + Path.of(Artifact.FOLDER).toAbsolutePath() + ":/var/task:ro");
    // The host's network is the private one that .ci/with-docker made.
    flags.add("--network=host");
    String container =
        Tool.run(
                "docker",
                "run",
                "--detach",
                flags,
                "public.ecr.aws/lambda/java:25-x86_64",
                "/var/runtime/bootstrap")
            .strip();
    try (lambda) {
      String reply = lambda.awaitReply();
      System.out.printf("%s: %.2f s, %s%n", what, lambda.secondsTaken(), reply);
    } finally {
      Tool.run("docker", "rm", "--force", container);
    }
  }
}

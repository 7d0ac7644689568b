package dumbo.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GeneratedClientIT {
  @TempDir Path folder;

  @Test
  void aClientGeneratedFromTheDescriptionGetsEveryKindOfReply() throws Exception {
    // The generator's own environment has its formatter, and the libraries that a client needs.
    String generator = Tool.run("sh", "-c", "command -v openapi-python-client").strip();
    Path bin = Path.of(generator).toRealPath().getParent();
    var environment = Map.of("PATH", bin + ":" + System.getenv("PATH"), "PYTHONPATH", "" + folder);
    try (Tool server = new Tool(Map.of(), Tool.JAR, "serve", "--port", 0)) {
      Tool.await("the URL", () -> server.out().endsWith("\n"));
      String url = server.out().strip();
      new Tool(
              environment,
              List.of(generator, "generate", "--meta", "none", "--url", url + "/openapi.json"),
              List.of("--output-path", folder.resolve("dumbo_client")))
          .finish(0);
      Tool caller =
          new Tool(
              environment,
              List.of(bin.resolve("python"), "src/test/resources/call_with_generated_client.py"),
              List.of(url, Examples.LARGE, Examples.NEVER));
      assertThat(caller.finish(0).out())
          .isEqualTo(
              "204 195 synchronized\n".repeat(5)
                  + """
                  None 84 wrong never
                  right 95 reused-grid
                  maxSteps
                  3125
                  bad-grid 2
                  """);
    }
  }
}

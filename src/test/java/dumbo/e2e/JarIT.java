package dumbo.e2e;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The built jar as a process: its heap, its pipes and its terminal. */
class JarIT {
  private static final String JAR = String.join(" ", Tool.JAR);
  private static final String EXAMPLE = "events/buckets/uploads/example.txt";
  private static final int MANY = 39 << 20;
  private static final int WIDE = (18 << 20) - 100;

  @TempDir Path folder;

  /** Each input is a head, a part repeated so many times, and a tail. */
  static Stream<Arguments> largest() {
    String cells = "[" + "5,".repeat(4095) + "5]";
    return Stream.of(
        Arguments.of("", "5".repeat(4096) + "\n", 4096, "", "\"part2\":5,"),
        Arguments.of("", "0055".repeat(1024) + "\n", 4096, "", "\"never\""),
        Arguments.of("[", cells + ",", 4095, cells + "]", "\"part2\":5,"),
        Arguments.of("grid = [", cells + ",\n", 4096, "]", "\"part2\":5,"),
        Arguments.of("{\"grid\":\"", cells + "\\n", 4096, "\"}", "\"part2\":5,"),
        Arguments.of("{\"columns\":4096,\"grid\":[", "5,", (1 << 24) - 1, "5]}", "\"part2\":5,"),
        Arguments.of("[\"", "5", MANY, "\"]", "too-large"),
        Arguments.of("{\"grid\":\"1\",\"", "x", MANY, "\":1}", "bad-option"),
        Arguments.of("{\"grid\":\"章", " ", MANY, "1\"}", "too-large"),
        Arguments.of("{\"grid\":\"章\\n", " ", WIDE, "1\"}", "\"part2\":9,"),
        Arguments.of("\uFEFF{\"grid\":\"章\\n", " ", WIDE, "1\"}", "\"part2\":9,"),
        Arguments.of("\uFEFF{\"章", "x", WIDE, "\":\"1\"}", "bad-grid"),
        Arguments.of("\uFEFF{\"a\":\"章", "x", WIDE, "\"}", "bad-grid"),
        Arguments.of("", "[", MANY, "", "bad-grid"),
        Arguments.of("", "a1\n", MANY / 3, Examples.LARGE, "1656"),
        Arguments.of("\uFEFF", "章", MANY / 2, "", "bad-grid"));
  }

  @ParameterizedTest(name = "{index}: {4}")
  @MethodSource("largest")
  void theLargestInputsFitTheHeap(String head, String part, int times, String tail, String expected)
      throws Exception {
    String text = head + part.repeat(times) + tail;
    byte[] bytes =
        head.startsWith("\uFEFF") ? text.substring(1).getBytes(UTF_16) : Examples.bytes(text);
    Path file = Files.write(folder.resolve("input"), bytes);
    // The usual collector, and Lambda's.
    for (String collector : List.of("-XX:+UseG1GC", "-XX:+UseSerialGC")) {
      Tool solve =
          new Tool(Map.of("JDK_JAVA_OPTIONS", collector), Tool.JAR, "solve", "--json", file);
      assertThat(solve.finish(expected.contains("-") ? 1 : 0).out())
          .contains(expected)
          .hasSizeLessThan(1000);
    }
  }

  @Test
  void theVersionIsTheBuilds() throws Exception {
    assertThat(Tool.run(Tool.JAR, "--version")).matches("dumbo-octopus \\d+\\.\\d+\\.\\d+\n");
  }

  @Test
  void aNameThatTheLocaleCannotSpellIsExplained() throws Exception {
    Tool solve = new Tool(Map.of("LC_ALL", "C"), Tool.JAR, "solve", folder.resolve("Zoë"));
    assertThat(solve.finish(1).err()).contains("UTF-8 locale");
  }

  @Test
  void aClosedPipeEndsAnEndlessTraceQuietly() throws Exception {
    String line = "set -o pipefail; " + JAR + " trace --to 1e9 " + EXAMPLE + " | head -n 2";
    Tool shell = new Tool(Map.of(), "bash", "-c", line).finish(0);
    assertThat(shell.out()).isEqualTo("Before any steps:\n5483143223\n");
    assertThat(shell.err()).isEmpty();
  }

  @Test
  void aRealTerminalGetsHighlightsEvenIfTheGridIsPipedIn() throws Exception {
    List<String> terminal = List.of("script", "--quiet", "--return", "/dev/null", "--command");
    assertThat(Tool.run(terminal, JAR + " trace < " + EXAMPLE)).contains("\033[1;7m0");
    assertThat(Tool.run(terminal, JAR + " trace " + EXAMPLE + " | cat"))
        .contains("After")
        .doesNotContain("\033");
  }

  @Test
  void schemathesisFindsNoResponseOutsideTheDescription() throws Exception {
    try (Tool server = new Tool(Map.of(), Tool.JAR, "serve", "--port", 0)) {
      Tool.await("the URL", () -> server.out().endsWith("\n"));
      String url = server.out().strip();
      String report =
          Tool.run(
              List.of(
                  "env",
                  "--chdir",
                  folder,
                  "schemathesis",
                  "run",
                  url + "/openapi.json",
                  "--url",
                  url),
              List.of("--seed", Examples.SEED, "--max-examples", 100, "--request-timeout", 30),
              // No schema can say which strings are grids, and unknown parameters are let through.
              List.of("--exclude-checks", "positive_data_acceptance,negative_data_rejection"));
      assertThat(report).containsPattern("[1-9]\\d\\d+ generated, [1-9]\\d\\d+ passed");
    }
  }
}

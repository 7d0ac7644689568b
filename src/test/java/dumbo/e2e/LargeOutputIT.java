package dumbo.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The largest outputs are checked in a heap of 256 MiB, under Lambda's collector. */
class LargeOutputIT {
  private static final int MANY = 39 << 20;

  @TempDir Path folder;

  static Stream<Arguments> outputs() {
    String large = ("5".repeat(4096) + "\n").repeat(4096);
    return Stream.of(
        Arguments.of(Examples.LARGE, "章", MANY / 3, "", "unknown"),
        Arguments.of(Examples.LARGE, "1 2 ", MANY / 4, "", "unknown"),
        Arguments.of(Examples.LARGE, Examples.NEVER, MANY / 110, "Part 1: 7", "wrong"),
        Arguments.of(large, large, 1, large.replace('5', '6').replaceFirst("6", "7"), "unknown"),
        Arguments.of(large, "6,", 1 << 24, "", "right"));
  }

  @ParameterizedTest(name = "{index}: {4}")
  @MethodSource("outputs")
  void theyFitTheHeap(String grid, String part, int times, String tail, String verdict)
      throws Exception {
    Path input = Files.writeString(folder.resolve("grid"), grid);
    Path output = Files.writeString(folder.resolve("output"), part.repeat(times) + tail);
    Tool check =
        new Tool(
            Map.of("JDK_JAVA_OPTIONS", "-XX:+UseSerialGC"),
            Tool.JAR,
            "check",
            "--json",
            input,
            output);
    assertThat(check.finish(verdict.equals("right") ? 0 : 3).out())
        .contains("\"check\":{\"verdict\":\"" + verdict);
  }
}

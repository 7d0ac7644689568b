package dumbo.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import dumbo.engine.grid.Grid;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The largest outputs are checked in a heap of 256 MiB, under Lambda's collector. */
class LargeOutputIT {
  private static final int MANY = 39 << 20;

  private static final Map<String, String> SERIAL_COLLECTOR =
      Map.of("JDK_JAVA_OPTIONS", "-XX:+UseSerialGC");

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

  @Test
  void twoFarStatesOfTheLargestGridFitTheHeap() throws Exception {
    Grid grid = Examples.random(new Random(1), 4096, 4096, 0, 9);
    Path input = Files.writeString(folder.resolve("grid"), Examples.text(grid));
    String trace = Tool.run(Tool.JAR, "trace", "--from", 1000, "--to", 1001, input);
    assertThat(check(input, trace, 0))
        .contains("\"states\":{\"verdict\":\"right\",\"compared\":2}");
    String lastIsWrong = withWrongDigit(trace, trace.length() - 2);
    assertThat(check(input, lastIsWrong, 3))
        .contains("\"step\":1001", "\"row\":4096,\"column\":4096");
    String bothAreWrong = withWrongDigit(lastIsWrong, trace.indexOf('\n') + 1);
    assertThat(check(input, bothAreWrong, 3)).contains("\"step\":1000", "\"row\":1,\"column\":1,");
  }

  @ParameterizedTest(name = "{index}: {4}")
  @MethodSource("outputs")
  void theyFitTheHeap(String grid, String part, int times, String tail, String verdict)
      throws Exception {
    Path input = Files.writeString(folder.resolve("grid"), grid);
    assertThat(check(input, part.repeat(times) + tail, verdict.equals("right") ? 0 : 3))
        .contains("\"check\":{\"verdict\":\"" + verdict);
  }

  private String check(Path input, String printed, int status) throws Exception {
    Path output = Files.writeString(folder.resolve("output"), printed);
    Tool check = new Tool(SERIAL_COLLECTOR, Tool.JAR, "check", "--json", input, output);
    return check.finish(status).out();
  }

  private static String withWrongDigit(String text, int index) {
    char wrong = text.charAt(index) == '1' ? '2' : '1';
    return text.substring(0, index) + wrong + text.substring(index + 1);
  }
}

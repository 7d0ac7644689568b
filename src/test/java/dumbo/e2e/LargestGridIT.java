package dumbo.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import dumbo.engine.grid.Grid;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The island proof on 4096x4096, by the built jar in its heap of 256 MiB. */
class LargestGridIT {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"-XX:+UseG1GC", "-XX:+UseSerialGC"})
  void aRandomGridGetsItsVerdictAndItsBillionthState(String collector) throws Exception {
    Grid grid = Examples.random(new Random(1), Grid.MAX_SIDE, Grid.MAX_SIDE, 0, 9);
    Path file = Files.writeString(folder.resolve("grid"), Examples.text(grid));
    Map<String, String> options = Map.of("JDK_JAVA_OPTIONS", collector);

    Tool solve = new Tool(options, Tool.JAR, "solve", "--json", "--steps", "1e9", file);
    var solution = Examples.json(solve.finish(0).out());
    assertThat(solution.get("outcome").getAsString()).isEqualTo("never");

    Tool trace =
        new Tool(options, Tool.JAR, "trace", "--json", "--from", "999999999", "--to", "1e9", file);
    var frames = Examples.json(trace.finish(0).out()).getAsJsonArray("frames");
    assertThat(frames.get(1).getAsJsonObject().get("totalFlashes"))
        .isEqualTo(solution.get("part1"));
  }
}

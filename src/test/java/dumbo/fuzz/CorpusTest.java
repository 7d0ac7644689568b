package dumbo.fuzz;

import dumbo.SampleEvents;
import java.io.File;
import java.nio.file.Files;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CorpusTest {
  static Stream<File> seeds() {
    return Stream.concat(
        Stream.of(new File("src/test/resources/corpus").listFiles()).sorted(),
        SampleEvents.files().stream().map(File::new));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void everySeedPassesEveryTarget(File seed) throws Exception {
    ReaderFuzzer.fuzzerTestOneInput(Files.readAllBytes(seed.toPath()));
    HandlerFuzzer.fuzzerTestOneInput(Files.readAllBytes(seed.toPath()));
    OutputFuzzer.fuzzerTestOneInput(Files.readAllBytes(seed.toPath()));
  }
}

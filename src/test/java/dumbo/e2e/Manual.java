package dumbo.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Takes commands from the manual, so that a test runs them as they are written there. */
final class Manual {
  private Manual() {}

  /** The one block of commands on a page in {@code docs} that holds these words. */
  static String commands(String page, String words) throws IOException {
    List<String> blocks =
        Stream.of(Files.readString(Path.of("docs", page + ".md")).split("```", -1))
            .filter(block -> block.startsWith("sh\n") && block.contains(words))
            .toList();
    assertThat(blocks).hasSize(1);
    return blocks.get(0).substring("sh\n".length());
  }
}

package dumbo.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Takes commands from the manual, so that a test runs them as they are written there. */
final class Manual {
  private Manual() {}

  /** The one block of commands on a page in {@code docs} that holds these words. */
  static String commands(String page, String words) throws IOException {
    List<String> blocks =
        blocks(Path.of("docs", page + ".md")).stream()
            .filter(block -> block.contains(words))
            .toList();
    assertThat(blocks).hasSize(1);
    return blocks.get(0);
  }

  /** Every block of shell commands in the README and in {@code docs}. */
  static List<String> allCommands() throws IOException {
    List<String> all = new ArrayList<>(blocks(Path.of("README.md")));
    try (DirectoryStream<Path> pages = Files.newDirectoryStream(Path.of("docs"), "*.md")) {
      for (Path page : pages) {
        all.addAll(blocks(page));
      }
    }
    return all;
  }

  private static List<String> blocks(Path page) throws IOException {
    return Stream.of(Files.readString(page).split("```", -1))
        .filter(block -> block.startsWith("sh\n"))
        .map(block -> block.substring("sh\n".length()))
        .toList();
  }
}

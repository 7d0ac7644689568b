package dumbo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InvokeAndServeTest {
  private final Terminal terminal = new Terminal();

  @ParameterizedTest
  @ValueSource(strings = {"events/direct.json", "events/http-api.json"})
  void aFileOfTwoEventsIsRefusedBeforeEitherRuns(String file) throws IOException {
    terminal.in = Files.readString(Path.of(file)).repeat(2);
    assertThat(terminal.run("invoke")).isOne();
    assertThat(terminal.out()).isEmpty();
    assertThat(terminal.err()).contains("more after the first event").doesNotContain("requestId");
  }

  @ParameterizedTest
  @ValueSource(strings = {"example.org", "https://example.org/", "https://a.org,https://B.org"})
  @Timeout(60)
  void anOriginThatNoBrowserSendsIsWrongUsage(String origin) {
    assertThat(terminal.run("serve", "--port", 0, "--allow-origin", origin)).isEqualTo(2);
    assertThat(terminal.err()).contains("such as https://example.org, in lower case");
  }
}

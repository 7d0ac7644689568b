package dumbo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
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

  @Test
  void anEventThatIsBrokenJsonIsToldItsLineAndColumn() {
    terminal.in = "{\"version\": \"2.0\"\n \"rawPath\": \"/solve\"}";
    assertThat(terminal.run("invoke")).isOne();
    assertThat(terminal.err()).contains("line 2, column 3").doesNotContain("Unknown event");
  }

  @Test
  void aBugInACommandGivesItsStackTrace() {
    terminal.in = "1";
    terminal.out = null;
    assertThat(terminal.run("solve")).isOne();
    assertThat(terminal.err()).contains("a bug", "NullPointerException", "at dumbo.cli.Console.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"example.org", "https://example.org/", "https://a.org,https://B.org"})
  @Timeout(60)
  void anOriginThatNoBrowserSendsIsWrongUsage(String origin) {
    assertThat(terminal.run("serve", "--port", 0, "--allow-origin", origin)).isEqualTo(2);
    assertThat(terminal.err()).contains("such as https://example.org, in lower case");
  }
}

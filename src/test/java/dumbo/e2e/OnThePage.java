package dumbo.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import dumbo.e2e.Browser.Screen;
import dumbo.engine.grid.Grid;
import dumbo.lambda.Handler;
import dumbo.local.Gateway;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestInstance.Lifecycle;

/** Starts each test on a newly opened page, which shows the example, behind a {@link FrontDoor}. */
@TestInstance(Lifecycle.PER_CLASS)
abstract class OnThePage {
  static final Grid EXAMPLE = Examples.grid(Examples.LARGE);

  @AutoClose Browser browser;
  @AutoClose private Gateway function;
  FrontDoor door;

  Browser launch() throws Exception {
    return Browser.chromium();
  }

  @BeforeAll
  void start() throws Exception {
    function =
        new Gateway(new Handler(Map.of(), new PrintStream(OutputStream.nullOutputStream())), 0);
    browser = launch();
  }

  @BeforeEach
  void openThePage() throws Exception {
    door = new FrontDoor(function.url());
    browser.open(door.url());
    browser.resize(Screen.DESKTOP);
    browser.awaitText("count", "0 flashed");
  }

  @AfterEach
  void nothingButRefusedCallsWentWrong() {
    door.close();
    if (browser.givesItsLog()) {
      assertThat(browser.errors())
          .allMatch(error -> error.matches(".*/(solve|trace)\\?.*Failed to load.*"));
    }
  }

  /** Opens a link as the first release wrote them. */
  void openLink(Grid grid, String rest) {
    browser.open(door.url() + "/#grid=" + String.join("-", grid.lines()) + rest);
  }
}

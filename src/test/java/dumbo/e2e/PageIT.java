package dumbo.e2e;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import dumbo.Examples;
import dumbo.TestServer;
import dumbo.engine.Frame;
import dumbo.engine.Grid;
import dumbo.engine.Naive;
import dumbo.lambda.Handler;
import dumbo.local.Gateway;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** The page in Chromium, behind a proxy that adds a stage prefix and can throttle or hang up. */
class PageIT {
  private static final String STAGE = "/prod";
  private static final int HANG_UP = -1;

  @AutoClose private static Browser browser;
  @AutoClose private static Gateway gateway;

  private final HttpClient client = HttpClient.newHttpClient();
  private final AtomicInteger traces = new AtomicInteger();
  @AutoClose private final TestServer front = new TestServer(this::forward);
  private volatile String refusedPath = "";
  private volatile int refusal;

  @BeforeAll
  static void start() throws Exception {
    gateway =
        new Gateway(new Handler(Map.of(), new PrintStream(OutputStream.nullOutputStream())), 0);
    browser = new Browser();
  }

  @BeforeEach
  void openThePage() throws Exception {
    browser.open(front.url() + STAGE);
    browser.awaitText("count", "0 flashed");
  }

  @AfterEach
  void nothingButRefusedCallsWentWrong() {
    assertThat(browser.errors())
        .allMatch(error -> error.matches(".*/(solve|trace)\\?.*Failed to load.*"));
  }

  private void forward(HttpExchange call) throws IOException {
    String path = call.getRequestURI().toString();
    traces.addAndGet(path.contains("/trace") ? 1 : 0);
    if (!path.startsWith(STAGE)) {
      TestServer.reply(call, 204, ""); // What the page asks for before it moves to its slash.
    } else if (!call.getRequestURI().getPath().equals(STAGE + refusedPath) || refusal == 0) {
      var request =
          HttpRequest.newBuilder(URI.create(gateway.url() + path.substring(STAGE.length())))
              .method(
                  call.getRequestMethod(),
                  HttpRequest.BodyPublishers.ofByteArray(call.getRequestBody().readAllBytes()));
      var reply = client.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString()).join();
      call.getResponseHeaders().putAll(reply.headers().map());
      TestServer.reply(call, reply.statusCode(), reply.body());
    } else if (refusal != HANG_UP) {
      TestServer.reply(call, refusal, "{\"message\":\"Too Many Requests\"}");
    }
  }

  private static void assertShows(Grid grid, int step) throws Exception {
    Frame frame = Naive.frames(grid, step).get(step);
    browser.awaitText("count", frame.flashes() + " flashed, " + frame.totalFlashes() + " so far");
    assertThat(browser.text("step"))
        .isEqualTo(step == 0 ? "Before any steps" : "After step " + step);
    browser.part("copy").click();
    browser.awaitText("copied", "Copied");
    assertThat(browser.clipboard()).isEqualTo(Examples.text(frame.grid()));
  }

  @Test
  void itOpensPausedOnTheExamplesAnswers() {
    assertThat(browser.text("answers")).contains("1656", "195");
    assertThat(browser.text("play")).isEqualTo("Play");
    assertThat(browser.part("speed").getDomProperty("value")).isEqualTo("2");
    assertThat(browser.text("plot")).contains("step 100", "all flash: step 195");
  }

  @Test
  void theKeyboardStepsJumpsAndPlays() throws Exception {
    Grid grid = Examples.grid(Examples.LARGE);
    browser.press(Keys.RIGHT, Keys.RIGHT, Keys.RIGHT, Keys.LEFT);
    assertShows(grid, 2);
    browser.press("j");
    assertShows(grid, 195);
    browser.part("sea").click();
    browser.press("++", Keys.SPACE);
    browser.awaitText("step", "After step 215");
    browser.awaitText("play", "Play");
    browser.press(Keys.RIGHT);
    assertShows(grid, 216);
    browser.press(Keys.HOME);
    assertShows(grid, 0);
  }

  @Test
  void aFlashIsDrawnInGold() throws Exception {
    String gold =
        "const board = document.getElementById('board');"
            + "const [red, , blue] = board.getContext('2d').getImageData(20, 35, 1, 1).data;"
            + "return red > blue";
    assertThat(browser.driver.executeScript(gold)).isEqualTo(false);
    browser.part("jump").click();
    browser.awaitText("count", "100 flashed");
    assertThat(browser.driver.executeScript(gold)).isEqualTo(true);
  }

  @Test
  void aClickOnThePlotOrTheScrubberGoesToThatStep() {
    browser.part("plot").click();
    assertThat(browser.text("step")).matches("After step 10[678]");
    browser.press(Keys.HOME);
    browser.part("scrubber").click();
    assertThat(browser.text("step")).matches("After step 10[6-9]");
  }

  @Test
  void aLinkReopensACycleAtItsStep() throws Exception {
    browser.part("never").click();
    browser.awaitText("part2-words", "from step 125 on, the grid repeats every 84 steps");
    browser.part("jump").click();
    assertShows(Examples.grid(Examples.NEVER), 125);
    browser.part("link").click();
    Tool.await("the link", () -> browser.clipboard().contains("#grid="));

    browser.open(browser.clipboard().replace("/#", "#"));
    browser.awaitText("part2", "Never");
    assertShows(Examples.grid(Examples.NEVER), 125);
    assertThat(browser.text("plot")).contains("cycle: step 125");
  }

  @Test
  void aReloadKeepsTheOptionsOfAJsonRequest() throws Exception {
    String rows = Examples.LARGE.replace("\n", "\\n");
    browser.solve("{\"steps\": 10, \"maxSteps\": 50, \"grid\": \"" + rows + "\"}");
    Tool.await("the address", () -> browser.driver.getCurrentUrl().contains("maxSteps"));
    browser.driver.navigate().refresh();
    browser.awaitText("part2", "Undecided");
    assertThat(browser.text("part1")).isEqualTo("204");
  }

  @Test
  void undecidedIsSaidInWords() throws Exception {
    browser.driver.findElement(By.tagName("summary")).click();
    browser.driver.findElement(By.name("maxSteps")).sendKeys("50", Keys.ENTER);
    browser.awaitText("part2", "Undecided");
    assertThat(browser.text("answers")).contains("Unknown", "by step 50");
  }

  @Test
  void aProblemPointsAtItsCharacter() throws Exception {
    browser.solve("😀 title\n123\n4x6\n789");
    browser.awaitText("problem", "Line 3, column 2");
    assertThat(browser.text("culprit")).isEqualTo("x");
    assertThat(browser.driver.executeScript("return getSelection().toString()")).isEqualTo("x");
    assertThat(browser.part("answers").isDisplayed()).isFalse();
  }

  @Test
  void markupInAGridStaysText() throws Exception {
    String markup = "<img id=injected src=x>";
    browser.solve(markup + "\n" + Examples.SMALL);
    browser.awaitText("notes", markup);
    browser.solve(markup);
    browser.awaitText("problem", markup);
    assertThat(browser.driver.findElements(By.id("injected"))).isEmpty();
  }

  @Test
  void aGridMayBePickedDroppedOrPasted(@TempDir Path folder) throws Exception {
    browser
        .part("file")
        .sendKeys("" + Files.writeString(folder.resolve("a"), Examples.SMALL, UTF_16));
    browser.awaitText("part1", "259");
    assertThat(browser.part("text").getDomProperty("value")).isEqualTo(Examples.SMALL);

    browser.driver.executeScript(
        "const dataTransfer = new DataTransfer();"
            + "dataTransfer.items.add(new File([arguments[0]], 'a'));"
            + "document.dispatchEvent(new DragEvent('drop', { dataTransfer }))",
        Examples.NEVER);
    browser.awaitText("part2", "Never");

    browser.driver.executeScript(
        "return navigator.clipboard.writeText(arguments[0])", Examples.SMALL);
    browser.part("text").sendKeys(Keys.chord(Keys.CONTROL, "v"));
    browser.awaitText("part1", "259");
    browser.press("j");
    assertShows(Examples.grid(Examples.SMALL), 6);

    browser.part("random").click();
    assertThat(browser.part("text").getDomProperty("value")).matches("(\\d{10}\n){9}\\d{10}");
  }

  @Test
  void aLargeGridPlaysAcrossRangesWithFewCalls() throws Exception {
    Grid grid = Examples.random(new Random(3), 100, 100, 0, 9);
    browser.open(
        front.url() + STAGE + "/#step=90&maxSteps=200&grid=" + String.join("-", grid.lines()));
    browser.awaitText("count", "so far");
    browser.press("++", Keys.SPACE);
    Tool.await(
        "step 110",
        () -> Integer.parseInt(browser.part("scrubber").getDomProperty("value")) >= 110);
    browser.press(Keys.SPACE);
    assertShows(grid, Integer.parseInt(browser.part("scrubber").getDomProperty("value")));
    assertThat(traces).hasValueLessThan(15);
    browser.part("zoom").click();
    assertThat(browser.part("board").getSize().width).isGreaterThan(1600);
  }

  @Test
  void aGridTooLargeToDrawStillGetsItsAnswers() throws Exception {
    browser.solve(("5".repeat(300) + "\n").repeat(300));
    browser.awaitText("too-large", "too large to draw");
    assertThat(browser.text("part1")).isEqualTo("900000");
  }

  @Test
  void aThrottledOrLostCallIsExplainedAndCanBeRetried() throws Exception {
    refusedPath = "/solve";
    refusal = HANG_UP;
    browser.part("never").click();
    browser.awaitText("problem", "cannot be reached");
    refusedPath = "/trace";
    refusal = 429;
    browser.part("solve").click();
    browser.awaitText("trouble", "Too many requests");
    refusal = 0;
    browser.part("retry").click();
    assertShows(Examples.grid(Examples.NEVER), 0);
  }

  @Test
  void itFitsAPhoneAndHonoursItsSettings() throws Exception {
    var features =
        List.of(
            Map.of("name", "prefers-reduced-motion", "value", "reduce"),
            Map.of("name", "prefers-color-scheme", "value", "dark"));
    String light = browser.driver.findElement(By.tagName("body")).getCssValue("background-color");
    try (Browser phone = new Browser()) {
      phone.driver.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("features", features));
      phone.driver.executeCdpCommand(
          "Emulation.setDeviceMetricsOverride",
          Map.of("width", 360, "height", 700, "deviceScaleFactor", 2, "mobile", true));
      phone.open(gateway.url());
      phone.awaitText("count", "0 flashed");
      assertThat(phone.driver.executeScript("return document.documentElement.scrollWidth"))
          .isEqualTo(360L);
      assertThat(phone.part("speed").getDomProperty("value")).isEqualTo("1");
      assertThat(phone.driver.findElement(By.tagName("body")).getCssValue("background-color"))
          .isNotEqualTo(light);
    }
  }
}

package dumbo.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import dumbo.TestServer;
import dumbo.e2e.Browser.Screen;
import dumbo.engine.Naive;
import dumbo.engine.grid.Grid;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.interactions.Actions;

/** The board, the plot and their controls, on a desktop and on a phone. */
class PageViewerIT extends OnThePage {
  /** The example after step 2, from a program that leaves out the diagonals. */
  private static final String WITHOUT_DIAGONALS =
      Examples.lines(
          "7706465445 4978086933 7486878395 8364568379 8590708700 "
              + "6400956878 4500083943 9007005356 7099090876 7607084748");

  @Test
  void aFlashIsDrawnInGold() throws Exception {
    String gold =
        """
        const [red, , blue] = arguments[0].getContext("2d").getImageData(36, 49, 1, 1).data;
        return red > blue;
        """;
    assertThat(browser.script(gold, browser.part("board"))).isEqualTo(false);
    browser.part("jump").click();
    browser.awaitText("count", "100 flashed");
    assertThat(browser.script(gold, browser.part("board"))).isEqualTo(true);
  }

  @Test
  void aClickOnThePlotOrTheSliderGoesToThatStep() {
    browser.part("plot").click();
    assertThat(browser.text("step")).matches("After step 1(19|20|21)");
    browser.part("slider").click();
    assertThat(browser.text("step")).matches("After step 10[6-9]");
  }

  @Test
  void thePlotFollowsTheStepAndKeepsItsLabelsApart() throws Exception {
    openLink(EXAMPLE, "&steps=195&step=200");
    browser.awaitText("plot-steps", "step 80");
    browser.press(Keys.RIGHT);
    assertThat(browser.text("plot-from")).isEqualTo("step 81");
    List<Rectangle> labels =
        browser.part("plot").findElements(By.tagName("text")).stream()
            .map(label -> label.getRect())
            .toList();
    assertThat(labels).hasSize(2);
    assertThat(Math.abs(labels.get(0).y - labels.get(1).y)).isGreaterThan(labels.get(0).height);
  }

  @Test
  void playingWritesTheAddressAndCopyingMovesNothing() throws Exception {
    int plotTop = browser.part("plot").getRect().y;
    browser.part("copy").click();
    browser.awaitText("step-notice", "Copied");
    assertThat(browser.part("plot").getRect().y).isEqualTo(plotTop);

    browser.press(Keys.SPACE);
    Tool.await("the address", () -> !browser.driver.getCurrentUrl().endsWith("step=0"));
    assertThat(browser.text("play")).isEqualTo("Pause");
  }

  @Test
  void aLargeGridPlaysAcrossRangesAndDrawsOnlyWhatIsInView() throws Exception {
    Grid grid = Examples.random(new Random(3), 256, 256, 0, 9);
    openLink(grid, "&maxSteps=200&step=20");
    browser.awaitStep(grid, 20);
    browser.part("digits").click();
    assertThat(browser.part("extent").getRect().width).isGreaterThan(256 * 14);
    assertThat(Integer.parseInt(browser.part("board").getDomProperty("width"))).isLessThan(600);

    browser.press(Keys.RIGHT);
    browser.part("speed").sendKeys("30");
    browser.press(Keys.RIGHT);
    assertThat(browser.value("speed")).isEqualTo("30");
    browser.awaitStep(grid, 22);
    door.calls.clear();
    int reached = browser.playPast(80);
    assertThat(door.calls).hasSizeLessThan(reached / 8);
    browser.awaitStep(grid, reached);
  }

  @Test
  void aGridTooLargeForALinkGoesToAFarStepAndPlaysOn() throws Exception {
    Grid grid = Examples.random(new Random(3), 300, 300, 0, 9);
    browser.drop("grid", Examples.text(grid));
    browser.awaitText("answer2", "Never");
    browser.press("g1,000,000", Keys.ENTER);
    browser.awaitText("count", "so far");
    assertThat(browser.text("step")).isEqualTo("After step 1,000,000");
    Grid far = Examples.grid(browser.copyState());

    browser.press("++");
    int later = browser.playPast(1_000_020) - 1_000_000;
    assertThat(browser.copyState())
        .isEqualTo(Examples.text(Naive.frames(far, later).get(later).grid()));
  }

  @Test
  void showMeZoomsALargeGridAndScrollsToTheWrongCell() throws Exception {
    Grid grid = Examples.random(new Random(3), 90, 90, 0, 9);
    byte[] cells = Naive.frames(grid, 1).get(1).grid().energies();
    cells[cells.length - 1] ^= 1;
    Grid printed = new Grid(90, 90, cells);
    openLink(grid, "&maxSteps=200");
    browser.drop("check", "After step 1:\n" + Examples.text(printed));
    browser.awaitText("verdict", "row 90, column 90");
    browser.part("hide").click();
    browser.part("show-me").click();
    browser.awaitStep(grid, 1);
    assertThat(browser.text("comparison-title")).contains("rows 67 to 90 and columns 67 to 90");
    String atTheCorner =
        """
        const sea = arguments[0];
        return sea.scrollLeft > 0 && sea.scrollLeft + sea.clientWidth >= sea.scrollWidth - 1
          && sea.scrollTop + sea.clientHeight >= sea.scrollHeight - 1;
        """;
    assertThat(browser.script(atTheCorner, browser.part("sea"))).isEqualTo(true);
  }

  @Test
  void aThinGridOpensReadableAndScrollsAndZoomsAndIsDragged() throws Exception {
    openLink(Examples.random(new Random(3), 3, 200, 0, 9), "&maxSteps=200");
    browser.awaitText("count", "0 flashed");
    int height = browser.part("board").getRect().height;
    assertThat(height).isGreaterThan(3 * 20);
    String picture = "return arguments[0].toDataURL()";
    Object before = browser.script(picture, browser.part("board"));
    browser.pressWith(Keys.SHIFT, Keys.RIGHT);
    Tool.await("other cells", () -> !browser.script(picture, browser.part("board")).equals(before));
    Rectangle button = browser.part("zoom-in").getRect();
    browser.part("zoom-in").click();
    assertThat(browser.part("board").getRect().height).isGreaterThan(height);
    assertThat(browser.part("zoom-in").getRect()).isEqualTo(button);

    double left = Double.parseDouble(browser.part("sea").getDomProperty("scrollLeft"));
    new Actions(browser.driver).dragAndDropBy(browser.part("sea"), -80, 0).perform();
    assertThat(Double.parseDouble(browser.part("sea").getDomProperty("scrollLeft")))
        .isEqualTo(left + 80);
  }

  @Test
  void onAPhoneShowMeBringsBothStatesTheSumAndTheMistakeIntoView() throws Exception {
    browser.resize(Screen.PHONE);
    browser.drop("output", "After step 2:\n" + WITHOUT_DIAGONALS);
    browser.awaitText("verdict", "diagonals");
    browser.part("show-me").click();
    assertThat(browser.text("causes")).contains("diagonals");
    assertThat(List.of("sum", "causes", "found", "expected")).allMatch(browser::isInView);
  }

  @Test
  void onAPhoneAnUndecidedPart2LeavesTheGridsBoxInView() throws Exception {
    String solution =
        """
        {"part1":1683,"part2":null,"searched":{"steps":1234567,"stoppedBy":"time"},
        "rows":10,"columns":10,"steps":100,"notes":[]}
        """;
    door.answer("/solve", call -> TestServer.reply(call, 200, solution));
    browser.resize(Screen.PHONE);
    browser.paste(Examples.NEVER);
    browser.awaitAnswers(1683, "Undecided");
    browser.script("scrollTo(0, 0)");
    assertThat(browser.isInView("grid")).isTrue();
  }

  @Test
  void onAPhoneALinkOpensWithItsStepInViewAndTheCheckIsNear() throws Exception {
    var features =
        List.of(
            Map.of("name", "prefers-reduced-motion", "value", "reduce"),
            Map.of("name", "prefers-color-scheme", "value", "dark"));
    String light = browser.part("source").getCssValue("background-color");
    try {
      browser.devTools("Emulation.setEmulatedMedia", Map.of("features", features));
      browser.devTools(
          "Emulation.setDeviceMetricsOverride",
          Map.of("width", 320, "height", 568, "deviceScaleFactor", 2, "mobile", true));
      browser.open(door.url() + "#maxSteps=50&step=10&grid=" + String.join("-", EXAMPLE.lines()));
      browser.awaitText("count", "29 flashed");
      assertThat(browser.isInView("stage")).isTrue();
      assertThat(browser.script("return document.documentElement.scrollWidth")).isEqualTo(320L);
      assertThat(browser.text("answer2")).isEqualTo("Undecided");
      assertThat(
              browser.script(
                  "return arguments[0].getClientRects().length", browser.part("answer2")))
          .isEqualTo(1L);
      assertThat(browser.value("speed")).isEqualTo("1");
      assertThat(browser.part("source").getCssValue("background-color")).isNotEqualTo(light);
      String lowestButton =
          """
          const heights = [...document.querySelectorAll("button")].map((each) => each.offsetHeight);
          return Math.min(...heights.filter(Boolean));
          """;
      assertThat(browser.script(lowestButton)).isEqualTo(44L);
      browser.part("go-to-check").click();
      assertThat(browser.isInView("grid-request")).isTrue();
      browser.paste(Examples.SMALL);
      Tool.await("the check", () -> browser.focused().equals("part1"));
      assertThat(browser.isInView("claims")).isTrue();
      browser.part("part2").sendKeys("22");
      browser.part("check-button").click();
      browser.awaitText("verdict", "22 is wrong");
      assertThat(browser.isInView("verdict")).isTrue();
    } finally {
      browser.devTools("Emulation.setEmulatedMedia", Map.of("features", List.of()));
    }
  }
}

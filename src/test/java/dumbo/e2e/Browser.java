package dumbo.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import dumbo.engine.Naive;
import dumbo.engine.grid.Frame;
import dumbo.engine.grid.Grid;
import java.io.File;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.logging.Level;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.bidi.browsingcontext.BrowsingContext;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LoggingPreferences;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A headless browser from the PATH, with short ways to use the page. */
final class Browser implements AutoCloseable {
  /** The room that a page has, in CSS pixels. */
  enum Screen {
    DESKTOP(1320, 1050),
    LAPTOP(1366, 657),
    PHONE(375, 667);

    private final int width;
    private final int height;

    Screen(int width, int height) {
      this.width = width;
      this.height = height;
    }
  }

  final RemoteWebDriver driver;

  private Browser(RemoteWebDriver driver) {
    this.driver = driver;
  }

  static Browser chromium() throws Exception {
    ChromeOptions options = new ChromeOptions().setBinary(onPath("chromium"));
    options.addArguments(
        "--headless=new",
        "--window-size=1320,1200",
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-dev-shm-usage");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox"); // Chromium does not start as root without it.
    }
    LoggingPreferences logs = new LoggingPreferences();
    logs.enable("browser", Level.SEVERE);
    options.setCapability("goog:loggingPrefs", logs);
    var service = new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver"));
    Browser browser = new Browser(new ChromeDriver(service.build(), options));
    browser.devTools(
        "Browser.grantPermissions",
        Map.of("permissions", List.of("clipboardReadWrite", "clipboardSanitizedWrite")));
    return browser;
  }

  static Browser firefox() throws Exception {
    FirefoxOptions options =
        new FirefoxOptions()
            .setBinary(onPath("firefox-esr").toPath())
            .addArguments("--headless", "--width=1320", "--height=1200")
            .addPreference("dom.events.testing.asyncClipboard", true)
            .addPreference("network.dns.disabled", true)
            .enableBiDi();
    var service = new GeckoDriverService.Builder().usingDriverExecutable(onPath("geckodriver"));
    return new Browser(new FirefoxDriver(service.build(), options));
  }

  private static File onPath(String program) throws Exception {
    return new File(Tool.run("sh", "-c", "command -v " + program).strip());
  }

  /** In Chromium only. */
  void devTools(String command, Map<String, Object> parameters) {
    ((ChromeDriver) driver).executeCdpCommand(command, parameters);
  }

  /** Gives the page this much room. A window itself cannot be made as narrow as a phone. */
  void resize(Screen screen) throws Exception {
    int width = screen.width;
    int height = screen.height;
    if (driver instanceof ChromeDriver) {
      devTools(
          "Emulation.setDeviceMetricsOverride",
          Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    } else {
      new BrowsingContext(driver, driver.getWindowHandle()).setViewport(width, height);
    }
    String size = width + "x" + height;
    Tool.await(size, () -> size.equals(script("return `${innerWidth}x${innerHeight}`")));
  }

  void open(String url) {
    driver.get("about:blank");
    driver.get(url);
  }

  WebElement part(String id) {
    return driver.findElement(By.id(id));
  }

  String text(String id) {
    return part(id).getText();
  }

  String value(String id) {
    return part(id).getDomProperty("value");
  }

  String focused() {
    return driver.switchTo().activeElement().getDomProperty("id");
  }

  /** Whether all of a part is shown, with no scrolling. */
  boolean isInView(String id) {
    String script =
        """
        const { top, bottom } = arguments[0].getBoundingClientRect();
        return bottom > top && Math.round(top) >= 0 && Math.round(bottom) <= innerHeight;
        """;
    return (Boolean) script(script, part(id));
  }

  Object script(String script, Object... arguments) {
    return driver.executeScript(script, arguments);
  }

  void awaitText(String id, String wanted) throws Exception {
    Tool.await("'" + wanted + "' in #" + id, () -> text(id).contains(wanted));
  }

  /** Waits for these answers to be shown as current. */
  void awaitAnswers(Object part1, Object part2) throws Exception {
    Tool.await(
        part1 + " and " + part2,
        () ->
            text("answer1").equals("" + part1)
                && text("answer2").equals("" + part2)
                && text("standing").startsWith("For "));
  }

  /** Waits for a step, and compares its counts and its copied state with the naive simulator's. */
  void awaitStep(Grid grid, int step) throws Exception {
    Frame frame = Naive.frames(grid, step).get(step);
    awaitText(
        "count",
        String.format(Locale.US, "%,d flashed, %,d so far", frame.flashes(), frame.totalFlashes()));
    assertThat(text("step"))
        .isEqualTo(
            step == 0 ? "Before any steps" : String.format(Locale.US, "After step %,d", step));
    assertThat(copyState()).isEqualTo(Examples.text(frame.grid()));
  }

  String copyState() throws Exception {
    script("return navigator.clipboard.writeText('-')");
    press("c");
    Tool.await("the copy", () -> !clipboard().equals("-"));
    return clipboard();
  }

  /** Plays until this step at least, pauses, and returns the step reached. */
  int playPast(int step) throws Exception {
    press(Keys.SPACE);
    Tool.await("step " + step, () -> Integer.parseInt(value("slider")) >= step);
    press(Keys.SPACE);
    assertThat(text("play")).isEqualTo("Play");
    return Integer.parseInt(value("slider"));
  }

  void press(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
  }

  void pressWith(Keys modifier, CharSequence key) {
    new Actions(driver).keyDown(modifier).sendKeys(key).keyUp(modifier).perform();
  }

  void paste(String text) {
    script("return navigator.clipboard.writeText(arguments[0])", text);
    pressWith(Keys.CONTROL, "v");
  }

  /** Pastes over all that a field holds. */
  void pasteOver(String id, String text) {
    part(id).click();
    pressWith(Keys.CONTROL, "a");
    paste(text);
  }

  /** Drops one file for each of these contents, all at once. */
  void drop(String id, String... contents) {
    script(
        """
        const dataTransfer = new DataTransfer();
        for (const content of arguments[1]) dataTransfer.items.add(new File([content], "dropped"));
        arguments[0].dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        """,
        part(id),
        List.of(contents));
  }

  String clipboard() {
    return (String) script("return navigator.clipboard.readText()");
  }

  /** Firefox's driver does not give out the console's log. */
  boolean givesItsLog() {
    return driver instanceof ChromeDriver;
  }

  /** Script errors, policy violations and failed requests since the last call. In Chromium only. */
  List<String> errors() {
    return driver.manage().logs().get("browser").getAll().stream()
        .map(LogEntry::getMessage)
        .toList();
  }

  @Override
  public void close() {
    driver.quit();
  }
}

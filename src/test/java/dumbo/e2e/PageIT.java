package dumbo.e2e;

import static dumbo.Examples.LARGE;
import static dumbo.Examples.NEVER;
import static dumbo.Examples.SMALL;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import dumbo.engine.Naive;
import dumbo.engine.grid.Frame;
import dumbo.engine.grid.Grid;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** The page's main path: getting a grid in, its answers, checking, its steps and its address. */
class PageIT extends OnThePage {
  @Test
  void itArrivesInOneRequestAndOpensPausedOnTheExample() throws Exception {
    browser.awaitAnswers(1656, 195);
    assertThat(browser.text("play")).isEqualTo("Play");
    assertThat(browser.value("speed")).isEqualTo("2");
    assertThat(door.calls)
        .containsExactly("/octopus", "/octopus/solve?", "/octopus/trace?from=0&to=511");
    assertThat(browser.part("api").getDomProperty("href")).isEqualTo(door.url() + "/openapi.json");
  }

  @Test
  void anEditOrAnUndoPutsEverythingOutOfDateUntilItIsSolved() throws Exception {
    browser.part("grid").click();
    browser.pressWith(Keys.CONTROL, Keys.HOME);
    browser.pressWith(Keys.SHIFT, Keys.RIGHT);
    browser.press("9");
    assertThat(browser.text("standing")).contains("Out of date");
    assertThat(browser.text("viewer")).contains("Out of date");
    assertThat(browser.part("answer1").getCssValue("text-decoration")).contains("line-through");

    browser.pressWith(Keys.CONTROL, Keys.ENTER);
    browser.awaitAnswers(1655, 153);
    assertThat(browser.text("viewer")).doesNotContain("Out of date");
    browser.pressWith(Keys.CONTROL, "z");
    assertThat(browser.value("grid")).isEqualTo(LARGE.strip());
    assertThat(browser.text("standing")).contains("Out of date");
  }

  @Test
  void aPasteIntoTheGridsBoxReplacesItOrGoesToTheCursorByItsNumberOfLines() throws Exception {
    browser.part("grid").click();
    browser.paste("19\n");
    assertThat(browser.value("grid")).isEqualTo("19\n");
    assertThat(browser.part("grid-undo").isDisplayed()).isFalse();
    browser.pressWith(Keys.CONTROL, Keys.END);
    browser.paste("91\n11");
    assertThat(browser.value("grid")).isEqualTo("19\n91\n11");

    browser.paste(SMALL);
    browser.awaitAnswers(259, 6);
    browser.press(Keys.TAB, Keys.ENTER); // Undo is the next thing after the box.
    browser.awaitText("standing", "3 × 2");
    assertThat(browser.focused()).isEqualTo("solve");
  }

  @Test
  void aPasteOverASelectionReplacesOnlyThat() {
    browser.pasteOver("grid", SMALL);
    browser.pressWith(Keys.CONTROL, Keys.HOME);
    browser.pressWith(Keys.SHIFT, Keys.END);
    browser.paste("1\n2\n3");
    assertThat(browser.value("grid")).isEqualTo(SMALL.replaceFirst("11111", "1\n2\n3"));
    browser.part("grid-undo").click();
    assertThat(browser.value("grid")).isEqualTo(SMALL);
  }

  @Test
  void aPasteIntoTheOutputsBoxReplacesItWhateverIsSelected() throws Exception {
    browser.part("output").sendKeys("1317", Keys.ENTER);
    browser.pressWith(Keys.SHIFT, Keys.LEFT);
    browser.paste("1656");
    browser.awaitText("headline", "Right");
    assertThat(browser.value("output")).isEqualTo("1656");
    browser.part("output-undo").click();
    browser.awaitText("verdict", "1317 is wrong");
  }

  @Test
  void aPasteInNeitherBoxIsTheGridUntilACheckHasBegun() throws Exception {
    browser.paste(SMALL);
    browser.awaitAnswers(259, 6);
    browser.part("part1").sendKeys("259");
    browser.part("sea").click();
    browser.paste(NEVER);
    assertThat(List.of(browser.value("grid"), browser.value("output")))
        .containsExactly(SMALL, NEVER);
  }

  @Test
  void aPasteAFileAndASampleAreEachUndoneWhole(@TempDir Path folder) throws Exception {
    browser.paste(NEVER);
    browser.awaitAnswers(1683, "Never");
    browser.part("grid").sendKeys("12");
    Path file = Files.writeString(folder.resolve("a"), SMALL.replace("\n", "\r\n"), UTF_16);
    browser.part("grid-file").sendKeys(file.toString());
    browser.awaitAnswers(259, 6);
    browser.part("random").click();
    browser.part("grid").click();
    for (String earlier : List.of(SMALL, NEVER + "12", NEVER, LARGE.strip())) {
      browser.pressWith(Keys.CONTROL, "z");
      assertThat(browser.value("grid")).isEqualTo(earlier);
    }
  }

  @Test
  void undoAfterClearRestoresTheTypedAnswersAndTheOutput() {
    browser.part("part1").sendKeys("1317", Keys.TAB, "194", Keys.TAB, "Done.");
    browser.part("clear").click();
    assertThat(claims()).containsExactly("", "", "");
    browser.pressWith(Keys.CONTROL, "z");
    assertThat(claims()).containsExactly("1317", "194", "Done.");
  }

  @Test
  void aDroppedFileIsTheOutputOnTheCheckPanelAndElsewhereTheGrid() throws Exception {
    browser.drop("check-title", SMALL);
    browser.awaitText("headline", "Cannot tell");
    browser.part("hide").click();
    browser.drop("sea", NEVER);
    browser.awaitAnswers(1683, "Never");
    assertThat(browser.value("output")).isEqualTo(SMALL);
  }

  @Test
  void aFileDroppedOnTheOutputsBoxGoesThereWhileTheGridIsRefused() throws Exception {
    browser.paste("123\n4x6\n789");
    browser.awaitText("problem", "found 'x'");
    browser.drop("output", "Part 1: 1317");
    Tool.await("the output", () -> browser.value("output").equals("Part 1: 1317"));
    browser.awaitText("check-standing", "Not checked");
    browser.drop("output", "Part 1: 1656");
    browser.awaitText("output-replaced", "replaced");
    browser.part("output-undo").click();
    assertThat(List.of(browser.value("grid"), browser.value("output")))
        .containsExactly("123\n4x6\n789", "Part 1: 1317");
  }

  @Test
  void aRowWidthEndsWithItsGridAndComesBackWithIt() throws Exception {
    browser.paste("1234567890".repeat(4));
    browser.awaitText("problem", "row width");
    browser.part("columns").sendKeys("10", Keys.ENTER);
    browser.awaitText("standing", "4 × 10");
    browser.pasteOver("grid", NEVER.substring(NEVER.indexOf('\n')));
    browser.awaitText("problem", "9 rows of 10");
    assertThat(browser.value("columns")).isEmpty();
    browser.part("grid-undo").click();
    browser.awaitText("standing", "4 × 10");
  }

  @Test
  void aSlipInCopyingIsSolvedOnlyIfConfirmedAndTheNextIsRefusedAgain() throws Exception {
    Grid nineRows = new Grid(9, 10, Arrays.copyOf(EXAMPLE.energies(), 90));
    browser.paste(Examples.text(nineRows));
    browser.awaitText("problem", "9 rows of 10");
    assertThat(browser.text("problem")).contains("1 row").doesNotContain("columns");
    assertThat(browser.part("columns").isDisplayed()).isFalse();
    browser.part("confirm").click();
    browser.awaitText("standing", "9 × 10");
    browser.press(Keys.RIGHT, Keys.RIGHT);
    browser.awaitStep(nineRows, 2);
    browser.driver.navigate().refresh();
    browser.awaitStep(nineRows, 2);
    browser.part("link").click();
    browser.awaitText("step-notice", "Copied the link");
    browser.open(browser.clipboard());
    browser.awaitStep(nineRows, 2);

    browser.drop("grid", NEVER.substring(NEVER.indexOf('\n')));
    browser.awaitText("problem", "9 rows of 10");
    browser.part("confirm").click();
    browser.awaitText("standing", "9 × 10");
    browser.paste(SMALL);
    browser.awaitAnswers(259, 6);

    browser.paste(NEVER + NEVER);
    browser.awaitText("problem", "20 rows of 10");
    browser.part("grid").sendKeys("1");
    assertThat(browser.part("confirm").isDisplayed()).isFalse();
  }

  @Test
  void aWrongAnswerIsGivenItsMistakeAndAVerdictGoesOutOfDate() throws Exception {
    browser.part("part1").sendKeys("1,317", Keys.ENTER);
    browser.awaitText("verdict", "Part 1: 1317 is wrong. It is too low.");
    assertThat(browser.text("verdict")).contains("diagonal").doesNotContain("no-diag", "Show me");

    browser.pressWith(Keys.CONTROL, "a");
    browser.press("1656", Keys.TAB, "195");
    assertThat(browser.text("check-standing")).contains("Out of date");
    browser.awaitAnswers("Hidden", "Hidden");
    browser.press(Keys.ENTER);
    browser.awaitText("headline", "Right");
    assertThat(browser.focused()).isEqualTo("part2");

    browser.drop("output", "Part 1: 1317");
    browser.awaitText("differs", "1317");
    assertThat(browser.text("verdict")).startsWith(browser.text("differs"));
    browser.part("use-printed").click();
    browser.awaitText("verdict", "1317 is wrong");
    assertThat(browser.value("part1") + "," + browser.value("part2")).isEqualTo(",195");
  }

  @Test
  void showMeComparesTheFirstWrongStateAndACorrectedOutputReplacesIt() throws Exception {
    StringBuilder right = new StringBuilder();
    for (Frame frame : Naive.frames(EXAMPLE, 4)) {
      right.append("After step " + frame.step() + ":\n" + Examples.text(frame.grid()) + "\n");
    }
    String wrong = right.toString().replace("8500800575", "8500800875");
    browser.paste(wrong);
    browser.awaitText("problem", "several grids");
    browser.part("as-output").click();
    browser.awaitText("verdict", "After step 3");
    assertThat(ringedCell()).isEmpty();
    browser.part("hide").click();

    browser.part("show-me").sendKeys(Keys.SPACE);
    browser.awaitStep(EXAMPLE, 3);
    assertThat(cells("#found .differs")).containsExactly("2,8: 8");
    assertThat(cells("#expected .first")).containsExactly("2,8: 5");
    assertThat(cells("#expected .feeds")).containsExactly("1,7: 0", "2,7: 0", "3,7: 0", "3,8: 0");
    assertThat(browser.text("sum")).contains("was 0", "makes 5. You have 8.");
    assertThat(browser.text("wrong-cell")).contains("row 2, column 8 should be 5");
    assertThat(ringedCell()).isEqualTo("2,8");
    browser.press(Keys.RIGHT);
    assertThat(ringedCell() + browser.text("wrong-cell")).isEmpty();

    browser.paste(right.toString());
    browser.awaitText("headline", "Right");
    assertThat(browser.value("grid")).isEqualTo(LARGE.strip());
    assertThat(browser.part("comparison").isDisplayed()).isFalse();
    browser.part("output").click();
    browser.paste(wrong);
    assertThat(browser.value("output")).isEqualTo(wrong);
    browser.part("clear").click();
    browser.part("check-button").click();
    browser.awaitText("check-standing", "Type an answer");
  }

  @Test
  void hiddenAnswersStayHiddenThroughAReloadAndInALink() throws Exception {
    browser.press("j", Keys.TAB, Keys.SPACE);
    browser.part("part2").sendKeys("194", Keys.ENTER);
    browser.awaitText("verdict", "too low");
    browser.driver.navigate().refresh();
    browser.awaitText("verdict", "too low");
    browser.part("sea").sendKeys("j", Keys.END);
    browser.awaitText("count", "hidden");
    assertThat(browser.text("step")).isEqualTo("After step 100");
    assertThat(browser.driver.findElement(By.tagName("main")).getText())
        .doesNotContain("1656", "1,656", "195", "215", "big flash", "Flashes in each step");

    browser.part("link").click();
    browser.awaitText("step-notice", "Copied the link");
    browser.open(browser.clipboard());
    browser.awaitAnswers("Hidden", "Hidden");
    browser.part("hide").click();
    browser.awaitAnswers(1656, 195);
  }

  @Test
  void theKeyboardAloneStepsJumpsAndPlaysOnFromAnyStep() throws Exception {
    browser.press(Keys.RIGHT, Keys.RIGHT, Keys.RIGHT, Keys.LEFT);
    browser.awaitStep(EXAMPLE, 2);
    browser.press("j");
    browser.awaitStep(EXAMPLE, 195);
    browser.press("g", Keys.ESCAPE, Keys.LEFT);
    browser.awaitStep(EXAMPLE, 194);
    browser.press("g", "1.020", Keys.ENTER);
    browser.awaitStep(EXAMPLE, 1020);
    assertThat(browser.part("slider").getDomProperty("min")).isEqualTo("920");
    browser.press("++");
    browser.awaitStep(EXAMPLE, browser.playPast(1030));
    browser.press(Keys.HOME);
    browser.awaitStep(EXAMPLE, 0);
  }

  @Test
  void spacePlaysAfterAClickButPressesAButtonThatWasReachedByKeyboard() throws Exception {
    browser.part("random").click();
    String rows = browser.value("grid");
    assertThat(rows).matches("(\\d{10}\n){9}\\d{10}").isNotEqualTo(LARGE.strip());
    browser.awaitStep(Examples.grid(rows), browser.playPast(1));
    assertThat(browser.value("grid")).isEqualTo(rows);

    browser.pressWith(Keys.SHIFT, Keys.TAB);
    browser.press(Keys.SPACE);
    browser.awaitAnswers(1683, "Never");
    assertThat(browser.text("play")).isEqualTo("Play");
  }

  @Test
  void aLinkAReloadAndBackEachReopenWhatWasShown() throws Exception {
    Grid never = Examples.grid(NEVER);
    browser.press("j");
    browser.part("never").click();
    browser.awaitText("answer2-words", "from step 125 on, the grid repeats every 84 steps");
    browser.part("jump").click();
    browser.driver.navigate().refresh();
    browser.awaitStep(never, 125);

    browser.part("link").click();
    browser.awaitText("step-notice", "Copied the link");
    String link = browser.clipboard();
    browser.driver.navigate().back();
    browser.awaitStep(EXAMPLE, 195);
    browser.awaitAnswers(1656, 195);

    browser.open(link);
    browser.awaitStep(never, 125);
  }

  @Test
  void backReturnsToTextThatWasNeverSolved() throws Exception {
    browser.part("grid").click();
    browser.pressWith(Keys.CONTROL, "a");
    browser.press("12", Keys.ENTER, "34");
    browser.part("never").click();
    browser.awaitAnswers(1683, "Never");
    browser.driver.navigate().back();
    browser.awaitText("standing", "2 × 2");
    assertThat(browser.value("grid")).isEqualTo("12\n34");
    browser.driver.navigate().back();
    browser.awaitAnswers(1656, 195);
  }

  @Test
  void aReloadKeepsWhatWasJustTypedAndAGridTooLargeForALink() throws Exception {
    browser.part("grid").sendKeys("xyz");
    browser.driver.navigate().refresh();
    browser.awaitText("problem", "Line 10");
    assertThat(browser.value("grid")).isEqualTo(LARGE.strip() + "xyz");

    String large = ("5".repeat(300) + "\n").repeat(300);
    browser.pasteOver("grid", large);
    browser.awaitAnswers(900000, 5);
    Tool.await("the address", () -> browser.driver.getCurrentUrl().contains("omitted"));
    browser.driver.navigate().refresh();
    browser.awaitAnswers(900000, 5);
    assertThat(browser.value("grid")).isEqualTo(large);

    // After a reload that could not reach the server, the address is opened afresh like this.
    // The way does not lead over about:blank, where Firefox now and then loses the tab's storage.
    String address = browser.driver.getCurrentUrl();
    browser.driver.get(door.outagePage());
    browser.driver.get(address);
    browser.awaitAnswers(900000, 5);

    browser.open(address.replace("sum=", "sum=other"));
    browser.awaitText("grid-notice", "too large for this link");
    assertThat(browser.text("standing")).isEqualTo("Not solved yet.");
  }

  private List<String> claims() {
    return List.of(browser.value("part1"), browser.value("part2"), browser.value("output"));
  }

  /** The row's number, the column's number and the text of each table cell that is selected. */
  private List<String> cells(String selector) {
    String script =
        """
        return [...document.querySelectorAll(arguments[0])].map((cell) => {
          const column = cell.closest("table").rows[0].cells[cell.cellIndex];
          return `${cell.parentNode.cells[0].innerText},${column.innerText}: ${cell.innerText}`;
        });
        """;
    return ((List<?>) browser.script(script, selector)).stream().map(String::valueOf).toList();
  }

  /** The row and column, on a board of 10 by 10, in the middle of the red pixels; if any. */
  private String ringedCell() {
    String script =
        """
        const { width, height } = arguments[0];
        const { data } = arguments[0].getContext("2d").getImageData(0, 0, width, height);
        const red = [...Array(width * height).keys()]
          .filter((i) => data[4 * i] > 250 && data[4 * i + 1] < 70 && data[4 * i + 3] > 250);
        // The grid begins after 28 pixels of numbers, and ends 12 pixels before the edge.
        const cell = (pixel) =>
          Math.ceil((red.reduce((sum, i) => sum + pixel(i), 0) / red.length - 28) / ((height - 40) / 10));
        return red.length ? `${cell((i) => i / width)},${cell((i) => i % width)}` : "";
        """;
    return (String) browser.script(script, browser.part("board"));
  }
}

package dumbo.e2e;

import static dumbo.Examples.LARGE;
import static dumbo.Examples.NEVER;
import static dumbo.Examples.SMALL;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import dumbo.engine.Frame;
import dumbo.engine.Grid;
import dumbo.engine.Naive;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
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
  void aPasteGoesToTheCursorAndCanBeUndoneOrKeptAlone() throws Exception {
    browser.part("grid").click();
    browser.pressWith(Keys.CONTROL, Keys.END);
    browser.paste("\n" + NEVER);
    assertThat(browser.value("grid")).isEqualTo(LARGE + NEVER);
    assertThat(browser.text("standing")).contains("Out of date");
    browser.pressWith(Keys.CONTROL, "z");
    browser.awaitAnswers(1656, 195);

    browser.paste(SMALL);
    browser.part("keep-pasted").click();
    browser.awaitAnswers(259, 6);
  }

  @Test
  void rowsPastedWithNoCursorReplaceTheGridAndCanBeUndone() throws Exception {
    browser.paste("some words");
    assertThat(browser.value("grid")).isEqualTo(LARGE.strip());
    browser.paste(SMALL);
    browser.awaitAnswers(259, 6);
    browser.pressWith(Keys.CONTROL, "z");
    assertThat(browser.value("grid")).isEqualTo(LARGE.strip());
  }

  @Test
  void aFileMayBePickedOrDropped(@TempDir Path folder) throws Exception {
    Path file = Files.writeString(folder.resolve("a"), SMALL.replace("\n", "\r\n"), UTF_16);
    browser.part("grid-file").sendKeys(file.toString());
    browser.awaitAnswers(259, 6);
    assertThat(browser.value("grid")).isEqualTo(SMALL);
    browser.drop("sea", NEVER);
    browser.awaitText("answer2", "Never");
  }

  @Test
  void aWrongAnswerIsGivenItsMistakeAndAVerdictGoesOutOfDate() throws Exception {
    browser.part("part1").sendKeys("1,317", Keys.ENTER);
    browser.awaitText("verdict", "Part 1: 1317 is wrong");
    assertThat(browser.text("verdict")).contains("diagonals").doesNotContain("no-diag", "Show me");

    browser.pressWith(Keys.CONTROL, "a");
    browser.press("1656", Keys.TAB, "195");
    assertThat(browser.text("check-standing")).contains("Out of date");
    browser.awaitAnswers(1656, 195);
    browser.press(Keys.ENTER);
    browser.awaitText("headline", "Right");
    assertThat(browser.focused()).isEqualTo("part2");

    browser.drop("output", "Segmentation fault");
    Tool.await("a word on the output", () -> browser.text("findings").lines().count() == 3);
  }

  @Test
  void showMeGoesToTheFirstWrongStateAndRingsItsCell() throws Exception {
    StringBuilder output = new StringBuilder();
    for (Frame frame : Naive.frames(EXAMPLE, 4)) {
      output.append("After step " + frame.step() + ":\n" + Examples.text(frame.grid()) + "\n");
    }
    browser.pasteOver("output", output.toString().replace("8500800575", "8500800875"));
    browser.awaitText("verdict", "After step 3");
    assertThat(ringedCell()).isEmpty();

    browser.part("show-me").click();
    browser.awaitStep(EXAMPLE, 3);
    assertThat(browser.text("wrong-cell"))
        .isEqualTo("After step 3, row 2, column 8 should be 5, but your output has 8.");
    assertThat(ringedCell()).isEqualTo("2,8");
    browser.press(Keys.RIGHT);
    assertThat(ringedCell()).isEmpty();
  }

  @Test
  void theKeyboardAloneStepsJumpsAndPlaysOnFromAnyStep() throws Exception {
    browser.press(Keys.RIGHT, Keys.RIGHT, Keys.RIGHT, Keys.LEFT);
    browser.awaitStep(EXAMPLE, 2);
    browser.press("j");
    browser.awaitStep(EXAMPLE, 195);
    browser.press("g", "1.020", Keys.ENTER);
    browser.awaitStep(EXAMPLE, 1020);
    browser.press("++");
    browser.awaitStep(EXAMPLE, browser.playPast(1030));
    browser.press(Keys.HOME);
    browser.awaitStep(EXAMPLE, 0);
  }

  @Test
  void spacePlaysInsteadOfPressingTheLastButtonAgain() throws Exception {
    browser.part("random").click();
    String rows = browser.value("grid");
    assertThat(rows).matches("(\\d{10}\n){9}\\d{10}").isNotEqualTo(LARGE.strip());
    browser.awaitStep(Examples.grid(rows), browser.playPast(1));
    assertThat(browser.value("grid")).isEqualTo(rows);

    browser.press(Keys.ENTER);
    assertThat(browser.value("grid")).isNotEqualTo(rows);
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
    browser.driver.navigate().refresh();
    browser.awaitAnswers(900000, 5);
    assertThat(browser.value("grid")).isEqualTo(large);

    browser.open(browser.driver.getCurrentUrl());
    browser.awaitText("grid-notice", "too large for this link");
    assertThat(browser.text("standing")).isEqualTo("Not solved yet.");
  }

  /** The row and column, on a board of 10 by 10, in the middle of the red pixels; if any. */
  private String ringedCell() {
    String script =
        """
        const { width, height } = arguments[0];
        const { data } = arguments[0].getContext("2d").getImageData(0, 0, width, height);
        const red = [...Array(width * height).keys()]
          .filter((i) => data[4 * i] > 250 && data[4 * i + 1] < 70 && data[4 * i + 3] > 250);
        const cell = (share) => Math.ceil((10 * red.reduce((sum, i) => sum + share(i), 0)) / red.length);
        return red.length ? `${cell((i) => i / width / height)},${cell((i) => (i % width) / width)}` : "";
        """;
    return (String) browser.script(script, browser.part("board"));
  }
}

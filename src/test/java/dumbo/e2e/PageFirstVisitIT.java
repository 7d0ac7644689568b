package dumbo.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import dumbo.e2e.Browser.Screen;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.Keys;

/** Someone with a grid and a rejected answer, who does only what the page says. */
class PageFirstVisitIT extends OnThePage {
  /** A grid from the command {@code generate}. Its answers are 1667 and 202. */
  private static final String GRID =
      Examples.lines(
          "8452342257 4638264371 5826432465 2411357317 5442268215 "
              + "5658531252 7331172658 2787737885 5162235585 3617648221");

  /** Part 1 of that grid, from a program that leaves out the diagonals. */
  private static final String REJECTED = "1315";

  @ParameterizedTest
  @EnumSource(names = {"LAPTOP", "PHONE"})
  void theButtonAtTheTopAsksForTheGridAndThenForTheAnswer(Screen screen) throws Exception {
    arriveOn(screen);
    assertThat(browser.text("grid-title")).contains("example");
    assertInView("grid-hint", "Press “Check your program” first");

    browser.part("go-to-check").click();
    assertAsksForTheGrid();
    browser.paste(GRID);
    Tool.await("the check", () -> browser.focused().equals("part1"));
    assertInView("claims", "this 10 × 10 grid");
    assertThat(browser.text("source")).startsWith("Your grid").doesNotContain("hidden");

    browser.press(REJECTED, Keys.ENTER);
    assertLearnsTheMistakeAndNoAnswer();

    // With a grid of one's own, the button leads straight to the check.
    browser.part("go-to-check").click();
    assertInView("verdict", "too low");
  }

  @ParameterizedTest
  @EnumSource(names = {"LAPTOP", "PHONE"})
  void aVerdictAgainstTheExampleSaysSoAndLeadsToTheGrid(Screen screen) throws Exception {
    arriveOn(screen);
    browser.part("part1").sendKeys(REJECTED, Keys.ENTER);
    browser.awaitText("headline", "for the puzzle's example");
    assertInView("sample-warning", "The grid is the puzzle's example. If your program ran on");

    browser.part("enter-grid").click();
    assertAsksForTheGrid();
    browser.paste(GRID);
    assertLearnsTheMistakeAndNoAnswer();
  }

  @Test
  void aGridThatIsPastedAfterAFirstCheckKeepsItsAnswersHidden() throws Exception {
    arriveOn(Screen.LAPTOP);
    browser.part("part1").sendKeys(REJECTED, Keys.ENTER);
    browser.awaitText("headline", "for the puzzle's example");
    browser.pasteOver("grid", GRID);
    browser.awaitText("standing", "10 × 10");
    browser.part("go-to-check").click();
    assertLearnsTheMistakeAndNoAnswer();
  }

  @Test
  void aGridThatWasTypedBeforeTheCheckKeepsItsAnswersHidden() throws Exception {
    arriveOn(Screen.LAPTOP);
    browser.part("grid").click();
    browser.pressWith(Keys.CONTROL, "a");
    browser.press(GRID.replace("\n", Keys.ENTER.toString()));
    browser.part("go-to-check").click();
    browser.awaitText("answer1", "Hidden");
    browser.press(REJECTED, Keys.ENTER);
    assertLearnsTheMistakeAndNoAnswer();
  }

  @Test
  void answersThatWereShownAgainStayShownThroughLaterChecksAndAReload() throws Exception {
    browser.paste(GRID);
    browser.part("part1").sendKeys(REJECTED, Keys.ENTER);
    browser.awaitAnswers("Hidden", "Hidden");
    browser.part("hide").click();
    browser.part("go-to-check").click();
    browser.part("part2").sendKeys("202", Keys.ENTER);
    browser.awaitText("verdict", "202 is right");
    browser.awaitAnswers(1667, 202);
    browser.driver.navigate().refresh();
    browser.awaitAnswers(1667, 202);
  }

  @Test
  void aRandomGridIsStillASampleAfterAnotherAndAfterBackAndAReload() throws Exception {
    browser.part("random").click();
    String first = browser.value("grid");
    browser.part("random").click();
    assertThat(browser.part("grid-replaced").isDisplayed()).isFalse();
    browser.driver.navigate().back();
    Tool.await("the first grid", () -> browser.value("grid").equals(first));
    browser.driver.navigate().refresh();
    browser.part("part1").sendKeys(REJECTED, Keys.ENTER);
    browser.awaitText("headline", "for a sample grid");
    assertThat(browser.text("sample-warning")).contains("The grid is a sample grid.");
  }

  @ParameterizedTest
  @EnumSource(names = {"LAPTOP", "PHONE"})
  void aRandomGridThatWasTriedFirstIsNotTakenForTheirOwn(Screen screen) throws Exception {
    arriveOn(screen);
    browser.part("random").click();
    browser.awaitText("standing", "For a sample grid");
    assertThat(browser.text("sample-warning")).contains("The grid is a sample grid.");

    browser.part("go-to-check").click();
    assertAsksForTheGrid();

    // The random grid's answers may happen to be the visitor's.
    browser.script("document.seen = ''");
    browser.paste(GRID);
    Tool.await("the check", () -> browser.focused().equals("part1"));
    browser.press(REJECTED, Keys.ENTER);
    assertLearnsTheMistakeAndNoAnswer();
  }

  @ParameterizedTest
  @EnumSource(names = {"LAPTOP", "PHONE"})
  void aDamagedGridIsRefusedInViewAndItsCorrectionMayLandOnTheCheckPanel(Screen screen)
      throws Exception {
    arriveOn(screen);
    browser.part("part1").sendKeys(REJECTED);
    browser.part("enter-grid").click();
    browser.paste(GRID.replace("3617648221\n", ""));
    browser.awaitText("problem", "No answer");
    assertInView("problem", "9 rows of 10");

    browser.drop("check-title", GRID);
    assertLearnsTheMistakeAndNoAnswer();
    assertThat(browser.value("output")).isEmpty();
  }

  /** Sets the screen, and from then on keeps every text that the page shows, however briefly. */
  private void arriveOn(Screen screen) throws Exception {
    browser.resize(screen);
    browser.script(
        """
        const { body } = document;
        new MutationObserver(() => (document.seen = `${document.seen} ${body.innerText}`))
          .observe(body, { subtree: true, childList: true, attributes: true });
        """);
  }

  private void assertAsksForTheGrid() {
    assertInView("grid-request", "The answers are now hidden. Paste your own grid");
    assertThat(browser.focused()).isEqualTo("grid");
    assertThat(browser.isInView("grid")).isTrue();
    assertThat(browser.part("grid").getDomProperty("selectionStart")).isEqualTo("0");
    assertThat(browser.part("grid").getDomProperty("selectionEnd"))
        .isEqualTo("" + browser.value("grid").length());
  }

  private void assertLearnsTheMistakeAndNoAnswer() throws Exception {
    browser.awaitText("verdict", "diagonals");
    assertInView("verdict", "Part 1: 1315 is wrong. It is too low.");
    assertThat(browser.text("check")).doesNotContain("example");
    assertThat((String) browser.script("return document.seen"))
        .contains("too low")
        .doesNotContainPattern("\\b(1,?667|202)\\b");
  }

  private void assertInView(String id, String words) {
    assertThat(browser.text(id)).contains(words);
    assertThat(browser.isInView(id)).as("#%s is in view", id).isTrue();
  }
}

package dumbo.e2e;

import static dumbo.Examples.LARGE;
import static dumbo.Examples.NEVER;
import static dumbo.Examples.SMALL;
import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import dumbo.TestServer;
import dumbo.e2e.Browser.Screen;
import dumbo.http.Request;
import java.util.Collections;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** The page when the server is slow or refuses, and when the input is at fault. */
class PageFaultsIT extends OnThePage {
  @Test
  void aSlowRequestSaysSoAndCanBeReplaced() throws Exception {
    Runnable release = door.hold("/solve");
    browser.part("never").click();
    door.awaitHeld();
    assertThat(browser.text("standing")).contains("Solving", "out of date");
    browser.pasteOver("grid", SMALL);
    browser.awaitAnswers(259, 6);
    release.run();
    browser.part("jump").click();
    browser.awaitStep(Examples.grid(SMALL), 6);
    browser.awaitAnswers(259, 6);
  }

  @Test
  void anAnswerThatArrivesDuringAnEditIsOutOfDateAndLeavesTheCursorAlone() throws Exception {
    Runnable release = door.hold("/solve");
    browser.pasteOver("grid", SMALL);
    browser.press("1");
    release.run();
    browser.awaitText("standing", "Out of date");
    browser.press("2");
    assertThat(browser.value("grid")).isEqualTo(SMALL + "12");
  }

  @Test
  void eachRefusalHasItsOwnWordsAndARetry() throws Exception {
    door.refuse("/solve", 403);
    browser.part("never").click();
    browser.awaitText("problem", "signed requests");
    assertThat(browser.part("viewer").isDisplayed()).isFalse();
    var wordsByStatus =
        Map.of(
            413, "4 MiB",
            429, "Too many requests",
            500, "failed to answer",
            503, "busy or unavailable",
            504, "took too long",
            200, "could not be read");
    for (var refusal : wordsByStatus.entrySet()) {
      door.refuse("/solve", refusal.getKey());
      browser.part("retry").click();
      browser.awaitText("problem", refusal.getValue());
      assertThat(browser.text("result")).doesNotContain("Raw", "1656");
    }
    door.mend();
    browser.part("retry").click();
    browser.awaitAnswers(1683, "Never");
    assertThat(browser.focused()).isEqualTo("solve");
  }

  @Test
  void aBadClaimOrAFailedCheckConcernsOnlyTheCheck() throws Exception {
    openLink(Examples.grid(SMALL), "&part1=abc&step=2");
    browser.awaitAnswers(259, 6);
    assertThat(browser.text("check-standing")).contains("Your part 1 must be a whole number");
    browser.awaitStep(Examples.grid(SMALL), 2);

    door.refuse("/solve", 503);
    browser.pasteOver("part1", "5");
    browser.press(Keys.ENTER);
    browser.awaitText("check-standing", "busy or unavailable");
    browser.awaitAnswers(259, 6);
    assertThat(browser.part("board").isDisplayed()).isTrue();
  }

  @Test
  void aServerThatIsDownIsNotTakenForOneThatNeverAnswers() throws Exception {
    // The page's long timer runs when the test says so.
    browser.script(
        """
        const wait = setTimeout;
        window.setTimeout = (then, ms) => (ms > 30000 ? void (window.timeOut = then) : wait(then, ms));
        """);
    Runnable release = door.hold("/solve");
    browser.part("never").click();
    door.awaitHeld();
    browser.script("timeOut()");
    browser.awaitText("problem", "took too long");
    release.run();

    door.close();
    browser.part("retry").click();
    browser.awaitText("problem", "cannot be reached");
  }

  @Test
  void aLinkKeepsItsAddressWhileItLoadsAndAfterItFails() throws Exception {
    String link = "#grid=" + NEVER.strip().replace('\n', '-') + "&steps=10&step=77";
    Runnable release = door.hold("/solve");
    browser.open(door.url() + link);
    door.awaitHeld();
    assertThat(browser.driver.getCurrentUrl()).endsWith(link);

    door.refuse("/solve", 429);
    browser.driver.navigate().refresh();
    release.run();
    browser.awaitText("problem", "Too many requests");
    assertThat(browser.driver.getCurrentUrl()).endsWith(link);
    door.mend();
    browser.part("retry").click();
    browser.awaitStep(Examples.grid(NEVER), 77);
  }

  @Test
  void aSlowReloadKeepsWhatIsEnteredWhileItWaits() throws Exception {
    // The driver takes no command during a reload, so a script uses the page in that time.
    browser.script(
        """
        addEventListener("beforeunload", () => setTimeout(() => {
          document.getElementById("hide").click();
          document.getElementById("never").click();
        }, 100));
        """);
    Runnable release = door.hold("");
    var reload = CompletableFuture.runAsync(browser.driver.navigate()::refresh);
    door.awaitHeld();
    Tool.await("the new grid", () -> Collections.frequency(door.calls, "/octopus/solve?") == 2);
    release.run();
    reload.join();

    assertThat(browser.value("grid")).isEqualTo(NEVER.strip());
    browser.awaitAnswers("Hidden", "Hidden");
  }

  @Test
  void aLinkThatLoadsOnlyOnAReloadIsNotReplacedByTheGridBeforeIt() throws Exception {
    String outage = "<!doctype html><link rel=icon href=data:,><p id=outage>Try again later";
    door.answer(
        "",
        call -> {
          call.getResponseHeaders().set("Content-Type", "text/html");
          TestServer.reply(call, 200, outage);
        });
    // The query keeps the browser from taking the page out of its cache.
    browser.open(door.url() + "?uncached#grid=" + NEVER.strip().replace('\n', '-'));
    browser.awaitText("outage", "later");
    door.mend();
    browser.driver.navigate().refresh();
    browser.awaitAnswers(1683, "Never");
  }

  @Test
  void aStepThatDidNotLoadNamesNoOtherStepAndCanBeRetried() throws Exception {
    String cutShort = "{\"rows\":10,\"columns\":10,\"frames\":[],\"stoppedBy\":\"time\"}";
    door.answer("/trace", call -> TestServer.reply(call, 200, cutShort));
    browser.resize(Screen.LAPTOP);
    browser.press("g777", Keys.ENTER);
    browser.awaitText("trouble", "ran out of time");
    assertThat(browser.text("stage").replaceAll("\\D", "")).isEqualTo("777");
    browser.script("scrollTo(0, 0)");
    assertThat(browser.isInView("trouble")).isTrue();
    door.refuse("/trace", 429);
    browser.part("retry-step").click();
    browser.awaitText("trouble", "Too many requests");
    door.mend();
    browser.part("retry-step").click();
    browser.awaitStep(EXAMPLE, 777);
  }

  @Test
  void whatIsTooLargeOrNoTextIsRefusedUnsentAndCostsNothingTyped() throws Exception {
    door.calls.clear();
    browser.drop("grid", "1".repeat(Request.MAX_BODY_BYTES + 1));
    browser.awaitText("grid-notice", "4 MiB");
    browser.drop("grid", "PK\3\4\0\0");
    browser.awaitText("grid-notice", "not plain text");
    assertThat(browser.value("grid")).isEqualTo(LARGE.strip());

    // The file is within the limit, but not together with the grid.
    browser.drop("output", ("1".repeat(1023) + "\n").repeat(4096));
    browser.awaitText("check-standing", "the limit is 4 MiB");
    assertThat(door.calls).isEmpty();
  }

  @Test
  void filesThatAreDroppedTogetherAreRefusedAndReplaceNothing() throws Exception {
    browser.paste(SMALL);
    browser.paste(NEVER);
    browser.awaitText("grid-replaced", "replaced");
    browser.drop("grid", LARGE, SMALL);
    browser.awaitText("grid-notice", "2 files");
    assertThat(browser.value("grid")).isEqualTo(NEVER);
    assertThat(browser.part("grid-replaced").isDisplayed()).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"27x5854711, x, 13", "274585471, 274585471, 11", "27458 54711, ' ', 16"})
  void aFaultIsMarkedButNotSelected(String row, String marked, String offset) throws Exception {
    String damaged = LARGE.replace("2745854711", row);
    browser.pasteOver("grid", damaged);
    browser.awaitText("problem", "Line 2");
    assertThat(browser.part("marked").getDomProperty("textContent")).isEqualTo(marked);
    browser.paste("7");
    assertThat(browser.value("grid")).isEqualTo(damaged + "7");

    browser.pressWith(Keys.CONTROL, "z");
    browser.part("go-to-fault").click();
    assertThat(browser.focused()).isEqualTo("grid");
    assertThat(browser.part("grid").getDomProperty("selectionStart")).isEqualTo(offset);
    assertThat(browser.part("grid").getDomProperty("selectionEnd")).isEqualTo(offset);
  }

  @Test
  void aFaultInJsonIsToldInWords() throws Exception {
    browser.pasteOver("grid", "[\"123\", \"4x6\"]");
    browser.awaitText("problem", "Row 2, column 2");
    assertThat(browser.part("fault").isDisplayed()).isFalse();
  }

  @Test
  void aFailureIsNotShownBesideAnswersThatStillHoldNorACopyNoticeBesideAnotherGrid()
      throws Exception {
    door.refuse("/solve", 503);
    browser.part("solve").click();
    browser.awaitAnswers(1656, 195);
    assertThat(browser.part("problem").isDisplayed()).isFalse();
    browser.part("link").click();
    browser.awaitText("step-notice", "Copied the link");
    browser.part("grid").sendKeys("1");
    assertThat(browser.text("step-notice")).isEmpty();
  }

  @Test
  void optionsAreReadAndNamedAsPeopleWriteThem() throws Exception {
    browser.driver.findElement(By.tagName("summary")).click();
    browser.part("steps").sendKeys("1.000");
    assertThat(browser.text("standing")).contains("Out of date");
    browser.press(Keys.ENTER);
    browser.awaitAnswers(11125, 195);

    browser.part("maxSteps").sendKeys("50", Keys.ENTER);
    browser.awaitAnswers("Unknown", "Undecided");
    assertThat(browser.text("answer2-words")).contains("at step 50", "step budget");
    browser.press(".5", Keys.ENTER);
    assertThat(browser.text("options-notice")).startsWith("Step budget must be a whole number");

    browser.part("maxSteps").sendKeys(Keys.BACK_SPACE, Keys.BACK_SPACE);
    browser.pasteOver("grid", "123456");
    browser.awaitText("problem", "row width");
    assertThat(browser.text("problem")).doesNotContain("option columns", "curl", "bad-");
    browser.part("columns").sendKeys("4", Keys.ENTER);
    browser.awaitText("problem", "6 cells cannot be cut");
  }

  @Test
  void aCycleTooLongForJavaScriptsNumbersIsShownExactly() throws Exception {
    String solution =
        """
        {"part1":1,"part2":null,"outcome":"never","cycle":{"start":9,"length":36893488147419103233},
        "rows":10,"columns":10,"steps":100,"notes":[]}
        """;
    door.answer("/solve", call -> TestServer.reply(call, 200, solution));
    browser.part("never").click();
    browser.awaitText("answer2-words", "every 36,893,488,147,419,103,233 steps");
  }

  @Test
  void aMistakeAndAdviceAreBothShownWhetherOrNotTheAnswersAreHidden() throws Exception {
    String findings =
        """
        "verdict":"wrong","part1":{"claimed":1317,"verdict":"wrong"},
        "mistakes":[{"code":"no-diagonals","detail":"No diagonals."}],"advice":"Print states."
        """;
    String solution =
        """
        {"part1":1656,"part2":195,"rows":10,"columns":10,"steps":100,"notes":[],
        "check":{%1$s,"hidden":{%1$s,"notes":[]}}}
        """
            .formatted(findings);
    door.answer("/solve", call -> TestServer.reply(call, 200, solution));
    browser.part("part1").sendKeys("1317", Keys.ENTER);
    browser.awaitText("verdict", "No diagonals.\nPrint states.");
    browser.part("hide").click();
    assertThat(browser.text("verdict")).contains("No diagonals.\nPrint states.");
  }

  @Test
  void markupInAGridStaysText() throws Exception {
    String markup = "<img id=injected src=x>";
    browser.pasteOver("grid", markup + "\n" + SMALL);
    browser.awaitText("notes", markup);
    browser.pasteOver("grid", markup);
    browser.awaitText("problem", markup);
    assertThat(browser.driver.findElements(By.id("injected"))).isEmpty();
  }
}

package dumbo.cli;

import static dumbo.Examples.LARGE;
import static dumbo.Examples.NEVER;
import static dumbo.Examples.SMALL;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonPrimitive;
import dumbo.Examples;
import java.io.FilterWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {
  private final Terminal terminal = new Terminal();
  @TempDir Path folder;

  @Test
  void solveSaysEachOutcomeInWords() {
    terminal.in = LARGE;
    assertThat(terminal.run("solve")).isZero();
    assertThat(terminal.run("solve", "--max-steps", "5e1", "-")).isZero();
    terminal.in = NEVER;
    assertThat(terminal.run("solve")).isZero();
    assertThat(terminal.out())
        .isEqualTo(
            """
            Part 1: 1656 flashes in 100 steps
            Part 2: 195 is the first step in which all flash
            Part 1: unknown, since the search stopped before step 100
            Part 2: undecided. No step up to 50 has all flash together. Try --max-steps 500, \
            though a large grid may stay undecided.
            Part 1: 1683 flashes in 100 steps
            Part 2: never. From step 125 on, the grid repeats every 84 steps.
            """);
    assertThat(terminal.err()).isEmpty();
  }

  @Test
  void oneFlashAndOneStepAreSingularAndPart1StandsBesideAnUndecidedPart2() {
    terminal.in = "90\n00";
    assertThat(terminal.run("solve", "--steps", 1, "--max-steps", 1)).isZero();
    assertThat(terminal.out()).contains("1 flash in 1 step\n", "Part 1 is exact");
  }

  @Test
  void aBadFileDoesNotStopTheRest() throws IOException {
    Path good = Files.writeString(folder.resolve("good"), LARGE);
    Path bad = Files.writeString(folder.resolve("bad"), "12\n3x");
    Path empty = Files.createDirectory(folder.resolve("empty"));
    assertThat(terminal.run("solve", "--json", bad, folder.resolve("none"), empty, good)).isOne();
    List<String> lines = terminal.out().lines().toList();
    assertThat(lines).hasSize(4);
    assertThat(lines.get(0)).contains("bad-grid");
    assertThat(lines.get(1)).contains("bad-request", "does not exist");
    assertThat(lines.get(2)).contains("bad-request", "holds no file");
    assertThat(lines.get(3))
        .contains("1656")
        .endsWith("\"source\":{\"key\":" + new JsonPrimitive("" + good) + "}}");
  }

  @Test
  void notesAndProblemsGoToStandardErrorAsPlainText() {
    terminal.in = "Title\n" + SMALL;
    assertThat(terminal.run("solve", "-", "\033[2Jnone")).isOne();
    assertThat(terminal.out()).startsWith("-: Part 1: 259 ").doesNotContain("Title");
    assertThat(terminal.err()).contains("'Title'", "Cannot read the file").doesNotContain("\033");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "nope",
        "solve --nope",
        "solve --steps -1",
        "solve --columns x",
        "trace --from 5 --to 4",
        "trace a b",
        "check",
        "check - -",
        "check --part1 never a",
        "check --part2 1.5 a",
        "invoke --timeout 0",
        "invoke --buckets no-such-folder",
        "serve --port 70000"
      })
  void wrongUsageExitsWithTwo(String line) {
    assertThat(terminal.run((Object[]) line.split(" ", -1))).isEqualTo(2);
    assertThat(terminal.out()).isEmpty();
    assertThat(terminal.err()).isNotEmpty().doesNotContain("Exception");
  }

  @Test
  void helpListsTheCommandsAndTheirFlags() {
    assertThat(terminal.run("--help")).isZero();
    assertThat(terminal.run("solve", "--help")).isZero();
    assertThat(terminal.out()).contains("trace", "invoke", "serve", "report", "--max-steps");
    assertThat(terminal.out()).doesNotContain("verdict is not right");
    assertThat(terminal.run("check", "--help")).isZero();
    assertThat(terminal.run("check", "--version")).isZero();
    assertThat(terminal.out()).contains("verdict is not right", "\ndumbo-octopus ");
  }

  @Test
  void aTraceIsThePuzzlesOwnText() {
    terminal.in = SMALL;
    assertThat(terminal.run("trace", "--to", 1)).isZero();
    assertThat(terminal.out())
        .isEqualTo(
            "Before any steps:\n" + SMALL + "\nAfter step 1:\n34543\n40004\n50005\n40004\n34543\n");
  }

  @ParameterizedTest
  @CsvSource({"true, '', true", "true, 1, false", "false, '', false"})
  void flashesAreHighlightedOnATerminalThatAllowsIt(boolean tty, String noColor, boolean lit) {
    terminal.in = "90\n00";
    terminal.interactive = tty;
    terminal.environment = Map.of("NO_COLOR", noColor);
    terminal.run("trace", "--to", 1);
    assertThat(terminal.out())
        .isEqualTo(
            "Before any steps:\n90\n00\n\nAfter step 1:\n"
                + (lit ? "\033[1;7m0\033[0m" : "0")
                + "2\n22\n");
  }

  @ParameterizedTest
  @CsvSource({
    "trace --to 1e9, Broken pipe, 0",
    "trace --json none, Broken pipe, 1",
    "solve none -, Broken pipe, 1",
    "check --part1 1 -, Broken pipe, 3",
    "--help, Broken pipe, 0",
    "trace --to 1e9, No space left on device, 1",
    "check --part1 1 -, No space left on device, 1",
    "--help, No space left on device, 1"
  })
  void aClosedPipeKeepsTheStatusAndAnyOtherFailedWriteIsAnError(
      String line, String fault, int status) {
    terminal.in = SMALL;
    terminal.failWrites(fault);
    assertThat(terminal.run((Object[]) line.split(" ", -1))).isEqualTo(status);
    assertThat(terminal.err().contains(fault)).isEqualTo(!fault.equals("Broken pipe"));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void progressShowsOnATerminalAfterASecondAndIsErased(boolean tty) {
    terminal.interactive = tty;
    AtomicLong nanos = new AtomicLong();
    Progress progress = new Progress(terminal.console(), nanos::get);
    nanos.set(999_000_000);
    progress.timeIsUp(1);
    nanos.set(1_000_000_000);
    assertThat(progress.timeIsUp(2000)).isFalse();
    nanos.set(2_000_000_000);
    progress.begin("File", 2, 300);
    progress.erase();
    assertThat(terminal.err())
        .isEqualTo(
            tty
                ? "\rSearching: step 2,000, 1 s (limit it with --max-steps)\rFile 2 of 300."
                    + " ".repeat(40)
                    + "\r"
                    + " ".repeat(15)
                    + "\r"
                : "");
  }

  @Test
  @Timeout(value = 100, threadMode = ThreadMode.SEPARATE_THREAD) // Only a guard against a hang.
  void part1IsPrintedBeforeTheSearchForPart2GoesOn() {
    // This search would take hours. The reader leaves after one line, as head does, which ends it.
    terminal.in = Examples.text(Examples.random(new Random(1), 2000, 1999, 1, 8));
    terminal.out =
        new FilterWriter(terminal.out) {
          @Override
          public void flush() throws IOException {
            throw new IOException("Broken pipe");
          }

          @Override
          public String toString() {
            return out.toString();
          }
        };
    assertThat(terminal.run("solve", "--steps", 1, "--max-steps", 1_000_000_000)).isZero();
    assertThat(terminal.out()).isEqualTo("Part 1: 0 flashes in 1 step\n");
    assertThat(terminal.err()).as("the notes come first").contains("was read as");
  }

  @Test
  void checkShowsTheFirstWrongStateBesideTheRightOne() throws IOException {
    Path grid = Files.writeString(folder.resolve("grid"), SMALL);
    terminal.in = SMALL + "\nStep 1\n34543\n40004\n50105\n40004\n34543\nPart 2: 6\n";
    assertThat(terminal.run("check", "--part1", 250, grid, "-")).isEqualTo(3);
    assertThat(terminal.out())
        .startsWith(
            """
            Your part 1, 250, is wrong: too low. Ours: 259 flashes in 100 steps.
            Your part 2, 6, is right.
            Your first wrong state is after step 1, from line 8:
              yours   right   differs
              34543   34543   .....
              40004   40004   .....
              50105   50005   ..x..
              40004   40004   .....
              34543   34543   .....
            Row 3, column 3 was 1. It gains 1 from the step and 8 from the flashes at row 2, \
            column 2; row 2, column 3;\
            """)
        .contains("which makes 10, so it flashes and becomes 0. You have 1.", "Mistake recharged:")
        .endsWith("Verdict: wrong\n");
  }

  @ParameterizedTest
  @CsvSource({
    "1600, 300, too low",
    "1700, 100, too high",
    "1656, 194, You name step 194",
    "1656, 95, start from the input",
    "1317, never, no-diagonals"
  })
  void hiddenAnswersAreNotGivenAway(String part1, String part2, String words) throws IOException {
    Path grid = Files.writeString(folder.resolve("grid"), LARGE);
    terminal.in = "Part 1: " + part1 + "\nPart 2: " + part2;
    assertThat(terminal.run("check", "--hide-answers", grid, "-")).isEqualTo(3);
    assertThat((terminal.out() + terminal.err()).replace(part1 + ", is right", ""))
        .contains(words)
        .doesNotContain("1656", "195", "off-by-one", "reused", "from 0");
    assertThat(terminal.run("check", "--hide-answers", "--json", grid, "-")).isEqualTo(2);
  }

  @Test
  void aPartThatIsNotClaimedIsNamedAndFailsOnlyWithBoth() throws IOException {
    Path grid = Files.writeString(folder.resolve("grid"), LARGE);
    assertThat(terminal.run("check", "--part1", 1656, grid)).isZero();
    assertThat(terminal.out()).endsWith("Verdict: right (part 2 was not claimed)\n");
    assertThat(terminal.run("check", "--both", "--part1", 1656, grid)).isEqualTo(3);
    assertThat(terminal.run("check", "--both", "--part1", 1656, "--part2", 195, grid)).isZero();
  }

  @Test
  void checkGivesALineForEachOutputAndTheWorstStatus() throws IOException {
    Path grid = Files.writeString(folder.resolve("grid"), LARGE + "Part 1: 1656");
    Path right = Files.writeString(folder.resolve("right"), "1656\n195");
    Path empty = Files.writeString(folder.resolve("empty"), "");
    assertThat(terminal.run("check", grid)).isZero();
    assertThat(terminal.run("check", grid, right)).isZero();
    assertThat(terminal.run("check", grid, right, empty)).isEqualTo(3);
    assertThat(terminal.run("check", right, empty)).isOne();
    Terminal json = new Terminal();
    assertThat(json.run("check", "--json", grid, "none", empty, right)).isOne();
    assertThat(json.out().lines())
        .satisfiesExactly(
            line -> assertThat(line).contains("bad-request", "\"key\":\"none\""),
            line -> assertThat(line).contains("unread-output", "\"verdict\":\"unknown\""),
            line ->
                assertThat(line)
                    .contains(
                        "\"check\":{\"verdict\":\"right\"", "" + new JsonPrimitive("" + right)));
  }

  @Test
  void invokePrintsTheReplyAloneAndWritesResultsToAFolder() throws IOException {
    Files.writeString(
        Files.createDirectory(folder.resolve("uploads")).resolve("example.txt"), LARGE);
    assertThat(terminal.run("invoke", "events/s3.json", "--buckets", folder)).isZero();
    String stored = Files.readString(folder.resolve("results/example.txt.json")).strip();
    assertThat(terminal.out()).isEqualTo("{\"results\":[" + stored + "]}\n").contains("1656");
    assertThat(terminal.err()).contains("\"way\":\"upload\"");
  }

  @Test
  void invokeOnAPlainGridPointsToSolve() {
    terminal.in = LARGE;
    assertThat(terminal.run("invoke")).isOne();
    assertThat(terminal.err()).contains("solve", "{\"grid\"");
  }

  @Test
  void aCallThatFailsExitsWithOneAndNoStackTrace() {
    terminal.in = "{}";
    assertThat(terminal.run("invoke")).isOne();
    assertThat(terminal.err()).contains("Unknown event").doesNotContain("\tat ");
  }
}

package dumbo.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.google.gson.JsonPrimitive;
import dumbo.Examples;
import dumbo.check.Checking;
import dumbo.engine.Answers;
import dumbo.engine.Outcome.Synchronized;
import dumbo.engine.Search;
import dumbo.engine.grid.Grid;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A teacher's whole job: {@code generate}, then {@code grade}. */
class ClassroomTest {
  private static final String ROSTER = "Ann Lee\nAnn Lee-Park\ns1\ns10\n=sum\n";

  @TempDir Path folder;
  private Path grids;
  private Path submissions;
  private Terminal terminal = new Terminal();

  @BeforeEach
  void makeTheClass() throws IOException {
    grids = folder.resolve("grids");
    submissions = Files.createDirectory(folder.resolve("submissions"));
    assertThat(generate("spring", ROSTER.getBytes(UTF_8), grids)).isZero();
  }

  private int generate(String seed, byte[] roster, Path into) throws IOException {
    terminal = new Terminal();
    Path file = Files.write(folder.resolve("roster"), roster);
    return terminal.run("generate", "--seed", seed, "--roster", file, into);
  }

  private static Map<String, String> contents(Path folder) throws IOException {
    Map<String, String> contents = new TreeMap<>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.toList()) {
        contents.put(file.getFileName().toString(), Files.readString(file));
      }
    }
    return contents;
  }

  private Grid grid(String student) throws IOException {
    return Examples.grid(Files.readString(grids.resolve(student + ".txt")));
  }

  /** A student's right answers as a program prints them, each plus an error. */
  private String answers(String student, int error1, int error2) throws IOException {
    Answers right = Search.solve(grid(student), 100, 1000, step -> false);
    int part2 = ((Synchronized) right.outcome()).step();
    return "Part 1: " + (right.part1() + error1) + "\nPart 2: " + (part2 + error2) + "\n";
  }

  private void submit(String path, String content) throws IOException {
    Files.createDirectories(submissions.resolve(path).getParent());
    Files.writeString(submissions.resolve(path), content);
  }

  /** Grades the class, and returns each student's row by its first cell. */
  private Map<String, Map<String, String>> grade(int status, Object... flags) throws IOException {
    terminal = new Terminal();
    Stream<Object> args =
        Stream.of(Stream.of("grade"), Stream.of(flags), Stream.of(grids, submissions))
            .flatMap(part -> part);
    assertThat(terminal.run(args.toArray())).as(terminal.err()).isEqualTo(status);
    Map<String, Map<String, String>> rows = new TreeMap<>();
    CSVFormat format = CSVFormat.RFC4180.builder().setHeader().get();
    try (CSVParser table = CSVParser.parse(terminal.out().replace("\uFEFF", ""), format)) {
      table.forEach(row -> rows.put(row.get("student"), row.toMap()));
    }
    return rows;
  }

  @Test
  void aCountGivesNumberedStudents() throws IOException {
    Path many = folder.resolve("many");
    assertThat(terminal.run("generate", "--seed", "x", "--count", 12, many)).isZero();
    assertThat(contents(many)).hasSize(12).containsKeys("student-001.txt", "student-012.txt");
    assertThat(contents(many).values())
        .doesNotHaveDuplicates()
        .allMatch(text -> text.matches("([1-8]{10}\n){10}"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--seed=x",
        "--seed=x --count=0",
        "--seed=x --count=10001",
        "--seed=x --count=3 --column=Name",
        "--seed=x --count=3 --roster=roster"
      })
  void generateNeedsEitherARosterOrACount(String flags) {
    List<Object> args = new ArrayList<>(List.of("generate", folder.resolve("none")));
    args.addAll(List.of(flags.split(" ", -1)));
    assertThat(terminal.run(args.toArray())).isEqualTo(2);
    assertThat(terminal.err()).contains("Give either --roster");
  }

  @Test
  void anExportsColumnsGiveTheSameGridsAsAList() throws IOException {
    Path table = Files.writeString(folder.resolve("export"), "First,Last,Id\nAnn,Lee,1\n,,2\n");
    Path into = folder.resolve("new");
    assertThat(
            terminal.run(
                "generate",
                "--seed=spring",
                "--roster",
                table,
                "--column=First",
                "--column=Last",
                into))
        .isZero();
    assertThat(contents(into)).isEqualTo(Map.of("Ann Lee.txt", Examples.text(grid("Ann Lee"))));
    assertThat(terminal.err()).contains("export: Line 3 has no name in that column");
  }

  @Test
  void aLateStudentIsAddedByRunningGenerateAgain() throws IOException {
    Map<String, String> before = contents(grids);
    assertThat(generate("spring", ("late\n" + ROSTER).getBytes(UTF_8), grids)).isZero();
    assertThat(terminal.err()).contains("1 new, 5 there already");
    assertThat(contents(grids)).hasSize(6).containsAllEntriesOf(before);
  }

  @Test
  void aBadRosterIsRefusedWithItsLineAndNothingIsWritten() throws IOException {
    assertThat(generate("spring", "a\n../b".getBytes(UTF_8), folder.resolve("none"))).isOne();
    assertThat(terminal.err()).contains("roster: Line 2: '../b' is a path");
    assertThat(folder.resolve("none")).doesNotExist();
  }

  @Test
  void theDraftsOfAnInterruptedRunAreRemovedButNoFolderOfTheUsers() throws IOException {
    Path stale = Files.createDirectory(grids.resolve(".drafts8146390224517730911"));
    Files.writeString(stale.resolve("s1.txt"), "2568");
    Path own = Files.createDirectory(grids.resolve(".drafts2021"));
    Path link = grids.resolve(".drafts1000000000");
    Examples.link(link, own);
    assertThat(generate("spring", ROSTER.getBytes(UTF_8), grids)).isZero();
    assertThat(stale).doesNotExist();
    assertThat(own).exists();
    assertThat(link).isSymbolicLink();
  }

  @Test
  void twoGridsForOneStudentStopTheGrading() throws IOException {
    Files.copy(grids.resolve("s1.txt"), grids.resolve("ann_lee.txt"));
    assertThat(grade(1)).isEmpty();
    assertThat(terminal.err()).contains("Ann Lee has a grid already");
  }

  @Test
  void noGridIsOverwritten() throws IOException {
    Map<String, String> before = contents(grids);
    assertThat(generate("autumn", ("new\n" + ROSTER).getBytes(UTF_8), grids)).isOne();
    assertThat(terminal.err()).contains("Ann Lee.txt", "s10.txt", "Nothing was written");
    assertThat(terminal.run("grade", "--feedback", grids.resolve("a/b"), grids, submissions))
        .isOne();
    assertThat(terminal.err()).contains("would mix with the files in " + grids);
    assertThat(contents(grids)).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"%s_4471_assignsubmission_file/s1.txt", "%s_LATE_51_902_s1.txt", "day-11-%s/a/s1"})
  void aFileBelongsToTheFirstAndLongestNameInItsPath(String layout) throws IOException {
    submit(layout.formatted("ann-lee"), answers("Ann Lee", 0, 0));
    submit(layout.formatted("ANN LEE PARK"), answers("Ann Lee-Park", 0, -1));
    submit(layout.formatted("s10"), answers("s10", 5, 0));
    var rows = grade(0);
    assertThat(rows.keySet()).containsExactly("'=sum", "Ann Lee", "Ann Lee-Park", "s1", "s10");
    assertThat(rows.values().stream().map(row -> row.get("part1") + " " + row.get("part2")))
        .containsExactly(
            "missing missing", "right right", "right wrong", "missing missing", "wrong right");
    assertThat(rows.get("Ann Lee-Park")).containsEntry("mistakes", "part2-off-by-one");
    assertThat(terminal.err()).contains("Part 1: 2 right, 1 wrong, 0 unknown, 2 missing.");
  }

  @Test
  void whatIsPassedOverDoesNoHarmAndIsReviewedOnlyIfAMarkIsLost() throws IOException {
    submit("s1/README.md", Examples.LARGE + "Part 1: 1656\nPart 2: 195\n");
    submit("s1/main.py", "import sys\nflashes = 0\nsteps = 100\nprint('Part 1:', flashes)\n");
    for (String leftOut : List.of(".git/config", "node_modules/a/b", "lib/a", "venv/a")) {
      submit("s1/" + leftOut, "Part 1: 1");
    }
    submit("s1/pyvenv.cfg", "");
    submit("s1/venv/pyvenv.cfg", "");
    submit("s1/report.pdf", "%PDF-1.4\nPart 1: 2");
    submit("s1/all.zip", "PK\3\4\0\0");
    Files.write(submissions.resolve("s1/out"), answers("s1", 0, 0).getBytes(UTF_16));
    assertThat(grade(0).get("s1"))
        .containsAllEntriesOf(
            Map.of("score", "2", "files", path("s1/out"), "message", "", "review", ""));
    Files.delete(submissions.resolve("s1/out"));
    assertThat(grade(0).get("s1")).containsEntry("mistakes", "example-grid");
    submit("s1/out", answers("s1", 0, 0));
    Map<String, String> row = grade(0, "--only", "*.{py,pdf,zip}").get("s1");
    assertThat(row).containsEntry("review", "yes");
    assertThat(row.get("message"))
        .contains("Not read: ", "report.pdf", "unzip it", "Not used: ", path("s1/out"));
  }

  private static String path(String withSlashes) {
    return Path.of(withSlashes).toString();
  }

  @Test
  void noLinkIsFollowed() throws IOException {
    submit("s1/notes", "none");
    Examples.link(submissions.resolve("s1/grids"), grids);
    Examples.link(submissions.resolve("s1/loop"), submissions);
    assertThat(grade(0).get("s1").get("message")).contains("grids is a link", "loop is a link");
    Path feedback = Files.createDirectory(folder.resolve("feedback"));
    Path target =
        Files.writeString(folder.resolve("target"), FeedbackSeal.seal("Earlier feedback\n"));
    Examples.link(feedback.resolve("s10.txt"), target);
    grade(1, "--feedback", feedback);
    assertThat(feedback.resolve("s10.txt")).isSymbolicLink();
    assertThat(target).content().startsWith("Earlier feedback");
  }

  @Test
  void feedbackReplacesOnlyEarlierFeedbackAndOutlivesAClosedPipe() throws IOException {
    Path other = folder.resolve("other");
    generate("autumn", "s10".getBytes(UTF_8), other);
    Map<String, String> before = contents(other);
    grade(1, "--feedback", other);
    assertThat(terminal.err()).contains("s10.txt", "it is kept");
    assertThat(contents(other)).containsAllEntriesOf(before);

    Path feedback = folder.resolve("feedback");
    grade(0, "--feedback", feedback);
    submit("s10", answers("s10", 0, 0));
    terminal.failWrites("Broken pipe");
    assertThat(terminal.run("grade", "--feedback", feedback, grids, submissions)).isZero();
    assertThat(contents(feedback).get("s10.txt")).startsWith("Part 1: right.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"%sCome and see me.\n", "Dear Sam,\n%s", "%.20s", ""})
  void feedbackThatSomebodyChangedIsNeverReplaced(String change) throws IOException {
    Path feedback = folder.resolve("feedback");
    grade(0, "--feedback", feedback);
    Path changed = feedback.resolve("s1.txt");
    Files.writeString(changed, change.formatted(Files.readString(changed)));
    Map<String, String> before = contents(feedback);
    submit("s10", answers("s10", 0, 0));
    assertThat(grade(1, "--feedback", feedback)).as("the table").hasSize(5);
    assertThat(terminal.err()).contains("s1.txt: It was changed");
    assertThat(contents(feedback)).containsEntry("s1.txt", before.get("s1.txt"));
    assertThat(contents(feedback).get("s10.txt")).startsWith("Part 1: right.");
  }

  @Test
  void feedbackOfAnEarlierReleaseHasNoChecksumAndIsKept() throws IOException {
    Path feedback = Files.createDirectory(folder.resolve("feedback"));
    String earlier = "Part 1: right. Part 2: right.\n\nYour part 1, 1700, is right.\nWell done!\n";
    Files.writeString(feedback.resolve("s1.txt"), earlier);
    grade(1, "--feedback", feedback);
    assertThat(terminal.err()).contains("no feedback with a checksum", "Move it away");
    assertThat(contents(feedback)).containsEntry("s1.txt", earlier);
  }

  @Test
  void theTableIsWrittenAlthoughNoFeedbackCanBe() throws IOException {
    assertThat(grade(1, "--feedback", Files.writeString(folder.resolve("file"), ""))).hasSize(5);
    assertThat(terminal.err()).contains("it is a file");
  }

  @Test
  void aGridThatIsAJsonRequestIsGradedByItsOwnStepsUnlessTheFlagIsGiven() throws IOException {
    String request = "{\"grid\": %s, \"steps\": 10}".formatted(new JsonPrimitive(Examples.LARGE));
    Files.writeString(grids.resolve("s1.txt"), request);
    submit("s1/out", "Part 1: 204\nPart 2: 195\n");
    assertThat(grade(0).get("s1")).containsEntry("score", "2");
    assertThat(grade(0, "--steps", 100).get("s1")).containsEntry("expected1", "1656");
  }

  @Test
  void feedbackJudgesNoNumberThatALabelDisplaced() throws IOException {
    submit("s1/a", answers("s1", 7, 0).lines().findFirst().orElseThrow());
    submit("s1/b", answers("s1", 0, 0).replaceAll("Part .: ", ""));
    assertThat(feedbackOf("s1"))
        .contains("too high")
        .doesNotContainPattern("part 1, \\d+, is right");
  }

  @Test
  void aFileThatCannotBeWrittenLeavesNoOthersBehind() throws IOException {
    Map<String, String> texts = new TreeMap<>(Map.of("a", "text", "z", "half a pair: \uD800"));
    Path into = folder.resolve("new");
    assertThatIOException()
        .isThrownBy(() -> FolderWriter.write(into, texts))
        .withMessageContaining(into.toString());
    assertThat(into).isEmptyDirectory();
  }

  @Test
  void anotherGridOrSeveralGuessesEarnNothing() throws IOException {
    submit("s1/copy", Examples.text(grid("s10")) + answers("s10", 0, 0));
    submit("s10/a", answers("s10", 0, 0));
    submit("s10/b", answers("s10", 1, 0));
    submit("ann lee/easy", "0000000000\n".repeat(10) + "Part 1: 1000\nPart 2: 10\n");
    Path feedback = folder.resolve("feedback");
    var rows = grade(0, "--feedback", feedback);
    assertThat(rows.get("s1")).containsEntry("score", "0").containsEntry("mistakes", "other-grid");
    assertThat(rows.get("s1").get("message")).contains("s10");
    assertThat(rows.get("s10")).containsEntry("part1", "unknown").containsEntry("part2", "right");
    assertThat(rows.get("Ann Lee")).containsEntry("score", "0");
    assertThat(contents(feedback).get("s1.txt")).contains("another grid").doesNotContain("s10");
    assertThat(contents(feedback).get("s10.txt"))
        .containsPattern("part 1, \\d+, cannot be judged")
        .containsPattern("part 2, \\d+, is right")
        .doesNotContainPattern("part 1, \\d+, is")
        .contains("different values for part 1", "Verdict: unknown");
  }

  private String feedbackOf(String student) throws IOException {
    Path feedback = folder.resolve("feedback");
    grade(0, "--feedback", feedback);
    return contents(feedback).get(student + ".txt");
  }

  @Test
  void feedbackSaysWhatIsWrongWhateverTheReasonForAReview() throws IOException {
    submit("s1/a", answers("s1", 0, 7));
    submit("s1/b", answers("s1", 1, 7));
    submit("ann lee chen/out", answers("Ann Lee", -7, 0));
    submit("s10/out", answers("Ann Lee", 0, 0));
    assertThat(grade(0).get("Ann Lee").get("message")).contains("Whose file");
    assertThat(feedbackOf("s1")).contains("too high", "Verdict: wrong");
    assertThat(feedbackOf("Ann Lee")).contains("too low");
    assertThat(feedbackOf("s10")).contains("is wrong: too", "another grid");
  }

  @Test
  void feedbackHasTheVerdictRightOnlyWithFullMarks() throws IOException {
    List<String> lines = answers("s1", 7, 0).lines().toList();
    submit("s1/one.txt", lines.get(0));
    submit("s1/two.txt", lines.get(1));
    submit("s10/out", answers("s10", 0, 0).lines().findFirst().orElseThrow());
    submit("ann lee/out", answers("Ann Lee", 0, 0));
    assertThat(feedbackOf("s1")).contains("one.txt:", "two.txt:").doesNotContain("Verdict: right");
    assertThat(feedbackOf("s10")).contains("No answer to part 2").doesNotContain("Verdict: right");
    assertThat(feedbackOf("Ann Lee")).contains("Verdict: right").doesNotContain("out:");
  }

  @Test
  void feedbackAsksForPlainTextOnlyWhereAFileWasNotRead() throws IOException {
    submit("s1/out", answers("s1", 7, 0));
    submit("s1/answers.pdf", "%PDF-1.4\n");
    submit("s10/out", "Traceback (most recent call last):\n");
    assertThat(feedbackOf("s1")).contains("too high", "plain text");
    assertThat(feedbackOf("s10")).contains("No answer to part 1").doesNotContain("plain text");
    assertThat(feedbackOf("Ann Lee")).contains("No file was found").doesNotContain("plain text");
    var rows = grade(0);
    assertThat(rows.get("s10"))
        .containsEntry("message", "Not clear: No answer was taken from " + path("s10/out") + ".");
    assertThat(rows.get("Ann Lee")).containsEntry("message", "No file was found.");
  }

  @Test
  void theChecksumCannotSpellAnAnswerOrAName() throws IOException {
    assertThat(feedbackOf("s1")).matches("(?s).*\nChecksum: [A-Z&&[^AEIOUY]]+\n");
  }

  @Test
  void manyUnreadFilesDoNotCrowdAnotherReasonOutOfTheMessage() throws IOException {
    submit("s1/out", answers("s10", 0, 0));
    for (int page = 1; page <= 9; page++) {
      submit("s1/page" + page + ".pdf", "%PDF-1.4\n");
    }
    assertThat(grade(0).get("s1").get("message"))
        .contains("page8.pdf", "(And 1 more.)", "the grid of s10")
        .doesNotContain("page9.pdf");
  }

  @Test
  void aStudentsOwnFolderMayBeAVirtualEnvironment() throws IOException {
    submit("s1-benvenuto/pyvenv.cfg", "");
    submit("s1-benvenuto/out", answers("s1", 0, 0));
    submit("s10/lib/env/out", answers("s10", 0, 0));
    var rows = grade(0);
    assertThat(rows.get("s1")).containsEntry("score", "2");
    assertThat(rows.get("s10")).containsEntry("score", "2");
  }

  @Test
  void feedbackExplainsTheBugAndGivesNoAnswerAway() throws IOException {
    submit("s1/out", Checking.printedRun(grid("s1"), "no-diagonals"));
    Path feedback = folder.resolve("feedback");
    Map<String, String> row = grade(0, "--feedback", feedback).get("s1");
    assertThat(row).containsEntry("mistakes", "no-diagonals").containsEntry("firstWrongStep", "2");
    assertThat(contents(feedback)).hasSize(5);
    assertThat(contents(feedback).get("s1.txt"))
        .contains("diagonals", "too low")
        .doesNotContain(" " + row.get("expected1") + " ", " " + row.get("expected2") + " ");
  }

  @Test
  void aFileThatIsNobodysIsNamedButTheTableIsWritten() throws IOException {
    submit("nobody.txt", "1");
    submit("s1.txt", "1");
    assertThat(grade(1)).hasSize(5);
    assertThat(terminal.err())
        .contains("nobody.txt: No student's name")
        .doesNotContain("No file has");
  }

  @Test
  void whenNoFileFindsItsOwnerThatIsSaidFirstWithANameAndAPath() throws IOException {
    grids = folder.resolve("worksheet");
    generate("spring", "Ann Lee Participant 4471\nBo Li Participant 4472".getBytes(UTF_8), grids);
    submit("Bo Li_4472_assignsubmission_file/out.txt", "1");
    submit("export.zip", "PK");
    assertThat(grade(1)).hasSize(2);
    assertThat(terminal.err().lines().findFirst().orElseThrow())
        .startsWith("No file has a student's name in its path.")
        .contains("'Bo Li Participant 4472'", path("Bo Li_4472_assignsubmission_file/out.txt"));
    assertThat(terminal.err())
        .contains("export.zip: No student's name is in its path. If it is the export");
  }

  @Test
  void aTeachersGridThatLooksLikeASlipInCopyingOpensOnceColumnsConfirmsIt() throws IOException {
    List<String> nineRows = Examples.LARGE.lines().limit(9).toList();
    Files.write(grids.resolve("s1.txt"), nineRows);
    submit("s1/out", answers("s1", 0, 0));
    assertThat(grade(1)).isEmpty();
    assertThat(terminal.err()).contains("s1.txt: ", "columns");
    Files.writeString(
        grids.resolve("s1.txt"),
        "{\"grid\": \"%s\", \"columns\": 10}".formatted(String.join("\\n", nineRows)));
    assertThat(grade(0).get("s1")).containsEntry("score", "2");
  }

  @Test
  void anArchiveOrABadGridStopsTheGradingWithARemedy() throws IOException {
    Path zip = Files.writeString(folder.resolve("export.zip"), "PK");
    assertThat(terminal.run("grade", grids, zip)).isOne();
    Files.writeString(grids.resolve("s1.txt"), "123\n4x6\n789\n");
    assertThat(terminal.run("grade", grids, submissions)).isOne();
    assertThat(terminal.err()).contains("export.zip", "unzip it", "s1.txt: Line 2");
    assertThat(terminal.out()).isEmpty();
  }
}

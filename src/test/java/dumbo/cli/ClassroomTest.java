package dumbo.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dumbo.Examples;
import dumbo.check.Checking;
import dumbo.engine.Answers;
import dumbo.engine.Outcome.Synchronized;
import dumbo.engine.Search;
import dumbo.engine.grid.Grid;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
import org.junit.jupiter.params.provider.CsvSource;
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
  void everyGridIsLikeARealPuzzleAndShowsEachMistake() throws IOException {
    Path many = folder.resolve("many");
    assertThat(terminal.run("generate", "--seed", "x", "--count", 12, many)).isZero();
    assertThat(contents(many)).hasSize(12).containsKeys("student-001.txt", "student-012.txt");
    assertThat(contents(many).values()).doesNotHaveDuplicates();
    for (String text : contents(many).values()) {
      assertThat(text).matches("([1-8]{10}\n){10}");
      Answers right = Search.solve(Examples.grid(text), 100, 1000, step -> false);
      assertThat(((Synchronized) right.outcome()).step()).isBetween(200, 500);
      assertThat(Checking.totalsWithMistakes(Examples.grid(text))).doesNotContain(right.part1());
    }
  }

  @Test
  void theSameSeedAndNameGiveTheSameGridInEveryRelease() throws IOException {
    assertThat(grid("Ann Lee"))
        .isEqualTo(
            Examples.grid(
                "7258347382 5463727384 4415721324 7424722735 8561155655 "
                    + "2568687565 8237688334 6766375855 6687113112 2483231824"));
    assertThat(grid("s1"))
        .isEqualTo(
            Examples.grid(
                "2568551264 5614267787 6224684541 2784365563 3228642545 "
                    + "4287558721 3267538541 1524665158 5186361521 6642153515"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "First name,Last name,Id~Ann,Lee,1~\"s1\",,2~,,3~",
        "\uFEFFId;last NAME;First Name~1;\"Lee\";Ann~;;~2;;s1~3;;~",
        "CS101, \"spring\" term~~First name\tLast name\tId~Ann \t Lee~s1~\t\t3"
      })
  void theNamesAreTakenFromTheColumnsOfAnExport(String table) throws IOException {
    Path file = Files.writeString(folder.resolve("export"), table.replace("~", "\r\n"));
    assertThat(generateFrom(file, "First name", "Last name")).as(terminal.err()).isZero();
    assertThat(contents(folder.resolve("new"))).containsOnlyKeys("Ann Lee.txt", "s1.txt");
    assertThat(contents(grids)).containsAllEntriesOf(contents(folder.resolve("new")));
    assertThat(terminal.err()).contains("has no name in that column");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Id,Name~1,a              | 'Id', 'Name'
          First,Last~Lee, Ann,Roe  | Line 2: 'Lee Ann' has more cells than headings
          First,Last~a,b~A,B       | Line 3: 'A B' could not be told from 'a b'
          First,Last~"a,b~c,d      | cannot be read to its end
          """)
  void aBadTableIsRefusedWithItsCause(String table, String message) throws IOException {
    Path file = Files.writeString(folder.resolve("export"), table.replace('~', '\n'));
    assertThat(generateFrom(file, "First", "Last")).isOne();
    assertThat(terminal.err()).contains(message);
  }

  private int generateFrom(Path table, String first, String second) {
    Path into = folder.resolve("new");
    return terminal.run(
        "generate",
        "--seed=spring",
        "--roster",
        table,
        "--column",
        first,
        "--column",
        second,
        into);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\uFEFF%s\r\n", "\"%s\"\r\n", "%s,,\n", " %s\u00A0\n\n", "%s;\r"})
  void aRosterGivesTheSameGridsHoweverItIsSavedAndWithANameAdded(String line) throws IOException {
    StringBuilder roster = new StringBuilder();
    (ROSTER + "late").lines().forEach(name -> roster.append(line.formatted(name)));
    for (var charset : List.of(UTF_8, UTF_16)) {
      Path again = folder.resolve(charset.name());
      assertThat(generate("spring", roster.toString().getBytes(charset), again)).isZero();
      assertThat(contents(again)).hasSize(6).containsAllEntriesOf(contents(grids));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a~../b          | Line 2: '../b' is a path
          a~.b            | Line 2: '.b' is a path
          Ann Lee~ann_lee | Line 2: 'ann_lee' could not be told from 'Ann Lee'
          id,name~1,a     | Line 1: 'id,name' has several columns: 'id', 'name'. Name one with --column
          Lee, Ann~7, Bo  | Line 2: '7, Bo' has several columns
          a~Zoë           | Save the roster as UTF-8
          sep=,~a         | Line 1: 'sep=' is a comment, a setting
          a~"b~c"         | Line 2: '"b' is a comment, a setting or half of a cell
          a~---           | Line 2: '---' has no letter
          ~~              | The roster is empty
          PK^^^^          | unzip it
          """)
  void aBadRosterIsRefusedWithItsLineAndNothingIsWritten(String roster, String message)
      throws IOException {
    byte[] bytes = roster.replace('~', '\n').replace('^', '\0').getBytes(ISO_8859_1);
    assertThat(generate("spring", bytes, folder.resolve("none"))).isOne();
    assertThat(terminal.err()).contains("roster: ", message);
    assertThat(folder.resolve("none")).doesNotExist();
  }

  @Test
  void noGridIsOverwritten() throws IOException {
    Map<String, String> before = contents(grids);
    assertThat(generate("autumn", ("new\n" + ROSTER).getBytes(UTF_8), grids)).isOne();
    assertThat(terminal.err()).contains("Ann Lee.txt", "nothing was written");
    assertThat(terminal.run("grade", "--feedback", grids, grids, submissions)).isOne();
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
  void whatIsPassedOverDoesNoHarmAndIsReviewedOnlyIfAnAnswerIsMissing() throws IOException {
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
    Map<String, String> row = grade(0, "--only", "*.{py,pdf,zip}").get("s1");
    assertThat(row).containsEntry("review", "yes");
    assertThat(row.get("message")).contains("README.md", "--only", "report.pdf", "unzip it");
  }

  @Test
  void halfRightWorkIsNotLostWhenCopiesMakeItLookLikeTheStarters() throws IOException {
    submit("s1/out.txt", answers("s1", 0, 3));
    submit("s10/out.txt", answers("s1", 0, 3));
    submit("Ann Lee/out.txt", answers("Ann Lee", 0, 0));
    assertThat(grade(0).get("s1")).containsEntry("review", "yes");
  }

  private static String path(String withSlashes) {
    return Path.of(withSlashes).toString();
  }

  @Test
  void noLinkIsFollowed() throws IOException {
    submit("s1/notes", "none");
    Examples.link(submissions.resolve("s1/grids"), grids);
    Examples.link(submissions.resolve("s1/loop"), submissions);
    assertThat(grade(0).get("s1").get("message")).contains("grids: a link", "loop: a link");
    Path feedback = Files.createDirectory(folder.resolve("feedback"));
    Path target = Files.writeString(folder.resolve("target"), "Part 1: right. Part 2: right.\n");
    Examples.link(feedback.resolve("s10.txt"), target);
    assertThat(grade(1, "--feedback", feedback)).isEmpty();
    assertThat(contents(feedback)).containsOnlyKeys("s10.txt");
  }

  @Test
  void feedbackReplacesOnlyEarlierFeedbackAndOutlivesAClosedPipe() throws IOException {
    Path other = folder.resolve("other");
    generate("autumn", "s10".getBytes(UTF_8), other);
    Map<String, String> before = contents(other);
    grade(1, "--feedback", other);
    assertThat(terminal.err()).contains("s10.txt", "nothing was written");
    assertThat(contents(other)).isEqualTo(before);

    Path feedback = folder.resolve("feedback");
    grade(0, "--feedback", feedback);
    submit("s10", answers("s10", 0, 0));
    terminal.failWrites("Broken pipe");
    assertThat(terminal.run("grade", "--feedback", feedback, grids, submissions)).isZero();
    assertThat(contents(feedback).get("s10.txt")).startsWith("Part 1: right.");
  }

  @Test
  void aFileThatCannotBeWrittenLeavesNoOthersBehind() throws IOException {
    Map<String, String> texts = new TreeMap<>(Map.of("a", "text", "z", "half a pair: \uD800"));
    Path into = folder.resolve("new");
    assertThatIOException()
        .isThrownBy(() -> FolderWriter.write(into, texts, String::equals, ""))
        .withMessageContaining(into.toString());
    assertThat(into).isEmptyDirectory();
  }

  @Test
  void anAbsentStudentWhoseAnswersAreInNobodysFileIsReviewed() throws IOException {
    submit("an lee.txt", answers("Ann Lee", 0, 3));
    var rows = grade(1);
    assertThat(rows.get("Ann Lee")).containsEntry("score", "0").containsEntry("review", "yes");
    assertThat(rows.get("s1")).containsEntry("review", "");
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
    assertThat(rows.get("s10").get("message")).contains("a file of s1.");
    assertThat(rows.get("s10")).containsEntry("part1", "unknown").containsEntry("part2", "right");
    assertThat(rows.get("Ann Lee")).containsEntry("score", "0");
    assertThat(contents(feedback).get("s1.txt")).contains("another grid").doesNotContain("s10");
    assertThat(contents(feedback).get("s10.txt")).doesNotContain("is right");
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
    assertThat(grade(1)).hasSize(5);
    assertThat(terminal.err()).contains("nobody.txt: No student's name");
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

package dumbo.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonPrimitive;
import dumbo.Examples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportTest {
  private static final String HEAD = "\uFEFFkey,outcome,part1,part2,rows,columns,message\r\n";

  private final Terminal terminal = new Terminal();
  @TempDir Path folder;

  /** These files are as release 1.0.0 wrote them, and must never be edited. */
  @Test
  void documentsOfFormatOneOpenWhole() {
    assertThat(terminal.run("report", "src/test/resources/results/format-1")).isZero();
    assertThat(terminal.out())
        .isEqualTo(
            HEAD
                + """
                bad.txt,error,,,,,"Line 2, column 2: found 'x', expected a digit. \
                Remove the text, or the line if it is no row."
                never.txt,never,1683,,10,10,"From step 125 on, the grid repeats every 84 steps."
                short.txt,undecided,,,10,10,No step up to 50 has all flash together. \
                Raise maxSteps to look further.
                Zoë.txt,synchronized,1656,195,10,10,"Skipped text that is not part of the grid, \
                first on line 1: 'Day 11'"
                """
                    .replace("\n", "\r\n"));
  }

  @Test
  void theOutputOfSolveIsReadEvenAsPowerShellSavesIt() throws IOException {
    Terminal solve = new Terminal();
    solve.in = Examples.LARGE;
    solve.run("solve", "--json");
    Path lines = Files.writeString(folder.resolve("out.txt"), solve.out().repeat(2), UTF_16);
    assertThat(terminal.run("report", lines)).isZero();
    assertThat(terminal.out()).isEqualTo(HEAD + "'-,synchronized,1656,195,10,10,\r\n".repeat(2));
  }

  @Test
  void whatIsNoResultIsNamedAndTheRestIsKept() throws IOException {
    String good = "{\"format\":1,\"outcome\":\"synchronized\",\"source\":{\"key\":\"k\"}}\n";
    Files.writeString(folder.resolve("a.json"), "[1]\n" + good + "{\"format\":1,");
    Files.writeString(folder.resolve("b.json"), good.replace("1", "2"));
    Files.writeString(folder.resolve("c.json"), "");
    Files.writeString(folder.resolve("d.txt"), good);
    assertThat(terminal.run("report", folder, "none")).isOne();
    assertThat(terminal.out()).isEqualTo(HEAD + "k,synchronized,,,,,\r\n");
    assertThat(terminal.err())
        .contains(
            "a.json: line 1: This is not the result",
            "a.json: line 3: This is cut off",
            "b.json: line 1: This has a format that needs a later release",
            "c.json: The file is empty",
            "left out 1",
            "none: Cannot read");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '§',
      value = {
        "=1+1|'=1+1",
        "+1|'+1",
        "-1|'-1",
        "@a|'@a",
        "§ =1§|' =1",
        "a;=1|a;'=1",
        "a-b|a-b",
        "a\"b|\"a\"\"b\""
      })
  void noCellBecomesAFormula(String text, String cell) {
    terminal.in = document("\"source\":{\"key\":" + new JsonPrimitive(text) + "}");
    assertThat(terminal.run("report")).isZero();
    assertThat(terminal.out()).isEqualTo(HEAD + cell + ",never,,,,,\r\n");
  }

  @Test
  void aCutLineCostsOnlyItself() {
    String line = document("\"source\":{\"key\":\"k\"}");
    String indented = line.replace(",", ",\n  ");
    terminal.in =
        line + line.substring(0, 12) + "\n" + indented + line.substring(0, 16) + "\n" + line;
    assertThat(terminal.run("report")).isOne();
    assertThat(terminal.out()).isEqualTo(HEAD + "k,never,,,,,\r\n".repeat(3));
    assertThat(terminal.err()).contains("line 2: This is cut off", "line 6: This is cut off");
  }

  @Test
  void aWrongFileIsNotTakenForAGrid() {
    terminal.in = "PK\3\4\0\0 a workbook";
    assertThat(terminal.run("report")).isOne();
    assertThat(terminal.err()).contains("result").doesNotContain("grid");
  }

  @Test
  void aLongPeriodStaysExactAndASearchNamesWhatStoppedIt() {
    terminal.in =
        document("\"cycle\":{\"start\":1,\"length\":1180591620717411303425}")
            + document("\"searched\":{\"steps\":9,\"stoppedBy\":\"time\"}");
    assertThat(terminal.run("report")).isZero();
    assertThat(terminal.out()).contains("every 1180591620717411303425 steps", "UploadTimeout");
  }

  @Test
  void aFolderOfStudentsFilesBecomesGrades() throws IOException {
    Files.createDirectories(folder.resolve("b/.git"));
    Files.writeString(folder.resolve("b/.git/HEAD"), "main");
    Files.writeString(folder.resolve(".DS_Store"), "\0");
    Files.writeString(folder.resolve("c"), Examples.LARGE);
    Files.writeString(folder.resolve("b/1"), "Part 1: 1643\n" + Examples.LARGE + "Part 2: 95");
    Files.writeString(folder.resolve("a"), Examples.LARGE + "\nPart 1: 1,656\n");
    Terminal solve = new Terminal();
    assertThat(solve.run("solve", "--json", folder)).isZero();
    // Windows separates a path by backslashes, which JSON doubles.
    terminal.in = solve.out().replace("\\\\", "/").replace((folder + "/").replace('\\', '/'), "");
    assertThat(terminal.run("report", "--grades")).isZero();
    assertThat(terminal.out().lines())
        .containsExactly(
            HEAD.strip() + ",steps,verdict,claimed1,claimed2,firstWrongStep,mistakes",
            "a,synchronized,1656,195,10,10,,100,right,1656,,,",
            "b/1,synchronized,1656,195,10,10,,100,wrong,1643,95,,steps-off-by-one reused-grid",
            "c,synchronized,1656,195,10,10,,100,,,,,");
  }

  private static String document(String member) {
    return "{\"format\":1,\"outcome\":\"never\"," + member + "}\n";
  }
}

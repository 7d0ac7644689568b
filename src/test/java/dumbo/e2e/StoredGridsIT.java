package dumbo.e2e;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import dumbo.engine.Search;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Grids that an earlier release accepted open whole after the changelog's upgrade steps. */
class StoredGridsIT {
  private static final String NINE_ROWS = Examples.LARGE.substring(0, 9 * 11);
  private static final String TWELVE_WIDE = Examples.LARGE.replace("\n", "12\n");

  @TempDir Path folder;

  @Test
  void gridsThatLookLikeSlipsInCopyingAreGradedAfterTheUpgradeStep() throws Exception {
    Path grids = Files.createDirectory(folder.resolve("grids"));
    Files.writeString(grids.resolve("Ann Lee.txt"), NINE_ROWS);
    Files.writeString(grids.resolve("bo.txt"), NINE_ROWS.replace("\n", "\r\n"), UTF_16);
    Files.writeString(
        grids.resolve("cy.json"), "{\"grid\": \"%s\"}".formatted(NINE_ROWS.replace("\n", "\\n")));
    Files.writeString(grids.resolve("di.txt"), TWELVE_WIDE);
    Files.writeString(grids.resolve("ed.txt"), Examples.LARGE);
    Path submissions = Files.createDirectory(folder.resolve("submissions"));
    Map<String, String> meant =
        Map.of(
            "Ann Lee",
            NINE_ROWS,
            "bo",
            NINE_ROWS,
            "cy",
            NINE_ROWS,
            "di",
            TWELVE_WIDE,
            "ed",
            Examples.LARGE);
    for (Map.Entry<String, String> grid : meant.entrySet()) {
      Long part1 = Search.solve(Examples.grid(grid.getValue()), 100, 100, step -> false).part1();
      Files.writeString(submissions.resolve(grid.getKey()), "Part 1: " + part1);
    }
    Tool refused = new Tool(Map.of(), Tool.JAR, "grade", grids, submissions).finish(1);
    assertThat(refused.err()).contains("Ann Lee.txt", "columns to 10");

    upgrade(10);
    assertThat(grids.resolve("di.txt")).hasContent(TWELVE_WIDE);
    upgrade(12);

    assertThat(grids.resolve("ed.txt")).hasContent(Examples.LARGE);
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("grids", "submissions");
    String table = Tool.run(Tool.JAR, "grade", grids, submissions);
    assertThat(table.lines().skip(1)).hasSize(5).allMatch(row -> row.contains(",1,right,missing,"));
  }

  @Test
  void anUploadThatLooksLikeASlipInCopyingIsSolvedAfterItsUpgradeStep() throws Exception {
    Path upload = Files.writeString(folder.resolve("ann.txt"), NINE_ROWS);
    Tool refused = new Tool(Map.of(), Tool.JAR, "solve", upload).finish(1);
    assertThat(refused.err()).contains("columns to 10");

    String step = Manual.commands("changelog", "jq -Rs");
    Tool.run("bash", "-c", "cd \"$1\" || exit\n" + step, "bash", folder);

    assertThat(Tool.run(Tool.JAR, "solve", "--json", upload)).contains("\"rows\":9,");
  }

  /** The step's own status is left aside, since it refuses the grids of another width. */
  private void upgrade(int width) throws Exception {
    String step =
        Manual.commands("changelog", ".frames[0].grid")
            .replace("--columns 10", "--columns " + width)
            .replace("target/", Path.of("target").toAbsolutePath() + "/");
    Tool.run("bash", "-c", "cd \"$1\" || exit\n" + step + "\ntrue", "bash", folder);
  }
}

package dumbo.input;

import static dumbo.Examples.SEED;
import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import dumbo.api.Solver;
import dumbo.engine.grid.Grid;
import dumbo.request.Options;
import dumbo.request.Problem;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;

class PackagingTest {
  /** Marks the damaged cell while a grid is packaged. */
  private static final char MARK = '§';

  /** In {@code cell}, {@code row} and {@code whole}, the content stands in place of the @. */
  record Packaging(
      String cell, String separator, String row, String lineEnd, String whole, String charset) {
    String wrap(List<String> rows) {
      List<String> lines = new ArrayList<>();
      for (String digits : rows) {
        List<String> cells = new ArrayList<>();
        for (int i = 0; i < digits.length(); i++) {
          cells.add((separator.isEmpty() ? "@" : cell).replace('@', digits.charAt(i)));
        }
        lines.add(row.replace("@", String.join(separator, cells)));
      }
      return whole.replace("@", String.join("\n", lines)).replace("\n", lineEnd);
    }

    byte[] encode(String text) {
      boolean marked = !charset.equals("plain");
      return ((marked ? "\uFEFF" : "") + text)
          .getBytes(Charset.forName(marked ? charset : "UTF-8"));
    }
  }

  @Property(seed = SEED, tries = 3000)
  void aSquareGridInAnyPackagingReadsBackAsItself(
      @ForAll("squares") Grid grid, @ForAll("packagings") Packaging packaging) throws Problem {
    byte[] input = packaging.encode(packaging.wrap(grid.lines()));
    assertThat(Solver.read(input, new Options()).grid()).isEqualTo(grid);
  }

  @Property(seed = SEED, tries = 3000)
  void aDamagedCellIsRefusedAtItsPlace(
      @ForAll("squares") Grid grid,
      @ForAll("packagings") Packaging packaging,
      @ForAll @IntRange(max = 9999) int cell,
      @ForAll("damage") String damage) {
    int row = cell / grid.columns() % grid.rows();
    int column = cell % grid.columns();
    List<String> rows = new ArrayList<>(grid.lines());
    rows.set(
        row, new StringBuilder(rows.get(row)).replace(column, column + 1, "" + MARK).toString());
    String text = packaging.wrap(rows);
    String[] before = text.substring(0, text.indexOf(MARK)).split("\r\n|\r|\n", -1);

    Problem problem = Reading.refusal(packaging.encode(text.replace("" + MARK, damage)));

    assertThat(problem.code()).isEqualTo(Problem.Code.BAD_GRID);
    assertThat(List.of(problem.line(), problem.column()))
        .as(problem.detail())
        .isEqualTo(
            problem.detail().startsWith("Row")
                ? List.of(row + 1, column + 1)
                : List.of(before.length, before[before.length - 1].length() + 1));
  }

  @Property(seed = SEED, tries = 5000)
  void theShortCutTakesOnlyWhatThePipelineReadsAlike(@ForAll Random random) throws Problem {
    int side = random.nextInt(2, 6);
    var text = new StringBuilder(Examples.text(Examples.random(random, side, side, 0, 9)));
    for (int edits = random.nextInt(3); edits > 0; edits--) {
      int at = random.nextInt(text.length());
      String put = List.of("", "\n", "5", " ", "/", ":").get(random.nextInt(6));
      text.replace(at, at + random.nextInt(2), put);
    }
    Grid clean = CleanGrid.read(text.toString());
    Statistics.collect(clean != null);
    Statistics.coverage(seen -> seen.check(true).count(count -> count > 1000));
    if (clean != null) {
      Puzzle piped = Reading.read(text.toString().replace("\n", "\r\n"));
      assertThat(piped.grid()).isEqualTo(clean);
      assertThat(piped.notes()).isEmpty();
    }
  }

  @Provide
  Arbitrary<Grid> squares() {
    return Arbitraries.integers()
        .between(3, 14)
        .flatMap(side -> Examples.grids(Arbitraries.just(side), Arbitraries.just(side)));
  }

  @Provide
  Arbitrary<String> damage() {
    return Arbitraries.of("x", "O", "l", "-", "?", "é", "章", "😀", "\7");
  }

  @Provide
  Arbitrary<Packaging> packagings() {
    return Combinators.combine(
            Arbitraries.of("@", "@", "@.0", "@.000e+00", "\"@\"", "'@'"),
            Arbitraries.of("", "", "", ",", ", ", ";", "\t", " ", "\u00A0", " | "),
            Arbitraries.of("@", "@", "  @ ", "[@],", "{@},", "(@)", "`@`", "|@|", "'@' +", "@\n"),
            Arbitraries.of("\n", "\r\n", "\r"),
            Arbitraries.of(
                "@",
                "@\n",
                "\n\n@\n;;;\n",
                "Day 11\n@\nend",
                "```text\n@\n```",
                "grid = [\n@\n]",
                "int[][] grid = {\n@\n};"),
            Arbitraries.of("plain", "plain", "UTF-8", "UTF-16LE", "UTF-16BE"))
        .as(Packaging::new);
  }
}

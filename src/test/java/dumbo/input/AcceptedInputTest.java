package dumbo.input;

import static dumbo.input.Reading.noteCodes;
import static dumbo.input.Reading.read;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import dumbo.api.Solver;
import dumbo.engine.grid.Grid;
import dumbo.request.Options;
import dumbo.request.Problem;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AcceptedInputTest {
  /** In the table, ~ is a line break. */
  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '§',
      textBlock =
          """
          7                                          => 7                   => []
          123~456~789                                => 123 456 789         => []
          123~~456~ , ,~789~~                        => 123 456 789         => []
          123\\r\\n456\\n789                         => 123 456 789         => []
          "123\\n" +~"456\\n" +~"789\\n";            => 123 456 789         => []
          “123”~“456”~“789”                          => 123 456 789         => []
          {~"123",~"456",~"789"~}                    => 123 456 789         => []
          ['123', '456', '789']                      => 123 456 789         => [folded]
          123/456/789                                => 123 456 789         => [folded]
          ((1,2),(3,4))                              => 12 34               => []
          [[1. 2.]~ [3. 4.]]                         => 12 34               => []
          1.000e+00 2.0E-0~3e0 4.00                  => 12 34               => []
          | a | b |~|---|---|~| 1 | 2 |~| 3 | 4 |    => 12 34               => [skipped-text]
          grid = [[1,2],~  [3,4]]                    => 12 34               => [skipped-text]
          np.array([[1, 2], [3, 4]], dtype=int)      => 12 34               => [skipped-text]
          let input = "123\\n456\\n789";             => 123 456 789         => [skipped-text]
          grid := [][]int{{1,2},~{3,4}}              => 12 34               => [skipped-text]
          static final int[][] A = {{1,2,3},~{4,5,6},~{7,8,9},~{1,1,1}}; => 123 456 789 111 => [skipped-text, not-square]
          the_puzzle_input = '''22222~11111~11111~11111~11111~11111''' => 22222 11111 11111 11111 11111 11111 => [skipped-text, not-square]
          Student number 22222~11111~11111~11111~11111~11111 => 11111 11111 11111 11111 11111 => [skipped-text]
          1\t\t2~3\t\t4                          => 12 34               => []
          shape = (10, 10)~123~456~789               => 123 456 789         => [skipped-text]
          Day 11 (2021)~123~456~789~by Zoë           => 123 456 789         => [skipped-text]
          c0,c1,c2~1,2,3~4,5,6~7,8,9                 => 123 456 789         => [skipped-text]
          My grid~123~456                            => 123 456             => [skipped-text, not-square]
          1~2~3                                      => 1 2 3               => [not-square]
          0,1~5,5~5,5                                => 01 55 55            => [not-square]
          0,1,2,3,4~5,5,5,5,5                        => 01234 55555         => [numbering, not-square]
          0,5,5,5,5~1,6,6,6,6~2,7,7,7,7~3,8,8,8,8    => 5555 6666 7777 8888 => [numbering]
          [[0,1,2,3,4],[5,5,5,5,5],[5,5,5,5,5],[5,5,5,5,5],[5,5,5,5,5],[5,5,5,5,5],] => 01234 55555 55555 55555 55555 55555 => [not-square]
          11111~22222~33333~44444~55555~~90~12       => 11111 22222 33333 44444 55555 => [skipped-text]
          5 5~11111~22222~33333~44444~55555~7        => 11111 22222 33333 44444 55555 => [skipped-text]
          k = [[1,1,1],[1,0,1],[1,1,1]]~g = '''~11111~22222~33333~44444~55555''' => 11111 22222 33333 44444 55555 => [skipped-text]
          123~// 456~789                             => 123 456 789         => []
          // 123~// 456~// 789                       => 123 456 789         => []
          11111~22222~33333~44444~55555~// 90        => 11111 22222 33333 44444 55555 => [skipped-text]
          123~'012~'034~567                          => 123 012 034 567     => [not-square]
          {"12", "34"}                               => 12 34               => [folded]
          {'grid': ['12', '34',],}                   => 12 34               => [skipped-text, folded]
          {grid: [123, 456, 789]}                    => 123 456 789         => [skipped-text, folded]
          "12\\n34"                                  => 12 34               => []
          ["123"]                                    => 123                 => [not-square]
          ["1,2", "34\\n", ""]                       => 12 34               => []
          ["1", "2", "3"]                            => 1 2 3               => [not-square]
          [[1, "2"], [3.0, 4e0]]                     => 12 34               => []
          [7]                                        => 7                   => []
          {"grid": [1, 2, 3, 4], "columns": 2}       => 12 34               => []
          {"columns": 1, "grid": ["1", "2"]}         => 1 2                 => [not-square]
          {~  "grid": ["12", "34"], "steps": null~}  => 12 34               => []
          """)
  void packagingIsForgiven(String input, String rows, String notes) throws Problem {
    Puzzle puzzle = read(input.replace('~', '\n'));
    assertThat(puzzle.grid()).isEqualTo(Examples.grid(rows));
    assertThat(noteCodes(puzzle)).hasToString(notes);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "// short\n{\"grid\": [\"12\", \"34\"], /* ten */ \"steps\": 10}",
        "{'steps': 10, 'grid': '12\\n34'}",
        "{grid:[[1,2],[3,4]],steps:10}",
        "\"{\\\"grid\\\": [\\\"12\\\", \\\"34\\\"], \\\"steps\\\": 10}\""
      })
  void aRequestThatIsNotQuiteJsonKeepsItsOptions(String request) throws Problem {
    assertThat(read(request).grid()).isEqualTo(Examples.grid("12 34"));
    assertThat(read(request).options().steps()).isEqualTo(10);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          Part 1: 1317~123~456             => true
          123~456~~My part two = never     => true
          1,2,3~4,5,6~Part 1,1317,         => true
          Day 11 part 1 (2021)~123~456~789 => false
          123~456~789~Part 1               => false
          part1 = 0~g = [[1,2,3],[4,5,6],[7,8,9]] => false
          """)
  void aLabelledAnswerBesideTheGridIsAClaimButNotInSource(String input, boolean claims)
      throws Problem {
    Puzzle puzzle = read(input.replace('~', '\n'));
    assertThat(puzzle.options().hasClaims()).isEqualTo(claims);
    assertThat(noteCodes(puzzle).contains("skipped-text")).isEqualTo(!claims);
  }

  @Test
  void oneLineOfAHundredCellsIsThePuzzlesSize() throws Problem {
    String packed = Examples.LARGE.replace("\n", "");
    String cells = packed.replaceAll("\\B", ",");
    String strings = "[" + cells.replaceAll("\\d", "\"$0\"") + "]";
    for (String input : new String[] {packed, cells, "[" + cells + "]", strings}) {
      assertThat(read(input).grid()).isEqualTo(Examples.grid(Examples.LARGE));
      assertThat(noteCodes(read(input))).containsExactly("folded");
    }
    assertThat(read(packed, "columns", "20").grid().rows()).isEqualTo(5);
  }

  @Test
  void aNumberThatIsSkippedBeforeTheFirstRowIsNotSaidToBeARow() throws Problem {
    Puzzle puzzle = read("2021 " + Examples.LARGE);
    assertThat(puzzle.grid()).isEqualTo(Examples.grid(Examples.LARGE));
    assertThat(noteCodes(puzzle)).containsExactly("skipped-text");
  }

  @ParameterizedTest
  @CsvSource({
    "true, false, 0",
    "false, true, 0",
    "true, true, 0",
    "true, false, 1",
    "false, true, 1",
    "true, true, 1"
  })
  void numberingPastNineIsSkipped(boolean header, boolean index, int first) throws Problem {
    Grid grid = Examples.random(new Random(1), 12, 12, 0, 9);
    StringBuilder csv = new StringBuilder();
    if (header) {
      String numbers =
          IntStream.range(first, first + 12).mapToObj(i -> "" + i).collect(Collectors.joining(","));
      csv.append(index ? "," : "").append(numbers).append('\n');
    }
    for (int row = 0; row < 12; row++) {
      csv.append(index ? first + row + "," : "")
          .append(grid.lines().get(row).replaceAll("\\B", ","));
      csv.append('\n');
    }
    assertThat(read(csv.toString()).grid()).isEqualTo(grid);
    assertThat(noteCodes(read(csv.toString()))).containsExactly("numbering");
  }

  @Test
  void strayBytesInATitleDoNoHarm() throws Problem {
    byte[] input = ("Zoë à Köln\n" + Examples.SMALL).getBytes(ISO_8859_1);
    assertThat(Solver.read(input, new Options()).grid()).isEqualTo(Examples.grid(Examples.SMALL));
  }

  @Test
  void theWidestAndTheTallestGridsAreRead() throws Problem {
    assertThat(read(("1".repeat(4096) + "\n").repeat(2)).grid().columns()).isEqualTo(4096);
    assertThat(read("1\n".repeat(4096)).grid().rows()).isEqualTo(4096);
  }
}

package dumbo.input;

import static dumbo.input.Reading.refusal;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dumbo.Examples;
import dumbo.api.Refusal;
import dumbo.request.Problem;
import dumbo.request.Problem.Code;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RefusedInputTest {
  /** In the table, ~ is a line break, and a place is line:column. */
  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '§',
      textBlock =
          """
          123~4x6~789                          => bad-grid 2:2    => found 'x'
          12O~456~789~123                      => bad-grid 1:3    => found 'O'
          123~456~789~12l                      => bad-grid 4:3    => found 'l'
          12 3x~456~789~123                    => bad-grid 1:5    => found 'x'
          “123”~“4😀6”~“789”                   => bad-grid 2:3    => U+1F600
          １２３~456~789                       => bad-grid 1:1    => U+FF11
          123\\n4x6\\n789                      => bad-grid 1:7    => found 'x'
          123~title~456~789                    => bad-grid 2:1    => found 't'
          123~456~78x9x~123~456                => bad-grid 3:3    => found 'x'
          1,2,3,4~1,2,3,4~1,x,3~1,2,3,4~1,2,3,4~1,2,3,4 => bad-grid 3:3 => found 'x'
          1234~1234~page two~1234~1234         => bad-grid 3:1    => found 'p'
          12345678~12345678~?~12345678~12345678~?~12345678~12345678 => bad-grid 3:1 => found '?'
          Grid 1~123~456~Grid 2~123~456        => bad-grid 5:1    => lines 2 and 5
          Step 1~123~456                       => bad-grid 2:1    => 2 rows by 3 columns
          Step 1~12~34                         => bad-grid 2:1    => at least 3 by 3
          Step 1~123456789                     => bad-grid 2:1    => 1 row by 9 columns
          12345~12345~12345~12345~1x3          => bad-grid 5:2    => found 'x'
          x12345~12345~12345~12345~12345       => bad-grid 1:1    => found 'x'
          s = R"(1,2,3~4,5,6~7,8,9)";          => bad-grid 2:1    => 2 rows by 3 columns
          n/a,2,3,4,5,6~1,2,3,4,5,6~1,2,3,4,5,6 => bad-grid 1:1   => found 'n'
          NaN,2,3,4,5~1,2,3,4,5~1,2,3,4,5      => bad-grid 1:1    => found 'N'
          12345~12345~12345~12345~12345 done   => bad-grid 5:7    => found 'd'
          12345~12345~row 12345~12345~12345    => bad-grid 3:1    => found 'r'
          old 12345~12345~12345~12345~12345~12345 => bad-grid 1:1 => found 'o'
          12345~12345~1234~12345~12345~Answer:~42 => bad-grid 3:1 => 4 cells, expected 5
          123456789~or~123                     => bad-grid 2:1    => found 'o'
          {"data": ["253", "660", "082"]}      => bad-grid 0:0    => its member 'data' holds the grid, rename it to grid
          {"input": "253\\n660\\n082"}         => bad-grid 0:0    => rename it to grid
          {"message": "Bad", "errors": []}     => bad-grid 0:0    => 'Bad'
          grid = [[1,2,3],~[4,x,6],~[7,8,9]]   => bad-grid 2:4    => found 'x'
          123~45~789                           => bad-grid 2:1    => 2 cells, expected 3
          12~456~789                           => bad-grid 1:1    => 2 cells, expected 3
          12~456                               => bad-grid 2:1    => 3 cells, expected 2
          1,2,3~4,10,6~7,8,9                   => bad-grid 2:3    => found '10'
          1,2,3~10,5,6~7,8,9                   => bad-grid 2:1    => found '10'
          0,1,2,3,4,5,6,7,8,9,10~5,5,5,5,5,5,5,5,5,5,5 => bad-grid 1:21 => found '10'
          10,11~12,13                          => bad-grid 1:4    => not square
          1 2~3 -4                             => bad-grid 2:3    => found '-'
          1 2~3 4.5                            => bad-grid 2:4    => found '.'
          1 2~3 4e1                            => bad-grid 2:4    => found 'e'
          1,2,3~4,5,6~7,8,9~1,1,1 # the last row => bad-grid 4:7  => found '#'
          11111~11111~11111~11111~11111~22222user@host:aoc$ => bad-grid 6:6 => found 'u'
          1,23,4                               => bad-grid 1:3    => curl -d
          1\t\t2\t3~4\t5\t\t6              => bad-grid 1:3    => empty cell
          {"message": "Not Found"}             => bad-grid 0:0    => Not Found
          1,,2~3,,4                            => bad-grid 1:3    => empty cell
          "1","","2"~"3","","4"                => bad-grid 1:7    => empty cell
          5,0;4,0~1,0;2,0                      => bad-grid 1:2    => decimal
          "5,0","4,0"~"1,0","2,0"              => bad-grid 1:3    => decimal
          [[1,2],~[3,4]                        => bad-grid 1:1    => never closed
          [[1 2~3 4]~[5 6~7 8]]                => bad-grid 3:2    => each row on one line
          [1][2]~[3][4]                        => bad-grid 1:5    => brackets of its own
          12~34~~56~78                         => bad-grid 4:1    => several grids; the first two begin on lines 1 and 4
          123456789                            => bad-grid 0:0    => option columns
          ~Please log in.~Bye                  => bad-grid 2:1    => 'Please log in.'
          ~ ,~                                 => bad-grid 0:0    => nothing to read
          ["12", "3x"]                         => bad-grid 2:2    => found 'x'
          ["12", "3"]                          => bad-grid 2:2    => 1 cell, expected 2
          ["1", "23"]                          => bad-grid 2:2    => 2 cells, expected 1
          ["12", "3 45"]                       => bad-grid 2:1    => one row
          ["12\\n34", "56"]                    => bad-grid 1:1    => one row
          ["12", 3]                            => bad-grid 2:1    => found a number
          [[1, 2], [3, 10]]                    => bad-grid 2:2    => found '10'
          [[1, 2], [null, 4]]                  => bad-grid 2:1    => found null
          [[[1]]]                              => bad-grid 1:1    => found an array
          [1, 2, [3]]                          => bad-grid 1:3    => found an array
          [1, 2, 3, 4]                         => bad-grid 0:0    => option columns
          ["1", "2", "3", "4"]                 => bad-grid 0:0    => option columns
          [[], []]                             => bad-grid 0:0    => empty rows
          {"steps": 1}                         => bad-grid 0:0    => no grid
          {"grid": true}                       => bad-grid 0:0    => found a boolean
          {"grid": "12\\n3x"}                  => bad-grid 2:2    => found 'x'
          {"grid": "1", "step": 1}             => bad-option 0:0  => 'step'
          {"grid": "1", "steps": [1]}          => bad-option 0:0  => found an array
          {"grid": "123", "columns": 2}        => bad-option 0:0  => 3 cells cannot make rows of 2
          {"grid": ["12", "34"], "columns": 4} => bad-option 0:0  => rows of 2
          {"grid": "1", "grid": "2"}           => bad-request 0:0 => twice
          {"grid": ["12"                       => bad-request 1:15 => breaks off
          {"cells": [{"source": []}], "n": 4}  => bad-grid 0:0    => no grid
          {"name": "Bo", "grid": "1"}          => bad-option 0:0  => member 'name', expected
          {'grid': ['12', '34'], 'step': 1}    => bad-option 0:0  => 'step'
          {'grid': ['12', '34'], 'steps': 1,}  => bad-request 1:25 => holds an option
          '{grid:[[1,2],[3,4]],steps:10}'      => bad-request 1:22 => holds an option
          {grid:[12,34],steps:10}              => bad-request 1:15 => holds an option
          {\\"grid\\": [~12,~34~], \\"steps\\": 1} => bad-request 4:4 => holds an option
          ```~{"grid": ["12", "34"],~"maxSteps": 1}~``` => bad-request 3:2 => holds an option
          grid: |~  123~  456~  789~steps: 10  => bad-request 5:1 => holds an option
          import np~k = np.array([[1,1,1],[1,0,1],[1,1,1]]) => bad-grid 2:16 => no grid
          k = {~{1,1,1},~{1,0,1},~{1,1,1}};~run(k); => bad-grid 2:2 => no grid
          g = load()~// 123~// 456~// 789~show(g) => bad-grid 2:4 => no grid
          [[1,2],[3,4]]~[[5,6],[7,8]]          => bad-grid 2:3    => lines 1 and 2
          ["1234","5678"]~["1234","5678"]      => bad-grid 2:3    => lines 1 and 2
          all = [~[[1,2],[3,4]],~[[5,6],[7,8]],~] => bad-grid 3:3 => lines 2 and 3
          {"grid": "1"}~~{"grid": "2"}         => bad-grid 3:2    => lines 1 and 3
          // 123~// 456~123~456                => bad-grid 3:1    => lines 1 and 3
          123~456~~//123~//456                 => bad-grid 4:3    => lines 1 and 4
          // "123\\n456\\n789"~"123\\n456\\n789" => bad-grid 2:2 => lines 1 and 2
          // 123\\n// 456\\n123\\n456          => bad-grid 1:17   => several grids
          123~// 456~456~789                   => bad-grid 2:4    => commented out
          // 123~123~456~789                   => bad-grid 1:4    => commented out
          a:~123~456~789~b:~1234~5678~1234~5678 => bad-grid 6:1   => lines 2 and 6
          123~456~789~~1234~5678~1234~5678     => bad-grid 5:1    => lines 1 and 5
          1,2,3,4,5,6,7,8,9,10~5,5,5,5,5,5,5,5,5,5 => bad-grid 1:19 => found '10'
          1234~1234~1234~1234~12               => bad-grid 5:1    => 2 cells, expected 4
          12345~12345~12345~12345~12345~123    => bad-grid 6:1    => 3 cells, expected 5
          [[1,2],~[1,2,3,4,5],~[1,2,3,4,5],~[1,2,3,4,5],~[1,2,3,4,5],~[1,2,3,4,5],] => bad-grid 1:3 => 2 cells
          {"grid": "1"} 2                      => bad-request 1:16 => goes wrong
          """)
  void theProblemNamesCauseAndPlace(String input, String codeAndPlace, String cause) {
    Problem problem = refusal(input.replace('~', '\n'));
    assertThat(problem.detail()).contains(cause);
    assertThat(problem.code().label() + " " + problem.line() + ":" + problem.column())
        .isEqualTo(codeAndPlace);
  }

  /**
   * In the table, ~ is a line break. On the right are the members beyond those of every problem.
   */
  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '§',
      textBlock =
          """
          123~4x6~789                          => {}
          1,2,3~4,10,6~7,8,9                   => {}
          {"grid": ["12"                       => {}
          ["12", "3x"]                         => {within: array}
          {'grid': [[1, 2], [3]]}              => {within: array}
          {"grid": "12\\n3x"}                  => {within: string}
          "12\\n3x"                            => {within: string}
          "{grid: [1, 2"                       => {within: string}
          "{grid: [[1, 2], [3]]}"              => {within: array}
          {"grid": "1", "steps": -1}           => {option: steps}
          1,23,4                               => {reason: joined-rows}
          {"grid": "123"}                      => {option: columns, reason: no-width, cells: 3}
          {"grid": "123", "columns": 2}        => {option: columns, reason: uneven-fold, cells: 3}
          {"grid": ["12", "34"], "columns": 4} => {option: columns, reason: other-width, width: 2}
          """)
  void theDocumentHasMembersForWhatAProgramNeedsToKnow(String input, String members) {
    Problem problem = refusal(input.replace('~', '\n'));
    JsonObject document = Examples.json(new Refusal(problem).toJson());
    List.of("status", "title", "code", "detail", "line", "column").forEach(document::remove);
    assertThat(document).isEqualTo(Examples.json(members));
  }

  /** In the table, ~ is a line break, and @ stands for the first nine rows of the example. */
  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '§',
      textBlock =
          """
          Day 11~@                                    => 2 => Line 1 holds 'Day 11'
          2021 Day 11~@                               => 2 => Line 1 holds '2021 Day 11'
          INPUT=5283751526~@                          => 2 => Line 1 holds 'INPUT=
          @~Done in 12 ms                             => 1 => Line 10 holds 'Done in 12 ms'
          @~Answer:~1656                              => 1 => Line 11 holds numbers
          g = '''~@~'''~k = [[1,1,1],[1,0,1],[1,1,1]] => 2 => Line 12 holds numbers
          const std::string s = R"(5283751526~@)";    => 2 => Line 1 holds 'const std::string
          auto s = R"(5283751526~@)";                 => 2 => Line 1 holds 'auto s
          auto s =~R"(5283751526~@)";                 => 3 => Line 2 holds 'R"(5283751526'
          """)
  void rowsThatAreNotSquareAreBlamedAndNotTheTextBesideThem(String input, int line, String text) {
    String nineRows = String.join("\n", Examples.LARGE.lines().limit(9).toList());
    Problem problem = refusal(input.replace('~', '\n').replace("@", nineRows));
    assertThat(problem.line()).isEqualTo(line);
    assertThat(problem.detail()).contains("9 rows by 10 columns", text);
  }

  @Test
  void rowsThatAreSquareWithoutTheirNumberingAreNotBlamed() throws Problem {
    String sheet = "0,1,2,3,4,5\n1,1,2,3,4,5\n2,1,2,3,4,5\n3,1,2,3,4,5\n4,1,2,3,4,5\n";
    assertThat(Reading.read(sheet + "Answer:\n42").grid()).isEqualTo(Reading.read(sheet).grid());
  }

  /** The first bytes of ZIP, xls, gzip, PDF, RTF, PNG, JPEG, UTF-32 and .DS_Store files. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "504b03041400",
        "d0cf11e0a1b11ae100",
        "1f8b0800",
        "255044462d",
        "7b5c72746631",
        "89504e470d0a1a0a00",
        "ffd8ffe000",
        "fffe0000",
        "0000000142756431"
      })
  void whatIsNotTextGetsOneRefusal(String head) {
    String file = new String(HexFormat.of().parseHex(head), ISO_8859_1) + "\n" + Examples.SMALL;
    assertThat(refusal(file.getBytes(ISO_8859_1)).detail())
        .contains("not plain text", "unzip it", "xlsx", "CSV")
        .doesNotContain("UTF-16");
  }

  @Test
  void aWrongEncodingIsNamed() {
    assertThat(refusal(Examples.SMALL.getBytes(UTF_16LE)).detail()).contains("in UTF-8");
    assertThat(refusal("12\n3é\n".getBytes(ISO_8859_1)).detail()).contains("not UTF-8");
  }

  @ParameterizedTest
  @ValueSource(strings = {"// @", "# @", "#@", "-- @", " * @", "REM @", "add(\"@\");"})
  void aSampleInACommentIsASecondGrid(String comment) {
    String sample = Examples.SMALL.replaceAll("\\d+", comment.replace("@", "$0"));
    String oneLine = Examples.LARGE.replace("\n", "");
    for (String live : List.of("\"\"\"" + Examples.LARGE + "\"\"\"", "fold(\"" + oneLine + "\")")) {
      assertThat(refusal(sample + "cave = " + live).detail())
          .contains("several grids", "lines 1 and ");
    }
  }

  @ParameterizedTest
  @CsvSource({"6357x8547, 5", "6357x8x85478, 5", "63x, 3", "lost, 1"})
  void aDamagedRowOfAnyLengthIsRefusedAtItsPlace(String damaged, int column) {
    for (int line = 2; line < 10; line++) {
      List<String> rows = new ArrayList<>(Examples.LARGE.lines().toList());
      rows.set(line - 1, damaged);
      assertThat(refusal(String.join("\n", rows)).detail())
          .startsWith("Line " + line + ", column " + column + ": ")
          .contains("expected a digit");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"// ", "//", "  /// ", "; ", ";; ", "' "})
  void aCommentedGridThatTouchesALiveOneIsASecondGrid(String mark) {
    String oneLine = Examples.LARGE.replace("\n", "") + "\n";
    for (String old : List.of(Examples.LARGE, Examples.SMALL, "123\n456\n789\n", oneLine)) {
      String commented = old.replaceAll("\\d+", mark + "$0");
      assertThat(refusal(commented + Examples.LARGE).detail())
          .contains("several grids", "lines 1 and " + (old.lines().count() + 1) + ".");
      assertThat(refusal(Examples.LARGE + commented).detail())
          .contains("several grids", "lines 1 and 11.");
    }
  }

  @Test
  void aGridOnOneLineOfTextIsASecondGrid() {
    String hidden = "cave = r\"" + Examples.LARGE.replace("\n", "") + "\"\n";
    assertThat(refusal(hidden + Examples.SMALL).detail()).contains("lines 1 and 2");
  }

  @Test
  void quotedTextIsShortAndCannotCommandATerminal() {
    assertThat(refusal("\033[31m" + "q".repeat(5000)).detail())
        .doesNotContain("\033", "q".repeat(81))
        .contains("qqq...");
  }

  @Test
  void whatPassesALimitIsTooLarge() {
    String[] inputs = {
      "1\n".repeat(4097),
      "1\n".repeat(100_000),
      "11 ".repeat(100_000),
      ("1".repeat(4097) + "\n").repeat(2),
      "11\n" + "1".repeat(5000),
      "[" + "[1],".repeat(4096) + "[1]]",
      "[\"" + "1".repeat(4097) + "\"]",
      "1" + " ".repeat(Puzzle.MAX_BYTES),
      "{\"grid\": \"\\u4e00" + " ".repeat(18 << 20) + "\"}"
    };
    for (String input : inputs) {
      assertThat(refusal(input).code()).isEqualTo(Code.TOO_LARGE);
    }
    assertThat(refusal("1".repeat(4097), "columns", "1").code()).isEqualTo(Code.TOO_LARGE);
  }
}

package dumbo.input;

import static dumbo.input.Reading.noteCodes;
import static dumbo.input.Reading.read;
import static dumbo.input.Reading.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import dumbo.Examples;
import dumbo.engine.grid.Grid;
import dumbo.request.Problem;
import dumbo.request.Problem.Code;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CopyingSlipsTest {
  private static Grid grid(int rows, int columns) {
    return Examples.random(new Random(1), rows, columns, 1, 8);
  }

  private static String asCsv(String text) {
    return text.replaceAll("(?<=\\d)(?=\\d)", ",");
  }

  @ParameterizedTest
  @CsvSource({
    "9, 10, 1 row probably went missing",
    "2, 10, 8 rows probably went missing",
    "11, 10, 1 row probably came from elsewhere",
    "20, 10, pasted again",
    "30, 10, pasted again",
    "10, 9, 1 column probably went missing",
    "10, 12, 2 columns probably came from elsewhere"
  })
  void aPuzzleThatLostOrGainedLinesIsRefusedInEveryFormUntilColumnsConfirmsIt(
      int rows, int columns, String cause) throws Problem {
    Grid grid = grid(rows, columns);
    String text = Examples.text(grid);
    for (String input : List.of(text, asCsv(text), new Gson().toJson(grid.lines()))) {
      Problem problem = refusal(input);
      assertThat(problem.code()).isEqualTo(Code.BAD_GRID);
      assertThat(problem.detail())
          .contains(rows + " rows by " + columns + " columns", cause, "--columns " + columns);
      assertThat(problem.facts())
          .containsEntry("reason", "copying-slip")
          .containsEntry("height", rows)
          .containsEntry("width", columns);
      assertThat(read(input, "columns", "" + columns).grid()).isEqualTo(grid);
    }
  }

  @ParameterizedTest
  @CsvSource({"31, 10", "10, 31", "10, 1", "9, 11", "7, 12"})
  void anyOtherShapeIsSolvedWithANote(int rows, int columns) throws Problem {
    assertThat(noteCodes(read(Examples.text(grid(rows, columns))))).containsExactly("not-square");
  }

  @Test
  void numberingInPlaceOfAPuzzlesRowIsRefusedUntilColumnsConfirmsIt() throws Problem {
    String sheet = asCsv("0123456789\n" + Examples.text(grid(9, 10)));
    assertThat(refusal(sheet).detail()).contains("first row counts up", "--columns 10");
    assertThat(noteCodes(read(sheet, "columns", "10"))).containsExactly("numbering");
  }

  @ParameterizedTest
  @CsvSource({"0", "1"})
  void numberingInPlaceOfAPuzzlesColumnIsRefused(int firstNumber) {
    StringBuilder sheet = new StringBuilder();
    int number = firstNumber;
    for (String row : grid(10, 9).lines()) {
      sheet.append(number++).append(',').append(asCsv(row)).append('\n');
    }
    assertThat(refusal(sheet.toString()).detail()).contains("first column counts up");
  }

  @Test
  void aSquareOfAnotherSizeKeepsAFirstRowThatCountsUp() throws Problem {
    String sheet = asCsv("012345678\n" + Examples.text(grid(8, 9)));
    assertThat(noteCodes(read(sheet))).containsExactly("numbering");
  }
}

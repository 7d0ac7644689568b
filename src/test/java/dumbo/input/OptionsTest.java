package dumbo.input;

import static dumbo.input.Reading.options;
import static dumbo.input.Reading.read;
import static dumbo.input.Reading.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import dumbo.engine.grid.Grid;
import dumbo.request.Options;
import dumbo.request.Problem;
import dumbo.request.Problem.Code;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OptionsTest {
  @ParameterizedTest
  @ValueSource(strings = {"200", "200.0", "2e2", "2E+2", "2000e-1", "\"200\""})
  void aNumberMayBeSpelledInAnyWay(String value) throws Problem {
    assertThat(read("{\"grid\":\"1\",\"steps\":" + value + "}").options().steps()).isEqualTo(200);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-1",
        "1.5",
        "1000000001",
        "1e999999999",
        "1e-999999999",
        "1e99999999999",
        "ten",
        "0x10",
        "1,000",
        "1.000",
        "100.000",
        "NaN",
        "٥",
        "99999999999999999999"
      })
  void anyOtherValueIsRefusedByName(String value) {
    Problem problem = refusal("1", "steps", value);
    assertThat(problem.code()).isEqualTo(Code.BAD_OPTION);
    assertThat(problem.detail()).contains("steps", value);
  }

  @Test
  void aPointThatMayMarkThousandsIsRefusedInTextButIsDecimalInAJsonNumber() throws Problem {
    assertThat(refusal("1", "part1", "1.656").detail()).contains("'1.656'", "thousands");
    assertThat(refusal("{\"grid\":\"1\",\"steps\":\"10.000\"}").detail()).contains("thousands");
    assertThat(read("{\"grid\":\"1\",\"steps\":10.000}").options().steps()).isEqualTo(10);
  }

  @ParameterizedTest
  @CsvSource({"1000.000, 1000", "0.000, 0", "1.00, 1", "1.0000, 1", "1.000e3, 1000"})
  void aPointThatCannotMarkThousandsIsDecimal(String text, int steps) throws Problem {
    assertThat(read("1", "steps", text).options().steps()).isEqualTo(steps);
  }

  @ParameterizedTest
  @CsvSource({"10, 10000000", "100, 10000000", "101, 9802960", "1000, 100000", "4096, 5960"})
  void theDefaultBudgetFallsWithTheSize(int side, int budget) {
    assertThat(new Options().maxSteps(new Grid(side, side, new byte[side * side])))
        .isEqualTo(budget);
  }

  @Test
  void givenOptionsWinOverTheRequestsUnlessEmpty() throws Problem {
    String request = "{\"grid\": \"1\", \"steps\": 5}";
    assertThat(read(request, "steps", "7").options().steps()).isEqualTo(7);
    assertThat(read(request, "steps", "").options().steps()).isEqualTo(5);
  }

  @Test
  void unknownNamesShareOneNote() throws Problem {
    assertThat(read("1", "step", "7", "foo", "").notesIgnoring())
        .singleElement()
        .matches(
            note -> note.code().equals("unknown-option") && note.detail().contains("step, foo"));
  }

  @Test
  void aTraceEndsTenStepsOnAndNeverBeforeItStarts() throws Problem {
    assertThat(options("from", "5").to()).isEqualTo(15);
    assertThat(options("from", "999999995").to()).isEqualTo(1_000_000_000);
  }
}

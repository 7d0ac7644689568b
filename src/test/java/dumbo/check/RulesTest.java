package dumbo.check;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import dumbo.check.judge.ClaimRule;
import dumbo.check.judge.Verdict;
import dumbo.check.output.Part;
import dumbo.check.output.PrintedOutput;
import dumbo.request.Text;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each named rule for series and for claims, on the example. In the tables, ~ is a line break. */
class RulesTest {
  /** Part 1 counts four steps here, to keep the series short. */
  @ParameterizedTest(name = "{0}: {1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          EVERY_TENTH_STEP | sync at 195~sync at 205               | 195 DESCRIBED
          EVERY_TENTH_STEP | 195~205~215                           | 195 DOUBTFUL
          STEP_NUMBERS     | 1~2~3~4~95                            | 95 LEFT_OVER
          STEP_NUMBERS     | step 150~step 200~step 250            | ''
          FLASH_COUNTS     | 0~35~45~16~8~1656~95                  | 1656 LEFT_OVER, 95 LEFT_OVER
          FLASH_COUNTS     | 7~0~0~3~100~95                        | 95 LEFT_OVER
          FLASH_COUNTS     | 99~2~100~13~101~30~102~44             | ''
          FLASH_COUNTS     | [0, 35, 45, 16, 8, 1, 7, 24]          | ''
          RUNNING_TOTALS   | 0~35~80~96~104                        | 104 LAST_OF_SERIES
          RUNNING_TOTALS   | 35~80~96~104~105~112~136~175          | ''
          RUNNING_TOTALS   | step 3: 80~step 4: 126~step 5: 134    | 126 TOTAL_IN_LOG
          a log            | q 310~q 170~q 950~q 420~q 230         | ''
          too short a log  | q 310~q 170~q 950~q 420               | 310 LEFT_OVER, 170 LEFT_OVER, 950 LEFT_OVER, 420 LEFT_OVER
          progress in tens | 11~21~31                              | ''
          part 2 in tens   | 12~22~32                              | 12 DOUBTFUL
          after a log      | q 7~q 3~q 20~q 195~q 205~q 215        | ''
          after counts     | q 7~q 3~q 90~q 45~q 55~q 65~q 900     | 900 LEFT_OVER
          a second count   | q 7~q 3~q 20~q 400~q 195~q 205~q 215  | 400 LEFT_OVER, 195 DOUBTFUL
          labelled counts  | P2: 98~P2: 99~P2: 100                 | ''
          from 100         | P2: 100~P2: 101~P2: 102               | ''
          a full count     | 7~100~0~3                             | ''
          a short list     | 7~0~3~100~95                          | 95 LEFT_OVER
          a shorter one    | 7~3~100~95                            | ''
          steps in turn    | 98~7~99~2~100~13                      | ''
          no totals        | memory 35~memory 80~memory 130~memory 140 | ''
          equal totals     | 110~110~150~250~251~270               | 270 LAST_OF_SERIES
          too many totals  | 110~110~150~250~251~270~275           | ''
          too few totals   | 35~80~130                             | ''
          small totals     | 35~80~130~140                         | 140 LAST_OF_SERIES
          rivals that rise | 110~150~160~190                       | 110 LEFT_OVER, 150 LEFT_OVER, 160 LEFT_OVER, 190 LEFT_OVER
          one more step    | step 1~step 2~step 3~step 4~step 195  | 195 DOUBTFUL
          a rise goes on   | 110~150~160~190~200~210~900           | 210 LAST_OF_SERIES, 900 DOUBTFUL
          a rise follows   | 900~1100~1400~7~3~20                  | 900 DOUBTFUL, 1100 LEFT_OVER, 1400 DOUBTFUL
          after steps      | 101~102~103~104~1656                  | 1656 LEFT_OVER
          a list on a line | 1656 0 35 45 16 8 1                   | 1656 LEFT_OVER
          a table's row    | 5 0 35 45 16 8                        | 5 LEFT_OVER, 0 LEFT_OVER, 35 LEFT_OVER, 45 LEFT_OVER, 16 LEFT_OVER, 8 LEFT_OVER
          a second run     | step 5: 9~step 6: 3~step 3: 110~step 4: 500~step 5: 900 | 500 TOTAL_IN_LOG
          falling totals   | step 2: 700~step 3: 300~step 4: 500~step 5: 900~step 6: 1500 | ''
          one step's count | step 2: 7~step 3: 30~step 4: 100~step 5: 2~step 6: 15 | ''
          counters above   | n 2~t 120~n 3~t 330~n 4~t 500~n 5~t 730~n 6~t 910 | 500 TOTAL_IN_LOG
          counters below   | t 120~n 2~t 330~n 3~t 500~n 4~t 730~n 5~t 910~n 6 | ''
          no series        | 13~13~13~13                           | 13 LEFT_OVER
          no series        | P1: 1601~P1: 1602~P1: 1603            | 1601 LABELLED, 1602 LABELLED, 1603 LABELLED
          """)
  void aSeriesLeavesOnlyWhatItClaims(String rule, String output, String left) {
    Text text = new Text(output.replace('~', '\n'));
    String numbers =
        PrintedOutput.read(text, 10, 10, 4, step -> false).numbers().stream()
            .map(number -> number.value() + " " + number.evidence())
            .distinct()
            .collect(joining(", "));
    assertThat(numbers).as(rule).isEqualTo(left);
  }

  /** Each output also holds a number that a later rule would take, where there is one. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          LABELLED       | ONE | 1690 | WRONG   | Part 1: 1690~flashes: 1700
          PAIR           | TWO | 194  | WRONG   | flashes: 1656~flashes: 194
          PAIR           | ONE | 7    | WRONG   | 7~195
          DESCRIBED      | TWO | 22   | WRONG   | all flash at step 22~alle 194
          NEAR           | TWO | 194  | WRONG   | Blitze 1656~alle 194~round 200
          NEAR           | TWO | 95   | WRONG   | Part 1: 1656~alle 95
          NEAR           | TWO | 312  | UNKNOWN | Part 1: 1656~Speicher 312
          LAST_OF_SERIES | ONE | 190  | WRONG   | step 98: 70~step 99: 120~step 100: 190
          LONE           | TWO | 7    | WRONG   | 7
          DOUBTFUL       | TWO | 200  | UNKNOWN | Part 1: 1656~round 200
          """)
  void theFirstRuleThatFindsANumberDecides(
      ClaimRule rule, Part part, long claimed, Verdict verdict, String output) {
    assertThat(check(output).answers().get(part))
        .extracting("rule", "claimed", "verdict")
        .containsExactly(rule, claimed, verdict);
  }

  @ParameterizedTest
  @CsvSource({
    "Blitze 1656~alle 7, UNKNOWN",
    "Part 1: 1656~alle 29, UNKNOWN",
    "Part 1: 1656~max step 194, UNKNOWN",
    "Part 1: 1656~alle 7, RIGHT",
    "Kerne 7~Blitze 1656, RIGHT",
    "Part 1: 1656~max step 200, RIGHT"
  })
  void aSuspectedNumberIsNoClaimButADoubt(String output, Verdict verdict) {
    assertThat(check(output).answers()).containsOnlyKeys(Part.ONE);
    assertThat(check(output).verdict()).isEqualTo(verdict);
  }

  private static Check check(String output) {
    return Checking.check(Examples.grid(Examples.LARGE), output.replace('~', '\n'));
  }
}

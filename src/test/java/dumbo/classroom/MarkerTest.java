package dumbo.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import dumbo.check.Checking;
import dumbo.check.output.Part;
import dumbo.engine.grid.Grid;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MarkerTest {
  private final Course course = new Course("ann");
  private final long part1 = course.right("ann", Part.ONE);
  private final long part2 = course.right("ann", Part.TWO);

  /** A run with no answers. */
  private static String statesOf(Grid grid, String mistake) {
    return Checking.printedRun(grid, mistake).replaceAll("Part .*\n", "");
  }

  @Test
  void eachPartMayHaveAFileOfItsOwn() {
    course.handIn("ann/one.txt", part1 + "\n");
    course.handIn("ann/two.txt", (part2 + 7) + "\n");
    assertThat(course.rowOf("ann")).isEqualTo("right wrong");
    assertThat(course.gradeOf("ann").marks().score()).isOne();
  }

  @Test
  void severalGuessesEarnNothing() {
    course.handIn("ann/a.txt", course.answers("ann", 0, 0));
    course.handIn("ann/b.txt", course.answers("ann", 1, 0));
    assertThat(course.rowOf("ann")).isEqualTo("unknown right NOT_JUDGED");
    assertThat(course.detailsOf("ann"))
        .containsExactly("The files give different values for part 1.");
  }

  @Test
  void aValueThatOneFileLeavesUnclearIsJudgedByAnother() {
    course.handIn(
        "ann/a.txt",
        course.answer("ann", Part.TWO, 0)
            + course.answer("ann", Part.ONE, 9)
            + course.answer("ann", Part.ONE, 0));
    assertThat(course.rowOf("ann")).startsWith("unknown right NOT_JUDGED");
    assertThat(course.detailsOf("ann")).contains("The answer to part 1 is unclear.");
    course.handIn("ann/b.txt", course.answer("ann", Part.ONE, 0));
    assertThat(course.rowOf("ann")).isEqualTo("right right");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          main.py    | print('Part 1: 1500')~print('Part 2: 0')
          Main.JAVA  | // Part 2: 150
          Makefile   | echo Part 2: 150
          README.md  | Part 1: 1656~Part 2: 195
          README.md  | Part 1: 1656~My runs gave 350 and 360 and 370.
          notes.txt  | My runs gave 350 and 360 and 370.
          notes.txt  | 18
          sizes.txt  | 3~7
          ids.txt    | 90233~4471
          """)
  void codeTheExamplesAnswersAndStrayNumbersGiveWayToAnOutput(String file, String content) {
    course.handIn("ann/" + file, content.replace('~', '\n'));
    course.handIn("ann/out.txt", course.answer("ann", Part.ONE, 7));
    assertThat(course.rowOf("ann")).isEqualTo("wrong missing");
    assertThat(course.markedFilesOf("ann")).containsExactly("out.txt");
  }

  @Test
  void aRunOnTheExampleIsMarkedIfOnlyCodeAndNotesStandBesideIt() {
    course.handIn("ann/main.py", "print('Part 1: 1500')\n");
    course.handIn("ann/notes.txt", "My runs gave 350 and 360 and 370.\n");
    course.handIn("ann/sizes.txt", "3\n7\n");
    course.handIn("ann/out.txt", Course.EXAMPLES_ANSWERS);
    assertThat(course.rowOf("ann")).isEqualTo("wrong wrong");
    assertThat(course.markedFilesOf("ann")).containsExactly("out.txt");
  }

  @Test
  void aRightAnswerCountsEvenInSourceCode() {
    course.handIn("ann/main.py", "# " + course.answer("ann", Part.TWO, 0));
    course.handIn("ann/out.txt", course.answer("ann", Part.ONE, 0));
    assertThat(course.rowOf("ann")).isEqualTo("right right");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Part 2: 0", "All flash at step 20"})
  void aNamedAnswerIsNoStrayNumberHoweverFarOff(String answer) {
    course.handIn("ann/one.txt", course.answer("ann", Part.ONE, 0));
    course.handIn("ann/two.txt", answer);
    assertThat(course.rowOf("ann")).isEqualTo("right wrong");
  }

  @Test
  void aBareNumberIsStrayOnlyBeyondAFactorOfThree() {
    course.handIn("ann/one.txt", course.answer("ann", Part.ONE, 0));
    course.handIn("ann/two.txt", (part2 / 3) + "\n");
    assertThat(course.rowOf("ann")).isEqualTo("right wrong");
    course.handIn("ann/two.txt", (part2 / 3 - 1) + "\n");
    assertThat(course.rowOf("ann")).isEqualTo("right missing");

    course.handIn("ann/two.txt", course.answer("ann", Part.TWO, 0));
    course.handIn("ann/one.txt", (part1 * 3) + "\n");
    assertThat(course.rowOf("ann")).isEqualTo("wrong right");
    course.handIn("ann/one.txt", (part1 * 3 + 3) + "\n");
    assertThat(course.rowOf("ann")).isEqualTo("missing right");
  }

  @Test
  void aLoneNumberGivesWayToAnotherAnswerToItsPart() {
    course.handIn("ann/notes.txt", (part1 + 7) + "\n");
    course.handIn("ann/out.txt", part1 + "\n" + (part2 + 7) + "\n");
    assertThat(course.rowOf("ann")).isEqualTo("right wrong");
    assertThat(course.markedFilesOf("ann")).containsExactly("out.txt");
  }

  @Test
  void aLabelledAnswerOrAPairOfNumbersDoesNotGiveWay() {
    course.handIn("ann/out.txt", course.answers("ann", 0, 0));
    course.handIn("ann/old.txt", course.answer("ann", Part.ONE, 7));
    assertThat(course.rowOf("ann")).isEqualTo("unknown right NOT_JUDGED");
    course.handIn("ann/old.txt", (part1 + 7) + "\n" + (part2 + 7) + "\n");
    assertThat(course.rowOf("ann")).isEqualTo("unknown unknown NOT_JUDGED");
  }

  @Test
  void wrongStatesAreKeptForTheFeedbackUnlessTheyAreTheExamples() {
    course.handIn("ann/out.txt", course.answer("ann", Part.ONE, 7));
    course.handIn("ann/input.txt", Examples.text(course.grid("ann")));
    course.handIn("ann/example.log", statesOf(Examples.grid(Examples.LARGE), ""));
    course.handIn("ann/states.log", statesOf(course.grid("ann"), "no-diagonals"));
    assertThat(course.markedFilesOf("ann")).containsExactly("out.txt", "states.log");
  }

  @Test
  void aTeachersOwnGridMayNeverSynchronize() {
    course.setGrid("ann", Examples.grid(Examples.NEVER));
    course.handIn("ann/out.txt", "Part 1: 1683\nPart 2: never\n");
    assertThat(course.rowOf("ann")).isEqualTo("right right");
  }
}

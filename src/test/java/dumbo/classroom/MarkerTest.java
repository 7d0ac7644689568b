package dumbo.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import dumbo.check.Checking;
import dumbo.check.output.Part;
import dumbo.engine.grid.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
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
    course.handIn("ann/one.txt", course.answer("ann", Part.ONE, 0));
    course.handIn("ann/two.txt", part2 + "\n");
    assertThat(course.rowOf("ann")).isEqualTo("right right");
  }

  @ParameterizedTest
  @ValueSource(strings = {"%d", "Part 2: %d", "All flash at step %d"})
  void severalGuessesEarnNothing(String wording) {
    course.handIn("ann/one.txt", course.answer("ann", Part.ONE, 0));
    for (int error = -1; error <= 1; error++) {
      course.handIn("ann/try" + error, wording.formatted(part2 + error));
    }
    assertThat(course.rowOf("ann")).isEqualTo("right unknown NOT_CLEAR");
  }

  @Test
  void aLabelInOneFileDisplacesThatPartsOtherNumbersInAll() {
    course.handIn("ann/old.txt", (part1 + 7) + "\n" + part2 + "\n");
    course.handIn("ann/older.txt", (part1 + 9) + "\n");
    course.handIn("ann/out.txt", course.answer("ann", Part.ONE, 0));
    assertThat(course.rowOf("ann")).isEqualTo("right right");
    assertThat(course.markedFilesOf("ann")).containsExactly("old.txt", "out.txt");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          main.py    | print('Part 1: 1500')~# Part 2: 0
          Main.JAVA  | // Part 2: 150
          Makefile   | echo Part 2: 150
          sample.txt | 1656~195
          README.md  | CS 201 Homework 11~Fall 2026
          notes.txt  | 18 attempts
          """)
  void codeTheExamplesAnswersAndNotesGiveWayToALabelledOutput(String file, String content) {
    course.handIn("ann/" + file, content.replace('~', '\n'));
    course.handIn("ann/out.txt", course.answer("ann", Part.ONE, 7));
    assertThat(course.rowOf("ann")).isEqualTo("wrong missing");
    assertThat(course.markedFilesOf("ann")).containsExactly("out.txt");
  }

  @Test
  void aNumberInAReadmeThatIsRightByChanceEarnsNoMarkWithoutReview() {
    course.handIn("ann/README.md", "CS " + part2 + " Homework 11\n");
    assertThat(course.rowOf("ann")).isEqualTo("missing right NOT_CLEAR");
    course.handIn("ann/out.txt", course.answer("ann", Part.ONE, 0));
    assertThat(course.rowOf("ann")).isEqualTo("right missing NOT_USED");
  }

  @Test
  void anOutputInUnknownWordsDoesNotGiveWayToBareNumbers() {
    course.handIn("ann/one.txt", part1 + "\n");
    course.handIn("ann/two.txt", "Schritt " + part2 + "\n");
    assertThat(course.rowOf("ann")).isEqualTo("right right");
  }

  @Test
  void aRunOnTheExampleIsMarkedIfOnlyCodeAndNotesStandBesideIt() {
    course.handIn("ann/main.py", "# Part 1: 1500\n");
    course.handIn("ann/notes.txt", "CS 201\n");
    course.handIn("ann/out.txt", Course.EXAMPLES_ANSWERS);
    assertThat(course.rowOf("ann")).isEqualTo("wrong wrong");
    assertThat(course.markedFilesOf("ann")).containsExactly("out.txt");
  }

  @Test
  void oneSetOfFilesNeverEarnsAPartForTwoStudentsWhoseAnswersDiffer() {
    Random random = new Random(Long.parseLong(Examples.SEED));
    List<String> wordings = List.of("%d", "Part 1: %d", "Part 2: %d", "CS %d", "%d flashes");
    List<String> endings = List.of(".txt", ".txt", ".md", ".py");
    List<Long> values = new ArrayList<>();
    for (String student : List.of("ann", "bo")) {
      for (Part part : Part.values()) {
        values.add(new Course(student).right(student, part));
      }
    }
    assertThat(values).doesNotHaveDuplicates();
    int earned = 0;
    for (int run = 0; run < Integer.getInteger("runs", 200); run++) {
      Course pair = new Course("ann", "bo");
      for (int file = random.nextInt(1, 5); file > 0; file--) {
        StringBuilder content = new StringBuilder();
        for (int line = random.nextInt(1, 3); line > 0; line--) {
          String wording = wordings.get(random.nextInt(wordings.size()));
          content.append(wording.formatted(values.get(random.nextInt(values.size())))).append('\n');
        }
        String name = file + endings.get(random.nextInt(endings.size()));
        pair.handIn("ann/" + name, content.toString());
        pair.handIn("bo/" + name, content + "\n"); // An exact copy would be the starter's file.
      }
      List<Part> right =
          pair.grade().grades().stream()
              .flatMap(g -> g.marks().partsThatAre(Mark.RIGHT).stream())
              .toList();
      assertThat(right).as("run " + run).doesNotHaveDuplicates();
      earned += right.size();
    }
    assertThat(earned).isPositive();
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

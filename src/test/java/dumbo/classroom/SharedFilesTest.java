package dumbo.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import dumbo.check.output.Part;
import java.util.List;
import org.junit.jupiter.api.Test;

class SharedFilesTest {
  private static final String FORMAT = "Part 1: 1234\nPart 2: 56\n";

  private final Course course = new Course("ann", "bo", "cy", "di", "ed");

  private void everybodyHandsIn(List<String> students, String file, String content) {
    students.forEach(student -> course.handIn(student + "/" + file, content));
  }

  @Test
  void aFileThatMostHaveIsTheStartersAndClaimsNothing() {
    everybodyHandsIn(List.of("ann", "bo"), "FORMAT.txt", FORMAT);
    everybodyHandsIn(List.of("ann", "bo"), "logo.png", Course.PICTURE);
    course.handIn("bo/out.txt", course.answers("bo", 7, 0));
    course.handIn("cy/out.txt", course.answers("cy", 0, 0));
    assertThat(course.rowOf("ann")).isEqualTo("missing missing NOT_CLEAR");
    assertThat(course.gradeOf("ann").hasFiles()).isTrue();
    assertThat(course.rowOf("bo")).isEqualTo("wrong right");
  }

  @Test
  void aStudentWhoHasOnlyStartersFilesWithNoClaimNeedsNoReview() {
    everybodyHandsIn(List.of("ann", "bo"), "README.md", "Solve the puzzle.\n");
    assertThat(course.rowOf("ann")).isEqualTo("missing missing");
  }

  @Test
  void aFileThatOnlyHalfHaveIsEachStudentsOwn() {
    everybodyHandsIn(List.of("ann", "bo"), "FORMAT.txt", FORMAT);
    for (String student : List.of("bo", "cy", "di")) {
      course.handIn(student + "/out.txt", course.answers(student, 7, 0));
    }
    assertThat(course.rowOf("ann")).isEqualTo("wrong wrong");
    assertThat(course.rowOf("bo")).isEqualTo("unknown unknown NOT_CLEAR");
  }

  @Test
  void aLoneStudentsTwoCopiesAreNotTheStarters() {
    course.handIn("ann/a.txt", FORMAT);
    course.handIn("ann/b.txt", FORMAT);
    assertThat(course.rowOf("ann")).isEqualTo("wrong wrong");
  }

  @Test
  void aRightOutputIsNotTheStartersHoweverManyCopyIt() {
    everybodyHandsIn(List.of("ann", "bo", "cy"), "out.txt", course.answers("ann", 0, 0));
    assertThat(course.rowOf("ann")).isEqualTo("right right");
    assertThat(course.rowOf("bo")).isEqualTo("wrong wrong OTHER_GRID");
  }

  @Test
  void theSameSlipOnTheSameGridIsNotTheStarters() {
    course.setGrid("bo", course.grid("ann"));
    everybodyHandsIn(List.of("ann", "bo", "cy", "di"), "out.txt", course.answers("ann", 0, -1));
    assertThat(course.rowOf("bo")).isEqualTo("right wrong");
  }

  @Test
  void halfRightWorkIsReviewedWhenCopiesMakeItLookLikeTheStarters() {
    everybodyHandsIn(List.of("ann", "bo", "cy"), "out.txt", course.answers("ann", 0, 3));
    course.handIn("ann/one.txt", course.answer("ann", Part.TWO, 0));
    assertThat(course.rowOf("ann")).isEqualTo("missing right NOT_USED");
    assertThat(course.detailsOf("ann")).singleElement().asString().contains("out.txt");
  }

  @Test
  void aStartersNumberThatIsRightByChanceAsksForNoReviewBesideAnAnswer() {
    everybodyHandsIn(List.of("ann", "bo", "cy"), "FORMAT.txt", course.answers("ann", 0, 3));
    course.handIn("ann/out.txt", course.answers("ann", 7, 0));
    assertThat(course.rowOf("ann")).isEqualTo("wrong right");
  }
}

package dumbo.classroom;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import dumbo.check.Remark;
import dumbo.check.Remark.Topic;
import dumbo.check.output.Part;
import dumbo.classroom.Review.Reason;
import dumbo.input.Puzzle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReviewerTest {
  private final Course course = new Course("ann", "bo", "cy");
  private final long part1 = course.right("ann", Part.ONE);
  private final long part2 = course.right("ann", Part.TWO);

  @Test
  void theManualListsTheSameReasonsInTheSameOrder() throws IOException {
    String manual = Files.readString(Path.of("docs/grading.md"));
    List<String> titles =
        Pattern.compile("(?m)^\\| \\*\\*(.+?)\\*\\* \\|")
            .matcher(manual)
            .results()
            .map(row -> row.group(1))
            .toList();
    assertThat(titles).isEqualTo(Stream.of(Reason.values()).map(Reason::title).toList());
  }

  static Stream<Arguments> unreadFiles() {
    return Stream.of(
        Arguments.of("work.zip", Course.ZIP, "an archive, so unzip it"),
        Arguments.of("work", Course.ZIP, "an archive, so unzip it"),
        Arguments.of("work.TAR", "out.txt", "an archive, so unzip it"),
        Arguments.of("report.docx", Course.ZIP, "not plain text"),
        Arguments.of("answers.pdf", "%PDF-1.4\n", "not plain text"),
        Arguments.of("c", Course.PICTURE, "not plain text"),
        Arguments.of("latest", Course.LINK, Course.LINK));
  }

  @ParameterizedTest
  @MethodSource("unreadFiles")
  void aLostMarkBesideAFileThatWasNotReadAsksForReview(String file, String content, String why) {
    course.handIn("ann/" + file, content);
    course.handIn("ann/old.txt", course.answers("ann", 7, 0));
    assertThat(course.rowOf("ann")).isEqualTo("wrong right NOT_READ");
    assertThat(course.detailsOf("ann")).containsExactly(Path.of("ann", file) + " is " + why + ".");
    course.handIn("ann/old.txt", course.answers("ann", 0, 0));
    assertThat(course.gradeOf("ann").needsReview()).isFalse();
  }

  @Test
  void aFileIsReadUpTo40MiB() {
    byte[] largest = Examples.bytes("x".repeat(Puzzle.MAX_BYTES));
    assertThat(FileKinds.whyUnreadable("out.txt", largest)).isNull();
    byte[] larger = Examples.bytes("x".repeat(Puzzle.MAX_BYTES + 1));
    assertThat(FileKinds.whyUnreadable("out.txt", larger)).contains("40 MiB");
  }

  @Test
  void aCompiledProgramCannotHoldTheAnswer() {
    course.handIn("ann/Main.class", "\0\0\0");
    course.handIn("ann/main.jar", Course.ZIP);
    course.handIn("ann/a.out", "\u007fELF\2\1\1\0");
    course.handIn("ann/day11", "\u00cf\u00fa\u00ed\u00fe\f\0");
    course.handIn("ann/out.txt", course.answers("ann", 7, 0));
    assertThat(course.rowOf("ann")).isEqualTo("wrong right");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<a href=\"https://example.org/work\">My work</a>",
        "<p><img src=\"data:image/jpeg;base64,p1+1700/P2=301\"></p>",
        "{\"outputs\": [{\"data\": {\"image/png\": \"iVBORw0KGgo\"}}]}"
      })
  void aPictureOrALinkInADocumentMayHoldTheAnswer(String document) {
    course.handIn("ann/work.html", document);
    course.handIn("ann/old.txt", course.answers("ann", 7, 0));
    assertThat(course.rowOf("ann")).contains("NOT_READ");
  }

  @Test
  void aSlipIsReviewedUnlessItIsPrintedUnderItsLabel() {
    course.handIn("ann/out.txt", course.answers("ann", 7, 0));
    course.handIn("bo/out.txt", course.answers("bo", 7, 0).replaceAll("Part .: ", ""));
    course.handIn("cy/main.py", course.answers("cy", 7, 0).replace("Part", "# Part"));
    assertThat(course.rowOf("ann")).isEqualTo("wrong right");
    assertThat(course.rowOf("bo")).isEqualTo("wrong right NOT_CLEAR");
    assertThat(course.rowOf("cy")).isEqualTo("wrong right NOT_CLEAR");
    assertThat(course.detailsOf("bo")).allMatch(detail -> detail.contains("out.txt"));
  }

  @Test
  void filesWithNoAnswerAreNamedForReview() {
    for (int page = 1; page <= 9; page++) {
      course.handIn("ann/page" + page, "See my repository.\n");
    }
    assertThat(course.rowOf("ann")).isEqualTo("missing missing NOT_CLEAR");
    assertThat(course.detailsOf("ann"))
        .singleElement()
        .asString()
        .contains("page1", " more")
        .doesNotContain("page9");
  }

  @Test
  void aMissingPartIsReviewedIfItIsAnnouncedOrItsNumberStandsAnywhere() {
    String one = course.answer("ann", Part.ONE, 0);
    course.handIn("ann/out.txt", one);
    assertThat(course.rowOf("ann")).isEqualTo("right missing");
    course.handIn("ann/out.txt", one + "Part 2: None\n");
    assertThat(course.rowOf("ann")).isEqualTo("right missing NOT_USED");
    course.handIn("ann/out.txt", one + "step 1\nstep 2\nstep 3\nstep " + part2 + "\n");
    assertThat(course.rowOf("ann")).isEqualTo("right missing NOT_USED");
  }

  @Test
  void aWrongAnswerIsReviewedIfAFileThatWasPassedOverIsRight() {
    course.handIn("ann/old.txt", course.answers("ann", 7, 0));
    course.handIn("ann/new.txt", part1 + "\n");
    assertThat(course.rowOf("ann")).isEqualTo("wrong right NOT_USED");
    assertThat(course.detailsOf("ann")).singleElement().asString().endsWith("new.txt.");
  }

  @ParameterizedTest
  @CsvSource({"'limit %d,%03d', true", "Run %d took %d ms, false"})
  void theRightNumberIsFoundWithItsThousandsSeparated(String notes, boolean isReviewed) {
    course.handIn("ann/out.txt", course.answer("ann", Part.TWO, 0));
    course.handIn("ann/times.log", notes.formatted(part1 / 1000, part1 % 1000));
    assertThat(course.gradeOf("ann").needsReview()).isEqualTo(isReviewed);
  }

  @Test
  void aRightPart2IsFoundBehindPart1AlthoughItLooksLikeItsLastThreeDigits() {
    course.only("out.txt");
    course.handIn("ann/out.txt", course.answer("ann", Part.ONE, 0));
    course.handIn("ann/both.csv", part1 + "," + part2 + "\n");
    assertThat(course.rowOf("ann")).isEqualTo("right missing NOT_USED");
  }

  @Test
  void theRightNumberInALogDoesNotExcuseAWrongAnswer() {
    String log =
        IntStream.rangeClosed(1, (int) part2).mapToObj("step %d%n"::formatted).collect(joining());
    course.handIn("ann/out.txt", log + course.answers("ann", 0, -1));
    assertThat(course.rowOf("ann")).isEqualTo("right wrong");
  }

  @Test
  void aMissingPartIsReviewedIfTheOutputIsTooLongToReadItAll() {
    // Only lines that differ in more than their numbers count towards the checker's limit.
    String log =
        IntStream.range(0, 10_000)
            .mapToObj(n -> Integer.toBinaryString(n).replace('0', 'n').replace('1', 'y'))
            .map(flags -> "seen " + flags + " in 5 ms\n")
            .collect(joining());
    course.handIn("ann/out.txt", course.answer("ann", Part.ONE, 0) + log);
    assertThat(course.gradeOf("ann").marks().files().get(0).check().remarks())
        .extracting(Remark::topic)
        .containsExactly(Topic.LOST_TEXT);
    assertThat(course.rowOf("ann")).isEqualTo("right missing NOT_READ");
  }

  @Test
  void aFileLeftOutByOnlyIsReviewedIfItHasTheRightNumber() {
    course.only("out.txt");
    course.handIn("ann/output.txt", course.answers("ann", 7, 0));
    course.handIn("bo/out.txt", course.answer("bo", Part.ONE, 7));
    course.handIn("bo/old.txt", course.answer("bo", Part.ONE, 9));
    assertThat(course.rowOf("ann")).isEqualTo("missing missing NOT_CLEAR NOT_USED");
    assertThat(course.rowOf("bo")).isEqualTo("wrong missing");
  }

  @Test
  void aNameInDoubtIsReviewedUnlessBothAnswersAreRight() {
    course.handIn("bo/out.txt", course.answers("bo", 7, 0));
    course.handIn("ann-k/out.txt", course.answers("ann", 7, 0));
    assertThat(course.rowOf("ann")).isEqualTo("wrong right WHOSE_FILE");
    assertThat(course.rowOf("bo")).isEqualTo("wrong right");
    course.handIn("ann-k/out.txt", course.answers("ann", 0, 0));
    assertThat(course.rowOf("ann")).isEqualTo("right right");
  }

  @Test
  void bothNamesakesAreReviewedWhenOneIsAbsentAndTheOtherLostAMark() {
    Course namesakes = new Course("Wei Wang", "Wei Wang 2", "ann", "bo");
    namesakes.handIn("Wei Wang_5002/out.txt", namesakes.answers("Wei Wang 2", 0, 7));
    namesakes.handIn("ann_5003/out.txt", namesakes.answers("ann", 0, 7));
    assertThat(namesakes.rowOf("Wei Wang")).isEqualTo("wrong wrong WHOSE_FILE");
    assertThat(namesakes.rowOf("Wei Wang 2")).isEqualTo("missing missing WHOSE_FILE");
    assertThat(namesakes.rowOf("ann")).isEqualTo("right wrong");
    assertThat(namesakes.rowOf("bo")).isEqualTo("missing missing");
  }

  @ParameterizedTest
  @ValueSource(strings = {Course.ZIP, Course.EXAMPLES_ANSWERS})
  void anAbsentNamesakeIsReviewedBesideFullMarksOnlyIfThereIsFurtherWork(String work) {
    Course namesakes = new Course("Wei Wang", "Wei Wang 2");
    namesakes.handIn("Wei Wang_5001/out.txt", namesakes.answers("Wei Wang", 0, 0));
    namesakes.handIn("Wei Wang_5001/README", "Run it with make.\n");
    assertThat(namesakes.rowOf("Wei Wang 2")).isEqualTo("missing missing");
    namesakes.handIn("Wei Wang_5002/work", work);
    assertThat(namesakes.rowOf("Wei Wang 2")).isEqualTo("missing missing WHOSE_FILE");
    assertThat(namesakes.rowOf("Wei Wang")).isEqualTo("right right");
  }

  @ParameterizedTest
  @ValueSource(strings = {Course.ZIP, "Part 1: 1500\n"})
  void aFileThatIsNobodysMayHoldAMissingPartButExcusesNoSlip(String content) {
    course.handIn("an/work", content);
    course.handIn("bo/out.txt", course.answers("bo", 7, 0));
    assertThat(course.grade().nobodys()).containsExactly(Path.of("an/work"));
    assertThat(course.rowOf("ann")).isEqualTo("missing missing WHOSE_FILE");
    assertThat(course.rowOf("bo")).isEqualTo("wrong right");
  }

  @Test
  void aFileThatIsNobodysAsksForNoReviewIfItIsTheStartersOrHoldsNoAnswer() {
    course.handIn("index.html", "<h1>Submissions</h1>\n");
    for (String folder : List.of("bo", "cy", "teacher")) {
      course.handIn(folder + "/FORMAT.txt", "Part 1: 1234\nPart 2: 56\n");
    }
    assertThat(course.rowOf("ann")).isEqualTo("missing missing");
    assertThat(course.gradeOf("ann").hasFiles()).isFalse();
    course.only("*.txt");
    assertThat(course.grade().nobodys()).containsExactly(Path.of("teacher/FORMAT.txt"));
  }

  @Test
  void aClassmatesTwoAnswersAskForReviewOfBothRowsUnlessOneHasFullMarks() {
    course.handIn("bo/out.txt", course.answers("ann", 0, 0));
    assertThat(course.rowOf("bo")).isEqualTo("wrong wrong OTHER_GRID");
    assertThat(course.detailsOf("bo"))
        .containsExactly("Both answers are the right ones for the grid of ann.");
    assertThat(course.rowOf("ann")).isEqualTo("missing missing WHOSE_FILE");
    assertThat(course.detailsOf("ann"))
        .containsExactly("The right answers for this grid were handed in by bo.");
    course.handIn("ann/out.txt", course.answers("ann", 0, 0));
    assertThat(course.rowOf("ann")).isEqualTo("right right");
  }

  @Test
  void aRowDoesNotGrowWithTheNumberOfFilesThatAreNobodys() {
    IntStream.range(0, 300).forEach(n -> course.handIn("user" + n, "Part 1: " + (1500 + n)));
    assertThat(course.detailsOf("ann")).singleElement().asString().hasSizeLessThan(200);
  }

  @Test
  void oneNumberThatIsAClassmatesMeansNothing() {
    course.handIn("bo/out.txt", course.answers("ann", 0, 7));
    course.handIn("cy/out.txt", course.answer("ann", Part.TWO, 0));
    assertThat(course.grade().grades()).noneMatch(Grade::needsReview);
  }

  /** The example is a grid whose answers a known mistake gives: that of running on the example. */
  @Test
  void aClassmatesAnswersAreAnHonestSlipIfKnownMistakesGiveBoth() {
    course.setGrid("bo", Examples.grid(Examples.LARGE));
    course.handIn("ann/out.txt", Course.EXAMPLES_ANSWERS);
    assertThat(course.rowOf("ann")).isEqualTo("wrong wrong");
    assertThat(course.rowOf("bo")).isEqualTo("missing missing");
  }

  @Test
  void aClassmatesAnswersAreReviewedAlthoughOneFitsAMistakeByChance() {
    Course pair = new Course("user1", "user537");
    assertThat(pair.right("user537", Part.TWO)).isEqualTo(pair.right("user1", Part.TWO) + 1);
    pair.handIn("user1/out.txt", pair.answers("user537", 0, 0));
    assertThat(pair.rowOf("user1")).isEqualTo("wrong wrong OTHER_GRID");
  }

  @Test
  void aClassmatesAnswersMeanNothingIfOneIsRightForThisGridToo() {
    Course pair = new Course("user1", "user39");
    pair.handIn("user1/out.txt", pair.answers("user39", 0, 0));
    assertThat(pair.rowOf("user1")).isEqualTo("wrong right");
  }
}

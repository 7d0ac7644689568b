package dumbo.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import dumbo.check.output.Part;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Made-up classes with untidy exports, in which every true mark is known. */
class GraderTest {
  private static final int RUNS = Integer.getInteger("runs", 30);

  /** Each is given the student, a number of their own, and the file. */
  private static final List<String> LAYOUTS =
      List.of(
          "day-11-%1$s/%3$s",
          "Day 11/day-11-%1$s/%3$s",
          "CS101-Day 11-88/day-11-%1$s/%3$s",
          "CS101-Day 11-88/%s_%d_assignsubmission_file/%s",
          "%s_%d_90233_%s",
          "class/%1$s/day11/%3$s");

  private static final List<String> WORDINGS =
      List.of("Part 1: %d\nPart 2: %d\n", "%d\n%d\n", "Blitze: %d\nAlle zugleich: %d\n");

  private static final Map<String, String> STARTER =
      Map.of(
          "README.md", "# Day 11\n- Part 1: 40 points\n- Part 2: 60 points\n",
          "FORMAT.txt", "Part 1: 1700\nPart 2: 300\n",
          "logo.png", "\0\0\0");

  private static final Map<String, String> CLUTTER =
      Map.of(
          "notes.txt", "18\n",
          "sizes.txt", "3\n7\n",
          "main.py", "import sys\npart1 = 0\nprint('Part 2:', 0)\n",
          "example.txt", "Part 1: 1656\nPart 2: 195\n");

  private static final List<String> NAMES =
      Stream.concat(
              Stream.of("day", "88", "Wei Wang", "Wei Wang 2", "Bo Li", "sam", "Ann", "Ann Lee"),
              IntStream.range(0, 40).mapToObj(n -> "user" + n))
          .toList();

  private final Random random = new Random(Long.parseLong(Examples.SEED));

  /** The students of the class whose own files are a plain case. */
  private final Set<String> plain = new HashSet<>();

  private Course course;
  private String layout;

  @Test
  void progressIsToldOfEachStudentInTurn() {
    course = new Course("ann", "bo");
    course.grade();
    assertThat(course.progress()).containsExactly(1, 2);
  }

  @Test
  @Tag("slow")
  void everyMarkIsTrueOrItsRowAsksForReviewAndFewDo() {
    int needless = 0;
    for (int run = 0; run < RUNS; run++) {
      Map<String, String> fair = makeUntidyClass();
      for (Grade grade : course.grade().grades()) {
        String fairMarks = fair.get(grade.student());
        if (!grade.needsReview()) {
          assertThat(Course.marksOf(grade))
              .as("%s in %s", grade.student(), course.paths())
              .isEqualTo(fairMarks);
        } else if (plain.contains(grade.student()) && !isOnlyForNobodysFile(grade)) {
          needless++;
        }
      }
    }
    // Each class has up to two strangers with a student's name in theirs, and two pairs of
    // namesakes.
    assertThat(needless).isLessThan(2 * RUNS);
  }

  /** The teacher is told to rename or remove such a file, and that ends the review. */
  private static boolean isOnlyForNobodysFile(Grade grade) {
    return grade.reviews().stream()
        .flatMap(review -> review.details().stream())
        .allMatch(detail -> detail.contains("with no student's name"));
  }

  @Test
  @Tag("slow")
  void inAnHonestClassOf1000AtMostOneRowIn100AsksForReview() {
    List<String> roster = Roster.numbered(1000);
    course = new Course(roster.toArray(String[]::new));
    layout = "day-11-%1$s/%3$s";
    Map<String, String> fair = new TreeMap<>();
    for (String student : roster) {
      int error1 = pick(List.of(0, 0, 1 + random.nextInt(60)));
      int error2 = pick(List.of(0, 0, 0, -1, -100, 1 + random.nextInt(40)));
      put(student, 0, "out.txt", course.answers(student, error1, error2));
      fair.put(student, (error1 == 0 ? "right" : "wrong") + (error2 == 0 ? " right" : " wrong"));
    }
    List<Grade> grades = course.grade().grades();
    assertThat(grades).allMatch(grade -> Course.marksOf(grade).equals(fair.get(grade.student())));
    assertThat(grades).filteredOn(Grade::needsReview).hasSizeLessThanOrEqualTo(10);
  }

  /** Makes a class with some strangers among its submissions, and returns the fair marks. */
  private Map<String, String> makeUntidyClass() {
    layout = pick(LAYOUTS);
    plain.clear();
    boolean hasStarter = random.nextBoolean();
    List<String> names = new ArrayList<>(NAMES);
    Collections.shuffle(names, random);
    List<String> roster = names.subList(0, random.nextInt(8, names.size()));
    course = new Course(roster.toArray(String[]::new));
    Map<String, String> fair = new TreeMap<>();
    for (String student : roster) {
      fair.put(student, handIn(student, hasStarter));
    }
    for (String stranger : List.of("Bo Li Chen", "sam-k", "Zed")) {
      if (random.nextInt(3) == 0) {
        put(stranger, stranger.hashCode() & 0xFFF, "out.txt", pick(WORDINGS).formatted(1499, 177));
      }
    }
    return fair;
  }

  /** Hands in a student's files, and returns the fair marks. */
  private String handIn(String student, boolean hasStarter) {
    int id = 5000 + NAMES.indexOf(student);
    String shown = student.replace("Wang 2", "Wang"); // An export knows nothing of the roster's 2.
    int kind = random.nextInt(12);
    if (kind == 0 || (!shown.equals(student) && !layout.contains("%d"))) {
      return "missing missing";
    }
    STARTER.forEach((file, text) -> put(shown, id, file, hasStarter ? text : null));
    if (kind <= 2) {
      put(shown, id, "work.zip", kind == 1 ? "PK\3\4\0" + id : null);
      return kind == 1 ? "unreadable" : "missing missing";
    }
    int error1 = kind == 3 ? 7 : 0;
    int error2 = kind == 4 ? -1 : 0;
    long part1 = course.right(student, Part.ONE);
    long part2 = course.right(student, Part.TWO);
    String output = pick(WORDINGS).formatted(part1 + error1, part2 + error2);
    if (output.startsWith("Part") && kind != 5) {
      plain.add(student);
    }
    put(shown, id, "out.txt", kind == 5 ? output.lines().findFirst().orElseThrow() : output);
    new TreeMap<>(CLUTTER)
        .forEach((file, text) -> put(shown, id, file, random.nextInt(6) == 0 ? text : null));
    return switch (kind) {
      case 3 -> "wrong right";
      case 4 -> "right wrong";
      case 5 -> "right missing";
      default -> "right right";
    };
  }

  private void put(String name, int id, String file, String text) {
    if (text != null) {
      course.handIn(layout.formatted(name, id, file), text);
    }
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}

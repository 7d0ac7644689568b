package dumbo.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import dumbo.check.output.Part;
import dumbo.engine.Answers;
import dumbo.engine.Outcome.Synchronized;
import dumbo.engine.Search;
import dumbo.engine.grid.Grid;
import dumbo.input.Puzzle;
import dumbo.request.Options;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Made-up classes with untidy exports, in which every true mark is known. */
class GradebookTest {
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
  private final Map<String, Grid> grids = new HashMap<>();
  private final Map<Path, String> files = new TreeMap<>();
  private String layout;

  @Test
  void everyMarkIsTrueOrItsRowAsksForReviewAndFewDo() {
    NAMES.forEach(name -> grids.put(name, GridGenerator.grid("made up", name)));
    int needless = 0;
    for (int run = 0; run < RUNS; run++) {
      files.clear();
      layout = pick(LAYOUTS);
      boolean hasStarter = random.nextBoolean();
      Map<String, String> fair = new TreeMap<>();
      List<String> roster = new ArrayList<>(NAMES);
      Collections.shuffle(roster, random);
      for (String student : roster.subList(0, random.nextInt(8, roster.size()))) {
        fair.put(student, handIn(student, hasStarter));
      }
      for (String stranger : List.of("Bo Li Chen", "sam-k", "Zed")) {
        if (random.nextInt(3) == 0) {
          put(
              stranger,
              stranger.hashCode() & 0xFFF,
              "out.txt",
              pick(WORDINGS).formatted(1499, 177));
        }
      }
      for (Grade grade : grade(fair)) {
        String marks = grade.outcome(Part.ONE) + " " + grade.outcome(Part.TWO);
        String about = grade.student() + ", " + grade.message() + " in " + files.keySet();
        if (grade.needsReview()) {
          assertThat(grade.message()).isNotEmpty();
          needless += fair.get(grade.student()).equals("unreadable") ? 0 : 1;
        } else {
          assertThat(marks).as(about).isEqualTo(fair.get(grade.student()));
          assertThat(grade.score() < 2 || grade.message().isEmpty()).as(about).isTrue();
        }
      }
    }
    // Each class has up to two strangers with a student's name in theirs, and two pairs of
    // namesakes.
    assertThat(needless).isLessThan(2 * RUNS);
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
    Answers right = Search.solve(grids.get(student), 100, 500, step -> false);
    int error1 = kind == 3 ? 7 : 0;
    int error2 = kind == 4 ? -1 : 0;
    int part2 = ((Synchronized) right.outcome()).step();
    String output = pick(WORDINGS).formatted(right.part1() + error1, part2 + error2);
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
      files.put(Path.of(layout.formatted(name, id, file)), text);
    }
  }

  private List<Grade> grade(Map<String, String> roster) {
    StudentNames names = new StudentNames();
    roster.keySet().forEach(names::add);
    StudentFile.Source source = path -> Examples.bytes(files.get(path));
    Gradebook book = new Gradebook(names, List.copyOf(files.keySet()), source, name -> true);
    for (String student : roster.keySet()) {
      book.add(student, new Puzzle(grids.get(student), new Options(), List.of()));
    }
    return book.grades();
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}

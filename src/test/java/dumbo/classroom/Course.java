package dumbo.classroom;

import dumbo.check.output.Part;
import dumbo.classroom.Review.Reason;
import dumbo.engine.Search;
import dumbo.engine.grid.Grid;
import dumbo.input.Puzzle;
import dumbo.request.Options;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A made-up class whose files are in memory. Each character of a file stands for one byte. */
final class Course {
  static final String ZIP = "PK\3\4\0\0";
  static final String PICTURE = "\u0089PNG\r\n\u001a\n\0\0";
  static final String EXAMPLES_ANSWERS = "Part 1: 1656\nPart 2: 195\n";

  /** The content of a file that cannot be opened. */
  static final String LINK = "a link";

  private static final Map<String, Grid> GENERATED = new HashMap<>();

  private final Map<String, Grid> grids = new TreeMap<>();
  private final Map<Path, String> files = new TreeMap<>();
  private final List<Integer> progress = new ArrayList<>();
  private PathMatcher only = name -> true;

  Course(String... students) {
    for (String student : students) {
      grids.put(student, GENERATED.computeIfAbsent(student, n -> GridGenerator.grid("made up", n)));
    }
  }

  void setGrid(String student, Grid grid) {
    grids.put(student, grid);
  }

  Grid grid(String student) {
    return grids.get(student);
  }

  void only(String glob) {
    only = FileSystems.getDefault().getPathMatcher("glob:" + glob);
  }

  long right(String student, Part part) {
    return RightAnswers.of(Search.solve(grid(student), 100, 500, step -> false)).byPart().get(part);
  }

  /** A student's right answers as a program prints them, each plus an error. */
  String answers(String student, int error1, int error2) {
    return answer(student, Part.ONE, error1) + answer(student, Part.TWO, error2);
  }

  String answer(String student, Part part, int error) {
    return "Part " + part.number() + ": " + (right(student, part) + error) + "\n";
  }

  void handIn(String path, String content) {
    files.put(Path.of(path), content);
  }

  List<Path> paths() {
    return List.copyOf(files.keySet());
  }

  Gradebook grade() {
    Map<String, Puzzle> puzzles = new TreeMap<>();
    grids.forEach((name, grid) -> puzzles.put(name, new Puzzle(grid, new Options(), List.of())));
    return new Grader(new FileChecker(this::read, only), progress::add).grade(puzzles, paths());
  }

  private byte[] read(Path path) throws IOException {
    if (files.get(path).equals(LINK)) {
      throw new IOException(LINK);
    }
    return files.get(path).getBytes(StandardCharsets.ISO_8859_1);
  }

  List<Integer> progress() {
    return progress;
  }

  Grade gradeOf(String student) {
    return grade().grades().stream()
        .filter(g -> g.student().equals(student))
        .findAny()
        .orElseThrow();
  }

  /** A student's two marks and then any reasons for review, as "right missing NOT_READ". */
  String rowOf(String student) {
    Grade grade = gradeOf(student);
    StringBuilder row = new StringBuilder(marksOf(grade));
    for (Reason reason : Reason.values()) {
      if (grade.isReviewedFor(reason)) {
        row.append(" ").append(reason);
      }
    }
    return row.toString();
  }

  static String marksOf(Grade grade) {
    return grade.marks().of(Part.ONE).label() + " " + grade.marks().of(Part.TWO).label();
  }

  List<String> detailsOf(String student) {
    return gradeOf(student).reviews().stream()
        .flatMap(review -> review.details().stream())
        .toList();
  }

  List<String> markedFilesOf(String student) {
    return gradeOf(student).marks().files().stream().map(StudentFile::name).toList();
  }
}

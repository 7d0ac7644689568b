package dumbo.cli;

import dumbo.api.Solver;
import dumbo.classroom.FileChecker;
import dumbo.classroom.Grade;
import dumbo.classroom.Gradebook;
import dumbo.classroom.Grader;
import dumbo.classroom.StudentNames;
import dumbo.input.Puzzle;
import dumbo.request.Option;
import dumbo.request.Problem;
import dumbo.request.Quote;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "grade", description = "Check each student's files against that student's grid.")
final class GradeCommand extends Subcommand {
  private static final String NO_OWNER_AT_ALL =
      "No file has a student's name in its path. The grids have names such as %s, and the files"
          + " have paths such as '%s'. Rename the grids in %s, so that each name is as the paths"
          + " have it.";

  private PathMatcher only = name -> true;

  @CommandLine.Option(
      names = "--feedback",
      paramLabel = "DIR",
      description = "Write a file for each student, which gives no answer away.")
  @Nullable Path feedback;

  @Parameters(index = "0", paramLabel = "GRIDS", description = "The folder that generate wrote.")
  Path grids = Path.of("");

  @Parameters(index = "1", paramLabel = "SUBMISSIONS", description = "The students' files.")
  Path submissions = Path.of("");

  @CommandLine.Option(
      names = "--steps",
      paramLabel = "N",
      description = "How many steps part 1 counts (default: 100).")
  void steps(String value) {
    put(Option.STEPS, value);
  }

  @CommandLine.Option(
      names = "--only",
      paramLabel = "GLOB",
      description = "Take answers only from the files whose names match, such as '*.txt'.")
  void only(String glob) {
    try {
      only = FileSystems.getDefault().getPathMatcher("glob:" + glob);
    } catch (PatternSyntaxException e) {
      throw wrongUsage("--only: " + e.getDescription() + ".");
    }
  }

  @Override
  void run() throws IOException {
    SortedMap<String, Puzzle> students = readGrids();
    List<Path> paths = Folders.entriesBelow(submissions);
    FileChecker checker = new FileChecker(this::read, only);
    Grader grader =
        new Grader(checker, number -> progress.begin("Student", number, students.size()));
    Gradebook book = grader.grade(students, paths);
    progress.erase();
    refuseNobodysFiles(book);
    // The feedback comes first, so that a closed pipe cannot cut it short.
    if (feedback != null) {
      try {
        writeFeedback(feedback, book.grades());
      } catch (IOException e) {
        console.tell(String.valueOf(e.getMessage()));
        status = Main.REFUSED;
      }
    }
    Spreadsheet.writeHeadings(console.out(), GradeWording.HEADINGS);
    for (Grade grade : book.grades()) {
      Spreadsheet.writeRow(console.out(), GradeWording.row(grade));
    }
    console.out().flush();
    GradeWording.summary(book.grades()).forEach(console::tell);
  }

  /** The teacher's grid for each student, in order of name. Any bad one stops the grading. */
  private SortedMap<String, Puzzle> readGrids() throws IOException {
    SortedMap<String, Puzzle> students = new TreeMap<>();
    Map<List<String>, String> byWords = new HashMap<>();
    for (Path entry : Folders.entriesBelow(grids)) {
      String name = String.valueOf(entry.getFileName()).replaceFirst("\\.[^.]*$", "");
      String file = grids.resolve(entry).toString();
      String same = byWords.putIfAbsent(StudentNames.words(name), name);
      if (same != null) {
        throw badGrid(file, same + " has a grid already.");
      }
      try {
        Puzzle read = Solver.read(console.read(file), options);
        console.tellNotes(file, read.notes());
        students.put(name, read);
      } catch (Problem problem) {
        throw badGrid(file, problem.detail());
      }
    }
    if (students.isEmpty()) {
      throw new IOException(grids + ": The folder holds no grid. Make them with generate.");
    }
    return students;
  }

  private IOException badGrid(String file, String why) {
    return new IOException(
        "%s: %s Keep one grid for each student in %s, and nothing else."
            .formatted(file, why, grids));
  }

  private byte[] read(Path file) throws IOException {
    if (Files.isSymbolicLink(submissions.resolve(file))) {
      throw new IOException("a link, which is not followed");
    }
    try (InputStream in = Files.newInputStream(submissions.resolve(file))) {
      return in.readNBytes(Puzzle.MAX_BYTES + 1);
    } catch (IOException e) {
      throw new IOException("not readable (" + Console.reason(e) + ")", e);
    }
  }

  private void refuseNobodysFiles(Gradebook book) {
    if (!book.nobodys().isEmpty() && book.grades().stream().noneMatch(Grade::hasFiles)) {
      Path path = book.nobodys().get(0);
      console.tell(
          NO_OWNER_AT_ALL.formatted(Quote.of(nameMostLike(path, book.grades())), path, grids));
    }
    for (Path file : book.nobodys()) {
      if (file.toString().endsWith(".zip")) {
        refuse(
            submissions.resolve(file),
            "No student's name is in its path. If it is the export, unzip it.");
      } else {
        refuse(
            submissions.resolve(file), "No student's name is in its path. Rename it or remove it.");
      }
    }
  }

  /** The name that has the most words in common with a path, and so shows best how they differ. */
  private static String nameMostLike(Path path, List<Grade> grades) {
    List<String> inPath = StudentNames.words(path.toString());
    Comparator<String> byCommonWords =
        Comparator.comparingLong(
            name -> StudentNames.words(name).stream().filter(inPath::contains).count());
    return grades.stream().map(Grade::student).max(byCommonWords).orElseThrow();
  }

  private void writeFeedback(Path folder, List<Grade> grades) throws IOException {
    for (Path input : List.of(grids, submissions)) {
      if (Folders.isWithin(folder, input)) {
        throw new IOException(
            "%s: Feedback there would mix with the files in %s. Name another folder."
                .formatted(folder, input));
      }
    }
    Map<String, String> texts = new LinkedHashMap<>();
    for (Grade grade : grades) {
      texts.put(grade.student(), FeedbackSeal.seal(FeedbackWording.text(grade)));
    }
    for (String student :
        FolderWriter.inTheWay(folder, texts, (old, text) -> FeedbackSeal.isIntact(old))) {
      texts.remove(student);
      refuse(
          FolderWriter.fileFor(folder, student),
          "It was changed, or is no feedback with a checksum, so it is kept. Move it away to get"
              + " new feedback.");
    }
    FolderWriter.write(folder, texts);
  }
}

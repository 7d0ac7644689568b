package dumbo.cli;

import dumbo.api.Solver;
import dumbo.check.output.Part;
import dumbo.classroom.Grade;
import dumbo.classroom.Gradebook;
import dumbo.classroom.StudentNames;
import dumbo.input.Puzzle;
import dumbo.request.Option;
import dumbo.request.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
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
  private final StudentNames names = new StudentNames();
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
    Gradebook book = new Gradebook(names, Folders.entriesBelow(submissions), this::read, only);
    int done = 0;
    for (Map.Entry<String, Puzzle> student : students.entrySet()) {
      progress.begin("Student", ++done, students.size());
      book.add(student.getKey(), student.getValue());
    }
    List<Grade> grades = book.grades();
    progress.erase();
    for (Path file : book.nobodys()) {
      String remedy = file.toString().endsWith(".zip") ? "If it is the export, unzip" : "Rename";
      refuse(submissions.resolve(file), "No student's name is in its path. " + remedy + " it.");
    }
    // The feedback comes first, so that a closed pipe cannot cut it short.
    if (feedback != null) {
      writeFeedback(feedback, grades);
    }
    Spreadsheet.writeHeadings(console.out(), GradeWording.HEADINGS);
    for (Grade grade : grades) {
      Spreadsheet.writeRow(console.out(), GradeWording.row(grade));
    }
    console.out().flush();
    for (Part part : Part.values()) {
      List<String> counts = new ArrayList<>();
      for (String outcome : List.of("right", "wrong", "unknown", "missing")) {
        counts.add(
            grades.stream().filter(g -> g.outcome(part).equals(outcome)).count() + " " + outcome);
      }
      console.tell("Part " + part.number() + ": " + String.join(", ", counts) + ".");
    }
    console.tell("To review: " + grades.stream().filter(Grade::needsReview).count() + ".");
  }

  /** The teacher's grid for each student, in order of name. Any bad one stops the grading. */
  private SortedMap<String, Puzzle> readGrids() throws IOException {
    SortedMap<String, Puzzle> students = new TreeMap<>();
    for (Path file : Folders.entriesBelow(grids)) {
      String name = String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
      String same = names.add(name);
      String path = grids.resolve(file).toString();
      String remedy = " Keep one grid for each student in " + grids + ", and nothing else.";
      if (same != null) {
        throw new IOException(path + ": " + same + " has a grid already." + remedy);
      }
      try {
        Puzzle read = Solver.read(console.read(path), options);
        console.tellNotes(path, read.notes());
        students.put(name, new Puzzle(read.grid(), options, List.of()));
      } catch (Problem problem) {
        throw new IOException(path + ": " + problem.detail() + remedy, problem);
      }
    }
    if (students.isEmpty()) {
      throw new IOException(grids + ": The folder holds no grid. Make them with generate.");
    }
    return students;
  }

  private byte[] read(Path file) throws IOException {
    if (Files.isSymbolicLink(submissions.resolve(file))) {
      throw new IOException("a link, which is not followed");
    }
    try (InputStream in = Files.newInputStream(submissions.resolve(file))) {
      return in.readNBytes(Puzzle.MAX_BYTES + 1);
    } catch (IOException e) {
      throw new IOException(Console.reason(e), e);
    }
  }

  private void writeFeedback(Path folder, List<Grade> grades) throws IOException {
    // The folder may not exist yet, so its real path is found from the nearest one that does.
    Path existing = folder.toAbsolutePath().normalize();
    while (!Files.exists(existing) && existing.getParent() != null) {
      existing = existing.getParent();
    }
    for (Path input : List.of(grids, submissions)) {
      if (existing.toRealPath().startsWith(input.toRealPath())) {
        String why = ": Feedback there would mix with the files in ";
        throw new IOException(folder + why + input + ". Name another folder.");
      }
    }
    Map<String, String> texts = new LinkedHashMap<>();
    grades.forEach(grade -> texts.put(grade.student(), GradeWording.feedback(grade)));
    String refusal = "It is no earlier feedback, so nothing was written. Name another folder.";
    FolderWriter.write(folder, texts, (old, text) -> GradeWording.isFeedback(old), refusal);
  }
}

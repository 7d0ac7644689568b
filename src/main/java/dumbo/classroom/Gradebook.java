package dumbo.classroom;

import static java.util.stream.Collectors.groupingBy;

import dumbo.api.Solver;
import dumbo.check.judge.Answer;
import dumbo.check.judge.Verdict;
import dumbo.check.output.Part;
import dumbo.engine.SolvedGrid;
import dumbo.input.Puzzle;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Grades a class. The submissions explain each other, so every file is checked before any student
 * is marked: that shows the starter's files, and right answers that are in the wrong place.
 */
public final class Gradebook {
  private final StudentNames names;
  private final Owners owners;
  private final StudentFile.Source source;
  private final PathMatcher only;
  private final List<Grade> grades = new ArrayList<>();
  private List<StudentFile> unowned = List.of();

  /** Takes the paths of all submissions. Only a file whose name matches {@code only} can answer. */
  public Gradebook(
      StudentNames names, List<Path> paths, StudentFile.Source source, PathMatcher only) {
    this.names = names;
    this.source = source;
    this.only = only;
    owners = new Owners(names, paths);
  }

  /** The files that hold no student's name. */
  public List<Path> nobodys() {
    return owners.filesOf(Owners.NOBODY).stream().filter(this::isWanted).toList();
  }

  /** Checks a student's files against the teacher's grid for that student. */
  public void add(String student, Puzzle puzzle) {
    SolvedGrid solved = Solver.search(puzzle, step -> false);
    // The grids are alike, so any of them serves to find the answers in a file that is nobody's.
    unowned = grades.isEmpty() ? check(nobodys(), solved) : unowned;
    grades.add(new Grade(student, solved.answers(), check(owners.filesOf(student), solved)));
  }

  private List<StudentFile> check(List<Path> paths, SolvedGrid solved) {
    return paths.stream()
        .map(path -> StudentFile.of(path, source, isWanted(path), solved))
        .toList();
  }

  private boolean isWanted(Path path) {
    return only.matches(path.getFileName());
  }

  /** Marks the students who were added, in their order. */
  public List<Grade> grades() {
    Set<String> starter = new HashSet<>();
    Set<String> shared = new HashSet<>();
    findSharedFiles(starter, shared);
    grades.forEach(grade -> grade.mark(starter, shared));
    unowned.forEach(file -> askMissing(file, Owners.NOBODY));
    for (Grade grade : grades) {
      findMixUps(grade);
      if (!grade.hasFiles()) {
        findNamesakes(grade);
      }
    }
    return grades;
  }

  /**
   * Collects the hashes of the files that several students have byte for byte. If most have one,
   * and it is right for few of them, it is the starter's. A classmate's right output is neither.
   */
  private void findSharedFiles(Set<String> starter, Set<String> shared) {
    long submitters = grades.stream().filter(Grade::hasFiles).count();
    Map<String, List<StudentFile>> copies =
        grades.stream().flatMap(Grade::distinctFiles).collect(groupingBy(StudentFile::hash));
    for (List<StudentFile> same : copies.values()) {
      Map<Part, Answer> answers = same.get(0).check().answers();
      if (same.size() > 1 && grades.stream().noneMatch(grade -> grade.hasBoth(answers))) {
        long right = same.stream().filter(file -> file.check().verdict() == Verdict.RIGHT).count();
        boolean isStarter = 2L * same.size() > submitters && 2 * right < same.size();
        (isStarter ? starter : shared).add(same.get(0).hash());
      }
    }
  }

  /** Asks for review where a student's files may be, or may hold, somebody else's work. */
  private void findMixUps(Grade grade) {
    // Two right answers for this grid settle whose the files are.
    for (StudentFile file : grade.isAllRight() ? List.<StudentFile>of() : grade.files()) {
      if (owners.isInDoubt(file.path())) {
        grade.contest(file.path() + " may be somebody else's.");
      }
    }
    for (Grade other : grades) {
      if (grade.holdsAnswersOf(other)) {
        grade.contest("Both answers are the right ones for the grid of " + other.student() + ".");
        other.review("The right answers for this grid are in a file of " + grade.student() + ".");
      }
    }
    if (grade.isContested()) {
      grade.files().forEach(file -> askMissing(file, grade.student()));
    }
  }

  /** Asks for review of each student who lacks an answer that a file of unclear origin may have. */
  private void askMissing(StudentFile file, String owner) {
    for (Grade grade : grades) {
      boolean mayHoldAny = !file.whyUnread().isEmpty() && !file.isCode() && !grade.hasFiles();
      if (mayHoldAny
          || (!grade.student().equals(owner) && grade.lacksOneOf(file.check().answers()))) {
        grade.review(file.path() + " may be this student's.");
      }
    }
  }

  /** A student without files, such as "Wei Wang 2", may have handed them in as "Wei Wang". */
  private void findNamesakes(Grade absent) {
    List<String> shorter = names.shorterThan(absent.student());
    for (Grade other : shorter.isEmpty() ? List.<Grade>of() : grades) {
      if (shorter.contains(other.student()) && other.hasOtherWork()) {
        absent.review("The files of " + other.student() + " may be this student's.");
        other.review("The files may be those of " + absent.student() + ".");
      }
    }
  }
}

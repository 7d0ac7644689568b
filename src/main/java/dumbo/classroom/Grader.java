package dumbo.classroom;

import dumbo.api.Solver;
import dumbo.engine.SolvedGrid;
import dumbo.input.Puzzle;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;

/**
 * Grades a class in four stages: {@link Owners}, {@link SharedFiles}, {@link Marker} and {@link
 * Reviewer}. Each sees only the results of those before it.
 */
public final class Grader {
  private final FileChecker checker;
  private final IntConsumer progress;

  /** Tells {@code progress} the number of each student, from 1, before it reads their files. */
  public Grader(FileChecker checker, IntConsumer progress) {
    this.checker = checker;
    this.progress = progress;
  }

  /**
   * Grades the students in the order of their grids.
   *
   * @param grids the teacher's grid for each student, of whom there is at least one
   * @param paths those of all files that were handed in
   */
  public Gradebook grade(Map<String, Puzzle> grids, List<Path> paths) {
    Owners owners = new Owners(grids.keySet(), paths);
    List<Submission> submissions = checkFiles(grids, owners);
    SharedFiles shared = new SharedFiles(submissions);
    List<MarkedStudent> students = submissions.stream().map(one -> mark(one, shared)).toList();

    // The grids are alike, so any of them shows whether a file that is nobody's holds an answer.
    List<Path> nobodys = owners.nobodys().stream().filter(checker::isWanted).toList();
    SolvedGrid anyGrid = solve(submissions.get(0).puzzle());
    Work nobodysWork = shared.workAmong(checker.checkAll(nobodys, anyGrid));

    Reviewer reviewer = new Reviewer(students, owners, nobodysWork.own());
    return new Gradebook(students.stream().map(one -> review(one, reviewer)).toList(), nobodys);
  }

  private List<Submission> checkFiles(Map<String, Puzzle> grids, Owners owners) {
    List<Submission> submissions = new ArrayList<>();
    for (Map.Entry<String, Puzzle> grid : grids.entrySet()) {
      progress.accept(submissions.size() + 1);
      String student = grid.getKey();
      SolvedGrid solved = solve(grid.getValue());
      List<StudentFile> files = checker.checkAll(owners.filesOf(student), solved);
      submissions.add(new Submission(student, grid.getValue(), solved.answers(), files));
    }
    return submissions;
  }

  private static SolvedGrid solve(Puzzle puzzle) {
    return Solver.search(puzzle, step -> false);
  }

  private static MarkedStudent mark(Submission submission, SharedFiles shared) {
    Work work = shared.workAmong(submission.files());
    Marks marks = Marker.mark(work);
    return new MarkedStudent(
        submission.student(), submission.puzzle(), submission.expected(), work, marks);
  }

  private static Grade review(MarkedStudent student, Reviewer reviewer) {
    boolean hasFiles = !student.work().isEmpty();
    List<Review> reviews = reviewer.reviewsOf(student);
    return new Grade(student.name(), student.expected(), hasFiles, student.marks(), reviews);
  }
}

package dumbo.classroom;

import dumbo.engine.Answers;
import dumbo.input.Puzzle;
import java.util.List;

/** A student's grid and its answers, and the files that are under the student's name. */
record Submission(String student, Puzzle puzzle, Answers expected, List<StudentFile> files) {}

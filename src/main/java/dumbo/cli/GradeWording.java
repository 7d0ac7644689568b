package dumbo.cli;

import dumbo.api.Solution;
import dumbo.check.judge.Answer;
import dumbo.check.output.Part;
import dumbo.classroom.Grade;
import dumbo.engine.Outcome;
import dumbo.request.Quote;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Puts a student's grade into words: a row for the teacher, and feedback for the student. */
final class GradeWording {
  static final List<String> HEADINGS =
      List.of(
          "student,score,part1,part2,claimed1,claimed2,expected1,expected2,firstWrongStep,mistakes,files,message"
              .split(",", -1));

  private GradeWording() {}

  static List<String> row(String student, Grade grade) {
    List<String> message = new ArrayList<>(grade.remarks());
    if (grade.classmate() != null) {
      message.add(0, "Both answers are the right ones for the grid of " + grade.classmate() + ".");
    }
    Outcome outcome = grade.expected().outcome();
    String never = outcome instanceof Outcome.Never ? "never" : "";
    return List.of(
        student,
        Long.toString(grade.score()),
        grade.outcome(Part.ONE),
        grade.outcome(Part.TWO),
        claimed(grade.answers().get(Part.ONE)),
        claimed(grade.answers().get(Part.TWO)),
        Objects.toString(grade.expected().part1(), ""),
        outcome instanceof Outcome.Synchronized at ? Integer.toString(at.step()) : never,
        Objects.toString(grade.firstWrongStep(), ""),
        String.join(" ", grade.mistakes()),
        Quote.printable(String.join(", ", grade.files().keySet())),
        Quote.printable(String.join(" ", message)));
  }

  private static String claimed(@Nullable Answer answer) {
    return answer == null ? "" : Answer.inWords(answer.claimed());
  }

  /** What {@code check --hide-answers} says of each file that held a claim. */
  static String feedback(Grade grade) {
    List<String> lines = new ArrayList<>();
    lines.add("Part 1: " + grade.outcome(Part.ONE) + ". Part 2: " + grade.outcome(Part.TWO) + ".");
    if (grade.classmate() != null) {
      lines.add("These answers are for another grid. Run your program on the one you were given.");
    }
    // Telling which of several different values is right would give the answer away.
    if (grade.classmate() == null && !grade.filesDiffer()) {
      for (Map.Entry<String, Solution> file : grade.files().entrySet()) {
        lines.addAll(grade.files().size() > 1 ? List.of("", file.getKey() + ":") : List.of(""));
        lines.addAll(
            CheckWording.lines(
                dumbo.check.HiddenCheck.of(
                    Objects.requireNonNull(file.getValue().check()), grade.expected().outcome()),
                null));
      }
    }
    if (!grade.remarks().isEmpty()) {
      lines.add("");
      lines.addAll(grade.remarks());
    }
    return lines.stream().map(line -> Quote.printable(line) + "\n").collect(Collectors.joining());
  }
}

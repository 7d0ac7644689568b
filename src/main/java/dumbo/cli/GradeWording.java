package dumbo.cli;

import static java.util.stream.Collectors.joining;

import dumbo.check.Check;
import dumbo.check.HiddenCheck;
import dumbo.check.judge.Answer;
import dumbo.check.judge.Difference;
import dumbo.check.mistake.Mistake;
import dumbo.check.output.Part;
import dumbo.classroom.Grade;
import dumbo.classroom.StudentFile;
import dumbo.engine.Outcome;
import dumbo.request.Quote;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts a student's grade into words: a row for the teacher, and feedback for the student. */
final class GradeWording {
  static final List<String> HEADINGS =
      List.of(
          "student,score,part1,part2,claimed1,claimed2,expected1,expected2,firstWrongStep,mistakes,files,message,review"
              .split(",", -1));

  private GradeWording() {}

  static List<String> row(Grade grade) {
    Outcome outcome = grade.expected().outcome();
    String never = outcome instanceof Outcome.Never ? "never" : "";
    List<Check> checks = grade.files().stream().map(StudentFile::check).toList();
    Stream<Difference> wrong = checks.stream().map(Check::firstWrong).filter(Objects::nonNull);
    String firstWrong =
        wrong.map(Difference::step).sorted().limit(1).map(String::valueOf).collect(joining());
    Stream<String> codes =
        checks.stream().flatMap(check -> check.mistakes().stream()).map(Mistake::code);
    return List.of(
        grade.student(),
        Long.toString(grade.score()),
        grade.outcome(Part.ONE),
        grade.outcome(Part.TWO),
        claimed(grade.answer(Part.ONE)),
        claimed(grade.answer(Part.TWO)),
        Objects.toString(grade.expected().part1(), ""),
        outcome instanceof Outcome.Synchronized at ? Integer.toString(at.step()) : never,
        grade.isForOtherGrid() ? "" : firstWrong,
        grade.isForOtherGrid() ? "other-grid" : codes.distinct().collect(joining(" ")),
        Quote.printable(
            grade.files().stream().map(file -> "" + file.path()).collect(joining(", "))),
        Quote.printable(grade.message()),
        grade.needsReview() ? "yes" : "");
  }

  private static String claimed(@Nullable Answer answer) {
    return answer == null ? "" : Answer.inWords(answer.claimed());
  }

  /** Whether a text begins as the feedback of every release does. */
  static boolean isFeedback(String text) {
    return text.matches("(?s)Part 1: (right|wrong|unknown|missing)\\. Part 2: [a-z]+\\.\\R.*");
  }

  /** What {@code check --hide-answers} says of each file that held a claim. */
  static String feedback(Grade grade) {
    List<String> lines = new ArrayList<>();
    lines.add("Part 1: " + grade.outcome(Part.ONE) + ". Part 2: " + grade.outcome(Part.TWO) + ".");
    if (grade.isForOtherGrid()) {
      lines.add("These answers are for another grid. Run your program on the one you were given.");
    } else if (grade.isContested()) {
      // The files may be a classmate's, and telling which of several is right gives the answer
      // away.
      lines.add("It is not clear which answers are yours. Hand in one output, under your name.");
    } else {
      for (StudentFile file : grade.files()) {
        Check hidden = HiddenCheck.of(file.check(), grade.expected().outcome());
        lines.addAll(grade.files().size() > 1 ? List.of("", file.name() + ":") : List.of(""));
        lines.addAll(CheckWording.lines(hidden, null));
        hidden.notes().forEach(note -> lines.add(note.detail()));
      }
    }
    if (grade.isIncomplete()) {
      lines.add(
          "Hand in what your program prints as a plain text file, not as an archive or a PDF,"
              + " with the lines 'Part 1: N' and 'Part 2: N'.");
    }
    return lines.stream().map(line -> Quote.printable(line) + "\n").collect(joining());
  }
}

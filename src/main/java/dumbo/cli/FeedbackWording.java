package dumbo.cli;

import static java.util.stream.Collectors.joining;

import dumbo.check.Check;
import dumbo.check.HiddenCheck;
import dumbo.check.judge.Answer;
import dumbo.check.judge.Verdict;
import dumbo.check.output.Part;
import dumbo.classroom.Grade;
import dumbo.classroom.Mark;
import dumbo.classroom.Marks;
import dumbo.classroom.Review.Reason;
import dumbo.classroom.StudentFile;
import dumbo.request.Quote;
import java.util.ArrayList;
import java.util.List;

/** Puts a grade into words for the student. They give no answer away, and name no classmate. */
final class FeedbackWording {
  private FeedbackWording() {}

  static String text(Grade grade) {
    Marks marks = grade.marks();
    List<String> lines = new ArrayList<>();
    lines.add(
        "Part 1: %s. Part 2: %s."
            .formatted(marks.of(Part.ONE).label(), marks.of(Part.TWO).label()));
    lines.addAll(diagnosis(grade));
    List<String> advice = advice(grade);
    if (!advice.isEmpty()) {
      lines.add("");
      lines.addAll(advice);
    }
    return lines.stream().map(line -> Quote.printable(line) + "\n").collect(joining());
  }

  /** What {@code check --hide-answers} says of the answers that were marked. */
  private static List<String> diagnosis(Grade grade) {
    Marks marks = grade.marks();
    List<String> lines = new ArrayList<>();
    if (!marks.agreeWithFiles()) {
      // A check of each file would tell which of several guesses is right.
      lines.add("");
      lines.addAll(inWords(checkOfMarks(marks), grade));
      return lines;
    }
    for (StudentFile file : marks.files()) {
      lines.add("");
      if (marks.files().size() > 1) {
        lines.add(file.name() + ":");
      }
      lines.addAll(inWords(file.check(), grade));
    }
    return lines;
  }

  /** A check of the marked answers alone. */
  private static Check checkOfMarks(Marks marks) {
    Verdict verdict =
        marks.answers().values().stream()
            .map(Answer::verdict)
            .reduce(Verdict.RIGHT, Verdict::worse);
    return Check.ofAnswers(verdict, marks.answers());
  }

  private static List<String> inWords(Check check, Grade grade) {
    Check hidden = HiddenCheck.of(check, grade.expected().outcome());
    List<String> lines = new ArrayList<>(CheckWording.lines(hidden, null));
    if (!grade.marks().areFull()) {
      // That is the verdict on one file, but a student would take it for the mark.
      lines.removeIf(line -> line.startsWith("Verdict: right"));
    }
    hidden.notes().forEach(note -> lines.add(note.detail()));
    return lines;
  }

  /** What to do differently when handing in. */
  private static List<String> advice(Grade grade) {
    List<String> lines = new ArrayList<>();
    if (!grade.hasFiles()) {
      lines.add("No file was found under your name.");
      return lines;
    }
    for (Part part : Part.values()) {
      if (grade.marks().claims().to(part).size() > 1) {
        lines.add("You give different values for part " + part.number() + ". Hand in only one.");
      }
    }
    for (Part part : grade.marks().partsThatAre(Mark.MISSING)) {
      lines.add(
          "No answer to part %1$s was found. Print it as 'Part %1$s: N'.".formatted(part.number()));
    }
    if (grade.isReviewedFor(Reason.NOT_READ)) {
      lines.add(
          "A file of yours was not read. Hand in what your program prints as a plain text file, not"
              + " as an archive, a picture or a PDF.");
    }
    if (grade.isReviewedFor(Reason.OTHER_GRID)) {
      lines.add(
          "These answers fit another grid. Check that you ran your program on the one you were"
              + " given.");
    }
    return lines;
  }
}

package dumbo.cli;

import static java.util.stream.Collectors.joining;

import dumbo.check.judge.Answer;
import dumbo.check.judge.Difference;
import dumbo.check.mistake.Mistake;
import dumbo.check.output.Part;
import dumbo.classroom.Grade;
import dumbo.classroom.Mark;
import dumbo.classroom.Marks;
import dumbo.classroom.Review;
import dumbo.classroom.Review.Reason;
import dumbo.engine.Outcome;
import dumbo.request.Note;
import dumbo.request.Quote;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Puts the grades into words for the teacher: a row for each student, and a summary. */
final class GradeWording {
  static final List<String> HEADINGS =
      List.of(
          "student",
          "score",
          "part1",
          "part2",
          "claimed1",
          "claimed2",
          "expected1",
          "expected2",
          "firstWrongStep",
          "mistakes",
          "files",
          "message",
          "review");

  /**
   * A message has this many sentences of each kind, since a repository may have thousands of files.
   */
  private static final int MOST_SENTENCES = 8;

  private GradeWording() {}

  static List<String> row(Grade grade) {
    Marks marks = grade.marks();
    return List.of(
        grade.student(),
        Integer.toString(marks.score()),
        marks.of(Part.ONE).label(),
        marks.of(Part.TWO).label(),
        claimed(marks.answers().get(Part.ONE)),
        claimed(marks.answers().get(Part.TWO)),
        Objects.toString(grade.expected().part1(), ""),
        expectedPart2(grade.expected().outcome()),
        firstWrongStep(grade),
        mistakes(grade),
        Quote.printable(files(marks)),
        Quote.printable(message(grade)),
        grade.needsReview() ? "yes" : "");
  }

  private static String claimed(@Nullable Answer answer) {
    return answer == null ? "" : Answer.inWords(answer.claimed());
  }

  private static String expectedPart2(Outcome outcome) {
    if (outcome instanceof Outcome.Synchronized at) {
      return Integer.toString(at.step());
    }
    if (outcome instanceof Outcome.Never) {
      return "never";
    }
    return "";
  }

  private static String firstWrongStep(Grade grade) {
    if (grade.isReviewedFor(Reason.OTHER_GRID)) {
      return "";
    }
    return grade.marks().files().stream()
        .map(file -> file.check().firstWrong())
        .filter(Objects::nonNull)
        .map(Difference::step)
        .min(Integer::compare)
        .map(String::valueOf)
        .orElse("");
  }

  private static String mistakes(Grade grade) {
    if (grade.isReviewedFor(Reason.OTHER_GRID)) {
      return "other-grid";
    }
    return grade.marks().files().stream()
        .flatMap(file -> file.check().mistakes().stream())
        .map(Mistake::code)
        .distinct()
        .collect(joining(" "));
  }

  private static String files(Marks marks) {
    return marks.files().stream().map(file -> file.path().toString()).collect(joining(", "));
  }

  /** The reasons for a review, and then what else explains a lost mark. */
  private static String message(Grade grade) {
    if (grade.marks().areFull()) {
      return "";
    }
    List<String> sentences = new ArrayList<>();
    for (Review review : grade.reviews()) {
      sentences.add(review.reason().title() + ":");
      sentences.addAll(firstOf(review.details()));
    }
    if (!grade.hasFiles()) {
      sentences.add("No file was found.");
    } else if (grade.marks().files().isEmpty() && !grade.needsReview()) {
      sentences.add("Only files that most students have were found.");
    }
    List<String> notes =
        grade.marks().files().stream()
            .flatMap(file -> file.check().notes().stream())
            .map(Note::detail)
            .distinct()
            .toList();
    sentences.addAll(firstOf(notes));
    return String.join(" ", sentences);
  }

  private static List<String> firstOf(List<String> sentences) {
    if (sentences.size() <= MOST_SENTENCES) {
      return sentences;
    }
    List<String> first = new ArrayList<>(sentences.subList(0, MOST_SENTENCES));
    first.add("(And " + (sentences.size() - MOST_SENTENCES) + " more.)");
    return first;
  }

  /** A count of each mark for each part, and of the rows that ask for review. */
  static List<String> summary(List<Grade> grades) {
    List<String> lines = new ArrayList<>();
    for (Part part : Part.values()) {
      List<String> counts = new ArrayList<>();
      for (Mark mark : Mark.values()) {
        long count = grades.stream().filter(grade -> grade.marks().of(part) == mark).count();
        counts.add(count + " " + mark.label());
      }
      lines.add("Part " + part.number() + ": " + String.join(", ", counts) + ".");
    }
    lines.add("To review: " + grades.stream().filter(Grade::needsReview).count() + ".");
    return lines;
  }
}

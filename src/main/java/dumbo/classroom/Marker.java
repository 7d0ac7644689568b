package dumbo.classroom;

import dumbo.check.judge.Answer;
import dumbo.check.judge.ClaimRule;
import dumbo.check.judge.Example;
import dumbo.check.judge.Verdict;
import dumbo.check.output.Part;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/** The third stage of grading. It marks one student, from that student's own files. */
final class Marker {
  /** A number is far from an answer if either is more than this many times the other. */
  private static final int FAR = 3;

  /** By these rules, the words beside a number say which part it answers. */
  private static final Set<ClaimRule> NAMED = Set.of(ClaimRule.LABELLED, ClaimRule.DESCRIBED);

  private Marker() {}

  static Marks mark(Work work, RightAnswers right) {
    List<StudentFile> files = filesToMark(work, right);
    Map<Part, Answer> answers = new EnumMap<>(Part.class);
    Set<Part> disputed = EnumSet.noneOf(Part.class);
    for (Part part : Part.values()) {
      List<Answer> given =
          files.stream().map(file -> file.answers().get(part)).filter(Objects::nonNull).toList();
      if (given.stream().map(Answer::claimed).distinct().count() > 1) {
        Answer first = given.get(0);
        answers.put(part, new Answer(first.claimed(), Verdict.UNKNOWN, null, first.rule()));
        disputed.add(part);
      } else if (!given.isEmpty()) {
        answers.put(part, clearestOf(given));
      }
    }
    return new Marks(answers, disputed, files);
  }

  /** Of several files that give the same value, one may say more clearly that it is the answer. */
  private static Answer clearestOf(List<Answer> same) {
    return same.stream()
        .filter(answer -> answer.verdict() != Verdict.UNKNOWN)
        .findFirst()
        .orElse(same.get(0));
  }

  /** The files that hold a claim, less those that give way to another. */
  private static List<StudentFile> filesToMark(Work work, RightAnswers right) {
    List<StudentFile> files = work.own().stream().filter(StudentFile::holdsClaim).toList();
    files = passOver(files, StudentFile::isCode);
    files = passOver(files, file -> hasOnlyStrayNumbers(file, right));
    files = passOver(files, file -> isForExample(file, right) || isSampleOutput(file, work));
    for (Part part : Part.values()) {
      files = passOverLoneNumbers(files, part);
    }
    return files;
  }

  /** The files less the weak ones, unless all are weak. A right answer is never passed over. */
  private static List<StudentFile> passOver(
      List<StudentFile> files, Predicate<StudentFile> isWeak) {
    List<StudentFile> rest =
        files.stream().filter(file -> file.hasRightAnswer() || !isWeak.test(file)).toList();
    if (rest.isEmpty()) {
      return files;
    }
    return rest;
  }

  private static boolean hasOnlyStrayNumbers(StudentFile file, RightAnswers right) {
    return !file.answers().isEmpty() && seriousClaims(file, right).isEmpty();
  }

  /** Whether all that a file claims, stray numbers aside, is true of the puzzle's example. */
  private static boolean isForExample(StudentFile file, RightAnswers right) {
    if (file.answers().isEmpty()) {
      return file.check().mistakes().stream()
          .anyMatch(mistake -> mistake.code().equals("example-grid"));
    }
    return Example.ANSWERS.containsAll(seriousClaims(file, right));
  }

  /** The values that a file claims, less its stray numbers. */
  private static List<Long> seriousClaims(StudentFile file, RightAnswers right) {
    return file.answers().entrySet().stream()
        .filter(answer -> !isStray(answer.getKey(), answer.getValue(), right))
        .map(answer -> answer.getValue().claimed())
        .toList();
  }

  /** Whether a number may be no answer at all, or is unnamed and far from the right one. */
  private static boolean isStray(Part part, Answer answer, RightAnswers right) {
    if (answer.verdict() == Verdict.UNKNOWN) {
      return true;
    }
    long claimed = answer.claimed();
    long expected = right.byPart().getOrDefault(part, claimed);
    boolean isFar = claimed < expected / FAR || claimed / FAR > expected;
    return isFar && !NAMED.contains(answer.rule());
  }

  /** Two students print the same number by chance, but seldom the same two wrong ones. */
  private static boolean isSampleOutput(StudentFile file, Work work) {
    return file.answers().size() > 1 && work.shared().contains(file);
  }

  /** A file with one unnamed number gives way only to a file that answers the same part. */
  private static List<StudentFile> passOverLoneNumbers(List<StudentFile> files, Part part) {
    List<StudentFile> answering =
        files.stream().filter(file -> file.answers().containsKey(part)).toList();
    List<StudentFile> kept = passOver(answering, Marker::isLoneNumber);
    List<StudentFile> rest = new ArrayList<>(files);
    rest.removeIf(file -> answering.contains(file) && !kept.contains(file));
    return rest;
  }

  private static boolean isLoneNumber(StudentFile file) {
    return file.answers().size() == 1
        && file.answers().values().stream().noneMatch(answer -> NAMED.contains(answer.rule()));
  }
}

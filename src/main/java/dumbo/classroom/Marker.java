package dumbo.classroom;

import dumbo.check.Remark.Topic;
import dumbo.check.judge.Answer;
import dumbo.check.judge.Verdict;
import dumbo.check.output.Claim;
import dumbo.check.output.Claims;
import dumbo.check.output.Part;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The third stage of grading. It chooses a student's claims from that student's own files, without
 * the right answers, and only then takes the verdict on each.
 */
final class Marker {
  private Marker() {}

  static Marks mark(Work work) {
    List<StudentFile> files = filesToMark(work);
    List<Claim> all = files.stream().flatMap(file -> file.claims().stream()).toList();
    Claims chosen = new Claims(Claim.strongest(all), Set.of());
    Map<Part, Answer> answers = new EnumMap<>(Part.class);
    for (Part part : Part.values()) {
      List<Claim> claims = chosen.to(part);
      if (claims.size() > 1) {
        answers.put(part, new Answer(claims.get(0).value(), Verdict.UNKNOWN, null));
      } else {
        files.stream()
            .filter(file -> !Collections.disjoint(claims, file.claims()))
            .findFirst()
            .map(file -> file.check().answers().get(part))
            .ifPresent(answer -> answers.put(part, answer));
      }
    }
    Set<Claim> counted = Set.copyOf(chosen.all());
    Predicate<StudentFile> counts =
        file -> file.claims().isEmpty() || !Collections.disjoint(counted, file.claims());
    return new Marks(answers, chosen, files.stream().filter(counts).toList());
  }

  /** The files that hold a claim, less those that give way to another. */
  private static List<StudentFile> filesToMark(Work work) {
    List<StudentFile> files =
        work.own().stream().filter(file -> file.isWanted() && file.holdsClaim()).toList();
    files = passOver(files, StudentFile::isCode);
    if (files.stream().anyMatch(file -> file.claims().stream().anyMatch(Claim::isLabelled))) {
      files = passOver(files, Marker::hasOnlyNumbersInUnknownWords);
    }
    return passOver(files, Marker::isForExample);
  }

  /** The files less the weak ones, unless all are weak. */
  private static List<StudentFile> passOver(
      List<StudentFile> files, Predicate<StudentFile> isWeak) {
    List<StudentFile> rest = files.stream().filter(isWeak.negate()).toList();
    return rest.isEmpty() ? files : rest;
  }

  /** Beside a labelled output, the number in a README's "CS 201" is no answer to either part. */
  private static boolean hasOnlyNumbersInUnknownWords(StudentFile file) {
    return !file.claims().isEmpty() && file.claims().stream().allMatch(Claim::isInUnknownWords);
  }

  private static boolean isForExample(StudentFile file) {
    if (file.claims().isEmpty()) {
      return file.check().says(Topic.RAN_ON_EXAMPLE);
    }
    return file.claims().stream().allMatch(Claim::isExamplesAnswer);
  }
}

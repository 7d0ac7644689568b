package dumbo.classroom;

import dumbo.check.output.Part;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The second stage of grading. It tells a student's work from the files that came with the
 * assignment, which most students have byte for byte.
 */
final class SharedFiles {
  private final Set<String> starterHashes = new HashSet<>();

  SharedFiles(List<Submission> submissions) {
    Map<String, Map<String, StudentFile>> copiesByHash = new HashMap<>();
    Set<String> submitters = new HashSet<>();
    for (Submission submission : submissions) {
      String student = submission.student();
      for (StudentFile file : submission.files()) {
        submitters.add(student);
        copiesByHash.computeIfAbsent(file.hash(), hash -> new HashMap<>()).put(student, file);
      }
    }
    for (Map.Entry<String, Map<String, StudentFile>> content : copiesByHash.entrySet()) {
      Collection<StudentFile> copies = content.getValue().values();
      boolean mostHaveIt = copies.size() > 1 && 2 * copies.size() > submitters.size();
      if (mostHaveIt && !isOutput(copies)) {
        starterHashes.add(content.getKey());
      }
    }
  }

  /**
   * Whether a program printed these copies, of which each is another student's. Either they are one
   * student's right answers, or the students have the same grid and so print the same.
   */
  private static boolean isOutput(Collection<StudentFile> copies) {
    long partlyRight =
        copies.stream().filter(f -> f.isRightFor(Part.ONE) || f.isRightFor(Part.TWO)).count();
    return 2 * partlyRight >= copies.size()
        || copies.stream().anyMatch(f -> f.isRightFor(Part.ONE) && f.isRightFor(Part.TWO));
  }

  Work workAmong(List<StudentFile> files) {
    List<StudentFile> own = new ArrayList<>();
    List<StudentFile> starter = new ArrayList<>();
    for (StudentFile file : files) {
      if (starterHashes.contains(file.hash())) {
        starter.add(file);
      } else {
        own.add(file);
      }
    }
    return new Work(own, starter);
  }
}

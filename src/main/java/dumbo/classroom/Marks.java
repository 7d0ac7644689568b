package dumbo.classroom;

import dumbo.check.judge.Answer;
import dumbo.check.output.Claims;
import dumbo.check.output.Part;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * One student's marks.
 *
 * @param answers the answer that was marked for each part that has one
 * @param claims those that count. Several for one part make it unknown.
 * @param files those that held a claim, less those that were passed over
 */
public record Marks(Map<Part, Answer> answers, Claims claims, List<StudentFile> files) {
  public Mark of(Part part) {
    Answer answer = answers.get(part);
    if (answer == null) {
      return Mark.MISSING;
    }
    return switch (answer.verdict()) {
      case RIGHT -> Mark.RIGHT;
      case WRONG -> Mark.WRONG;
      case UNKNOWN -> Mark.UNKNOWN;
    };
  }

  /** The marked files that claim an answer to a part. */
  List<StudentFile> filesFor(Part part) {
    return files.stream().filter(file -> !file.check().claims().to(part).isEmpty()).toList();
  }

  /** Whether each marked file gives only answers that were marked. */
  public boolean agreeWithFiles() {
    return files.stream()
        .allMatch(file -> answers.entrySet().containsAll(file.check().answers().entrySet()));
  }

  /** The parts that have this mark. */
  public List<Part> partsThatAre(Mark mark) {
    return Stream.of(Part.values()).filter(part -> of(part) == mark).toList();
  }

  /** How many parts are right. */
  public int score() {
    return partsThatAre(Mark.RIGHT).size();
  }

  public boolean areFull() {
    return score() == Part.values().length;
  }
}

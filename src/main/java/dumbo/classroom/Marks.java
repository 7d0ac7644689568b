package dumbo.classroom;

import dumbo.check.judge.Answer;
import dumbo.check.output.Part;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One student's marks.
 *
 * @param answers the answer that was marked for each part that has one
 * @param disputed the parts for which the files give different values
 * @param files those that held a claim, less those that were passed over
 */
public record Marks(Map<Part, Answer> answers, Set<Part> disputed, List<StudentFile> files) {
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

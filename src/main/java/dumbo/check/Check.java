package dumbo.check;

import static java.util.stream.Collectors.joining;

import dumbo.check.Remark.Use;
import dumbo.check.judge.Answer;
import dumbo.check.judge.Difference;
import dumbo.check.judge.Verdict;
import dumbo.check.mistake.Mistake;
import dumbo.check.output.Claims;
import dumbo.check.output.Part;
import dumbo.request.Note;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The verdict on a caller's claims.
 *
 * @param claims what the output claims, as it was read without the right answers
 * @param answers the parts that were claimed
 * @param printed what the output gives for a part, where an option claims another value
 * @param states null if no state was printed
 * @param outOfTime whether more time might have given another verdict or a mistake
 */
public record Check(
    Verdict verdict,
    Claims claims,
    Map<Part, Answer> answers,
    Map<Part, Long> printed,
    @Nullable States states,
    List<Mistake> mistakes,
    List<Remark> remarks,
    boolean outOfTime) {

  /**
   * The printed states.
   *
   * @param compared leaves out pictures taken in mid-step, and is null where answers are hidden
   */
  public record States(
      Verdict verdict, @Nullable Integer compared, @Nullable Difference firstWrong) {}

  /** A check that has nothing but the verdicts on some answers. */
  public static Check ofAnswers(Verdict verdict, Map<Part, Answer> answers) {
    return new Check(verdict, Claims.NONE, answers, Map.of(), null, List.of(), List.of(), false);
  }

  public boolean says(Remark.Topic topic) {
    return remarks.stream().anyMatch(remark -> remark.topic() == topic);
  }

  public @Nullable Difference firstWrong() {
    return states == null ? null : states.firstWrong;
  }

  /** What to print or look at next, or an empty string. */
  public String advice() {
    return textOf(Use.ADVICE);
  }

  /** What was not understood, and where the claims differ from each other. */
  public List<Note> notes() {
    return Stream.of(
            new Note("unread-output", textOf(Use.DOUBT, Use.UNREAD)),
            new Note("claims-differ", textOf(Use.DIFFERS)))
        .filter(note -> !note.detail().isEmpty())
        .toList();
  }

  private String textOf(Use... uses) {
    return remarks.stream()
        .filter(remark -> List.of(uses).contains(remark.use()))
        .map(Remark::text)
        .collect(joining(" "));
  }
}

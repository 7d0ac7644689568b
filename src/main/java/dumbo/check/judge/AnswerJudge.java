package dumbo.check.judge;

import dumbo.check.judge.Answer.Direction;
import dumbo.check.judge.ClaimChooser.Claim;
import dumbo.check.output.Part;
import dumbo.check.output.PrintedNumber;
import dumbo.check.output.PrintedNumber.Evidence;
import dumbo.engine.Outcome.Undecided;
import dumbo.request.Option;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Judges the answers in an output. The truth may show that a number is something else, may say
 * which part a left-over number is, and may withhold a {@code wrong}.
 */
public final class AnswerJudge {
  /** With more values than this for one part, the output was probably not understood. */
  private static final int MOST_RIVALS = 3;

  /**
   * What an output gives for a part.
   *
   * @param answer null if the number is only {@linkplain ClaimRule#SUSPECTED suspected}
   * @param inDoubt whether the number may not be the program's answer
   */
  public record Printed(
      PrintedNumber number, @Nullable Answer answer, boolean inDoubt, boolean hasRivals) {}

  private final Truth truth;
  private final Explanations explanations;
  private final Map<Part, Printed> printed = new EnumMap<>(Part.class);

  /**
   * Chooses the claims among the numbers of an output, and judges them.
   *
   * @param mistakeGives whether a known mistake gives a value for a part
   */
  public AnswerJudge(
      Truth truth,
      List<PrintedNumber> numbers,
      Alignment states,
      BiPredicate<Part, Long> mistakeGives) {
    this.truth = truth;
    explanations = new Explanations(truth, numbers, states);
    ClaimChooser chooser = new ClaimChooser(truth, explanations.unexplained, mistakeGives);
    boolean hasStates = states.compared() > 0;
    chooser.choose().forEach((p, claim) -> judge(p, claim, chooser.isCertain(p, claim, hasStates)));
  }

  /** The verdict on a value that is certainly claimed. */
  public static Answer judge(Truth truth, Part part, long value, ClaimRule rule) {
    Long right = truth.answer(part);
    if (right == null) {
      boolean ruledOut =
          part == Part.TWO
              && truth.solved().answers().outcome() instanceof Undecided search
              && value <= search.searched();
      return new Answer(value, ruledOut ? Verdict.WRONG : Verdict.UNKNOWN, null, rule);
    }
    if (right == value || right == Option.NEVER || value == Option.NEVER) {
      return new Answer(value, right == value ? Verdict.RIGHT : Verdict.WRONG, null, rule);
    }
    Direction direction = value < right ? Direction.TOO_LOW : Direction.TOO_HIGH;
    return new Answer(value, Verdict.WRONG, direction, rule);
  }

  private void judge(Part part, Claim claim, boolean isCertain) {
    long value = claim.last().value();
    boolean hasRivals = claim.numbers().size() > 1;
    // A program may well print 0 or -1 for a step that it did not find.
    boolean gaveUp = truth.isAnswer(part, Option.NEVER) && value <= 0;
    boolean dashIsNoMinus = truth.isAnswer(part, -value);
    boolean mayBeWrong =
        isCertain
            && claim.numbers().size() <= MOST_RIVALS
            && !gaveUp
            && !dashIsNoMinus
            && !standsElsewhere(part);
    boolean isSuspect = claim.rule() == ClaimRule.SUSPECTED;
    boolean inDoubt = isSuspect || (truth.isAnswer(part, value) ? hasRivals : !mayBeWrong);
    Answer answer =
        inDoubt
            ? new Answer(value, Verdict.UNKNOWN, null, claim.rule())
            : judge(truth, part, value, claim.rule());
    printed.put(part, new Printed(claim.last(), isSuspect ? null : answer, inDoubt, hasRivals));
  }

  /** Whether a part's true value stands anywhere, but not as the other part or in a series. */
  private boolean standsElsewhere(Part part) {
    return explanations.unexplained.stream()
        .filter(n -> n.part() != part.other() || n.evidence().compareTo(Evidence.DESCRIBED) > 0)
        .anyMatch(n -> truth.isAnswer(part, n.value()) && n.evidence() != Evidence.LAST_OF_SERIES);
  }

  /** What the output gives for a part, or null if it gives nothing. */
  public @Nullable Printed printed(Part part) {
    return printed.get(part);
  }

  /** A printed total that is true, but for another step than the one that part 1 asks about. */
  public @Nullable Long otherTotal() {
    return explanations.otherTotal;
  }
}

package dumbo.check.judge;

import dumbo.check.judge.Answer.Direction;
import dumbo.check.output.Part;
import dumbo.check.output.PrintedNumber;
import dumbo.engine.Outcome.Undecided;
import dumbo.request.Option;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Judges the answers in an output. The truth may show that a number is something else, may say
 * which part a left-over number is, and may withhold a {@code wrong}.
 */
public final class AnswerJudge {
  /**
   * What an output gives for a part.
   *
   * @param answer null if the number only casts doubt, and is not judged
   * @param inDoubt whether the number may not be the program's answer
   */
  public record Printed(
      PrintedNumber number, @Nullable Answer answer, boolean inDoubt, boolean hasRivals) {}

  private final Truth truth;
  private final UnexplainedNumbers unexplained;
  private final Map<Part, Printed> printed = new EnumMap<>(Part.class);

  /** Chooses the claims among the numbers of an output, and judges them. */
  public AnswerJudge(
      Truth truth, List<PrintedNumber> numbers, Alignment states, KnownMistakes mistakes) {
    this.truth = truth;
    unexplained = new UnexplainedNumbers(truth, numbers, states.lastStep());
    Map<Part, Claim> claims = ClaimChooser.choose(truth, unexplained.list(), mistakes);
    ClaimCertainty certainty = new ClaimCertainty(truth, mistakes, states.compared() > 0);
    for (Claim claim : claims.values()) {
      boolean isCertain = certainty.isCertain(claim, claims.get(claim.part().other()));
      printed.put(claim.part(), judge(claim, isCertain));
    }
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
    if (right == value) {
      return new Answer(value, Verdict.RIGHT, null, rule);
    }
    if (right == Option.NEVER || value == Option.NEVER) {
      return new Answer(value, Verdict.WRONG, null, rule);
    }
    Direction direction = value < right ? Direction.TOO_LOW : Direction.TOO_HIGH;
    return new Answer(value, Verdict.WRONG, direction, rule);
  }

  private Printed judge(Claim claim, boolean isCertain) {
    PrintedNumber number = claim.last();
    if (claim.rule().onlyCastsDoubt()) {
      return new Printed(number, null, true, claim.hasRivals());
    }
    boolean isTrue = truth.isAnswer(claim.part(), number.value());
    boolean inDoubt = isTrue ? claim.hasRivals() : !isCertain || hasExcuse(claim);
    Answer answer =
        inDoubt
            ? new Answer(number.value(), Verdict.UNKNOWN, null, claim.rule())
            : judge(truth, claim.part(), number.value(), claim.rule());
    return new Printed(number, answer, inDoubt, claim.hasRivals());
  }

  /** Whether a right program could have printed this, although the value is not the true one. */
  private boolean hasExcuse(Claim claim) {
    long value = claim.last().value();
    // A program may well print 0 or -1 for a step that it did not find.
    boolean gaveUp = truth.isAnswer(claim.part(), Option.NEVER) && value <= 0;
    boolean dashIsNoMinus = truth.isAnswer(claim.part(), -value);
    boolean isMisread = claim.numbers().size() > Claim.MOST_RIVALS;
    return gaveUp || dashIsNoMinus || isMisread || standsElsewhere(claim.part());
  }

  /** Whether a part's true value stands anywhere, but not as the other part or in a series. */
  private boolean standsElsewhere(Part part) {
    for (PrintedNumber number : unexplained.list()) {
      boolean isOtherPart = number.part() == part.other() && number.evidence().namesAnswer();
      if (truth.isAnswer(part, number.value())
          && !isOtherPart
          && !number.evidence().isFromSeries()) {
        return true;
      }
    }
    return false;
  }

  /** What the output gives for a part, or null if it gives nothing. */
  public @Nullable Printed printed(Part part) {
    return printed.get(part);
  }

  /** A printed total that is true, but for another step than the one that part 1 asks about. */
  public @Nullable Long otherTotal() {
    return unexplained.otherTotal();
  }
}

package dumbo.check.judge;

import dumbo.check.judge.Answer.Direction;
import dumbo.check.output.Claim;
import dumbo.check.output.Claim.Basis;
import dumbo.check.output.Part;
import dumbo.check.output.PrintedNumber;
import dumbo.engine.Outcome.Undecided;
import dumbo.request.Option;
import java.util.List;

/**
 * Compares claimed answers with the true ones. The claims were chosen without the truth, which may
 * withhold a {@code wrong} here, but never makes an answer right.
 */
public final class AnswerJudge {
  private final Truth truth;
  private final List<PrintedNumber> printed;
  private final int lastStep;

  /**
   * Makes a judge for one output.
   *
   * @param printed all its numbers outside states and logs
   * @param lastStep the step of its last true state, or -1
   */
  public AnswerJudge(Truth truth, List<PrintedNumber> printed, int lastStep) {
    this.truth = truth;
    this.printed = printed;
    this.lastStep = lastStep;
  }

  /** The verdict on a value that is certainly claimed. */
  public static Answer judge(Truth truth, Part part, long value) {
    Long right = truth.answer(part);
    if (right == null) {
      boolean ruledOut =
          part == Part.TWO
              && truth.solved().answers().outcome() instanceof Undecided search
              && value <= search.searched();
      return new Answer(value, ruledOut ? Verdict.WRONG : Verdict.UNKNOWN, null);
    }
    if (right == value) {
      return new Answer(value, Verdict.RIGHT, null);
    }
    if (right == Option.NEVER || value == Option.NEVER) {
      return new Answer(value, Verdict.WRONG, null);
    }
    return new Answer(value, Verdict.WRONG, value < right ? Direction.TOO_LOW : Direction.TOO_HIGH);
  }

  /** Whether the claims for a part are too unclear to be called right or wrong. */
  public boolean isInDoubt(List<Claim> claims) {
    Claim last = claims.get(claims.size() - 1);
    if (truth.isAnswer(last.part(), last.value())) {
      return claims.size() > 1;
    }
    boolean isSure = last.isLabelled() || (claims.size() == 1 && last.isSure());
    // A program may well print 0 or -1 for a step that does not exist.
    boolean gaveUp = truth.isAnswer(last.part(), Option.NEVER) && last.value() <= 0;
    boolean isOutOfReach = last.basis() == Basis.TOTAL_OF_STEP && !truth.reaches(last.step());
    return !isSure
        || gaveUp
        || isOutOfReach
        || mayBeFirstTotal(last)
        || answerStandsElsewhere(last.part());
  }

  /** The total of 10 steps is as large as a usual part 2. */
  private boolean mayBeFirstTotal(Claim claim) {
    return claim.part() == Part.TWO
        && !claim.isLabelled()
        && truth.isTotal(Example.FIRST_TOTAL_STEPS, claim.value());
  }

  private boolean answerStandsElsewhere(Part part) {
    return printed.stream()
        .anyMatch(number -> number.label() != part.other() && truth.isAnswer(part, number.value()));
  }

  /** Whether a claim has no label, and is the true answer to the other part. */
  public boolean isOtherAnswer(Claim claim) {
    return mayBeExcused(claim) && truth.isAnswer(claim.part().other(), claim.value());
  }

  /**
   * Whether a claim has no label, and is the true total for a step at which the program stopped.
   */
  public boolean isOtherTotal(Claim claim) {
    long value = claim.value();
    if (!mayBeExcused(claim)) {
      return false;
    }
    // One step more or fewer than part 1's is a mistake, except in a log, which may count from 0.
    if (isTotalAround(truth.steps(), value)) {
      return claim.step() == truth.steps() && claim.basis() != Basis.UNLABELLED;
    }
    return (lastStep > 0 && truth.isTotal(lastStep, value))
        || truth.isTotalOnceSynchronized(value)
        || (claim.basis() == Basis.TOTAL_OF_STEP && isTotalAround(claim.step(), value));
  }

  private boolean mayBeExcused(Claim claim) {
    boolean isSurelyItsPart = claim.isLabelled() || claim.basis() == Basis.FIRST_OF_TWO;
    return !isSurelyItsPart && !truth.isAnswer(claim.part(), claim.value());
  }

  private boolean isTotalAround(long step, long value) {
    return truth.isTotal(step - 1, value)
        || truth.isTotal(step, value)
        || truth.isTotal(step + 1, value);
  }
}

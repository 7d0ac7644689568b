package dumbo.check.judge;

import dumbo.check.output.Part;
import dumbo.check.output.PrintedNumber;
import org.jspecify.annotations.Nullable;

/** Tells whether a number is so surely meant as an answer that it may be called wrong. */
final class ClaimCertainty {
  private final Truth truth;
  private final KnownMistakes mistakes;
  private final boolean hasStates;

  ClaimCertainty(Truth truth, KnownMistakes mistakes, boolean hasStates) {
    this.truth = truth;
    this.mistakes = mistakes;
    this.hasStates = hasStates;
  }

  /** Whether a claim is certain, given the claim for the other part, if there is one. */
  boolean isCertain(Claim claim, @Nullable Claim other) {
    return switch (claim.rule()) {
      case GIVEN, LABELLED, PAIR, DESCRIBED, LAST_OF_SERIES -> true;
      case NEAR ->
          !claim.hasRivals()
              && !mayBeTitle(claim, other)
              && (isPrintedAsAnswer(claim.last(), other) || looksLikeAnswer(claim));
      case IN_LOG -> looksLikeAnswer(claim);
      // After states, a lone number may be any count. A lone 100 may be the steps.
      case LONE -> !hasStates && !truth.isCommon(claim.last().value());
      case DOUBTFUL, SUSPECTED, CROWD -> false;
    };
  }

  /** A number in words above part 1, as in "CS 240 homework", may be a title and not part 2. */
  private static boolean mayBeTitle(Claim claim, @Nullable Claim other) {
    return claim.part() == Part.TWO
        && other != null
        && !claim.last().isBare()
        && !other.leavesPlaceFor(claim.last());
  }

  /**
   * Whether the rest of the output suggests that this is how the program prints an answer. A
   * program that labels one part would label the other too, a number after states may be their
   * total, and one beside a crowd may be its largest.
   */
  private boolean isPrintedAsAnswer(PrintedNumber number, @Nullable Claim other) {
    if (other == null) {
      return number.isBare() && !hasStates;
    }
    return other.rule() != ClaimRule.LABELLED && other.rule() != ClaimRule.CROWD;
  }

  /** Whether the number has the part's words on its line, or is a likely wrong answer. */
  private boolean looksLikeAnswer(Claim claim) {
    long value = claim.last().value();
    return claim.last().part() == claim.part()
        || truth.isClose(claim.part(), value)
        || mistakes.give(claim.part(), value);
  }
}

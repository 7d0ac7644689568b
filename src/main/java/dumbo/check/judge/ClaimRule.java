package dumbo.check.judge;

/**
 * The rules by which a number becomes the claim for a part. {@code ClaimChooser} lists the order in
 * which they are tried. A number is <em>near</em> an answer if it is within a factor of three, and
 * <em>close</em> to it if it is within a third.
 */
public enum ClaimRule {
  /** The caller gave it as an option. */
  GIVEN,
  /** It has the part's label. */
  LABELLED,
  /** It is one of exactly two numbers in the same words, or in none. */
  PAIR,
  /** Its words describe the part. */
  DESCRIBED,
  /** It is left over and near the answer. */
  NEAR,
  /** It ends a series of totals, at the last step of part 1. */
  LAST_OF_SERIES,
  /** A longer or sparser log of totals gives it for the last step of part 1. */
  IN_LOG,
  /** It is bare, and the only number of the output. It goes to the part that it is nearer to. */
  LONE,
  /** It is near the answer, but may well be something else, so it is never called wrong. */
  DOUBTFUL,
  /**
   * It could be the missing answer, but is too unlikely to be judged at all. It is left over and
   * stands in that answer's place, or a known mistake gives it, or it is close to the answer
   * although its words call it something else.
   */
  SUSPECTED,
  /** It stands for a crowd of numbers, of which too many are near the answer to judge any. */
  CROWD;

  /** Whether the number is given as an option or has a label, so that no other can displace it. */
  public boolean isExplicit() {
    return this == GIVEN || this == LABELLED;
  }

  /** Whether the number is not judged, and only keeps the verdict from being right. */
  boolean onlyCastsDoubt() {
    return this == SUSPECTED || this == CROWD;
  }

  /** Whether the rule takes numbers because their values are near the answer. */
  boolean goesByValue() {
    return this == NEAR || this == DOUBTFUL || this == SUSPECTED;
  }
}

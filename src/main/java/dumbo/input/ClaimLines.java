package dumbo.input;

import java.util.function.Predicate;

/**
 * Collects the lines beside a grid that claim an answer, such as {@code Part 1: 1656}. The caller
 * says which lines do, so the reader knows nothing of checking.
 */
final class ClaimLines {
  /** A line with more digits than this may be a row, even if it looks like a claim. */
  private static final int CLAIM_FIGURES = 9;

  private static final int MOST_CLAIMED_CHARACTERS = 4096;

  /** An input may have millions of lines. After this many, only those with "Part" are read. */
  private static final int MOST_LINES = 2_000;

  private final StringBuilder claims = new StringBuilder();
  private final Predicate<String> isClaim;
  private int lines;

  ClaimLines(Predicate<String> isClaim) {
    this.isClaim = isClaim;
  }

  /**
   * Keeps the line if it claims an answer.
   *
   * @param figures how many of the line's digits could be cells of a grid
   * @return whether the line is a claim and nothing else, so that it needs no further look
   */
  boolean take(String line, int figures) {
    boolean worthReading =
        claims.length() < MOST_CLAIMED_CHARACTERS
            && mayHoldAnswer(line)
            && (++lines <= MOST_LINES || line.contains("Part"));
    if (!worthReading || !isClaim.test(line)) {
      return false;
    }
    claims.append(line).append('\n');
    return figures <= CLAIM_FIGURES;
  }

  private static boolean mayHoldAnswer(String line) {
    for (int at = 0; at < line.length(); at++) {
      if (Character.isDigit(line.charAt(at)) || line.regionMatches(true, at, "never", 0, 5)) {
        return true;
      }
    }
    return false;
  }

  /** The lines that claim an answer, or an empty string if there are none. */
  String text() {
    return claims.toString();
  }
}

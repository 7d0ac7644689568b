package dumbo.check.output;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A number that an output gives as the answer to a part. Several different ones for the same part
 * are rivals.
 *
 * @param step the step that its line names, or -1
 */
public record Claim(Part part, long value, Basis basis, long step, PrintedLine line) {
  /** Every answer that the puzzle gives for its example: after 10 steps, part 1 and part 2. */
  public static final Set<Long> EXAMPLES_ANSWERS = Set.of(204L, 1656L, 195L);

  /** Why a number is taken for an answer. */
  public enum Basis {
    /** It has the part's label: {@code Part 1: 1656}. */
    LABEL(3),
    /** It is the first of the only two numbers, which stand in the same words. */
    FIRST_OF_TWO(2),
    /** Its words or its order tell the part, or it has no words: {@code 1656 flashes}. */
    UNLABELLED(2),
    /** Its size tells the part, but its words may mean anything: {@code Blitze: 1656}. */
    UNKNOWN_WORDS(2),
    /**
     * The same, where the rest of the output suggests that it is none. It is never called wrong.
     */
    STRAY(2),
    /** It is a log's total for part 1's last step, or a total for another step that it names. */
    TOTAL_OF_STEP(1),
    /** It is more likely a count or a step than an answer. It is never called wrong. */
    DOUBTFUL(0);

    private final int strength;

    Basis(int strength) {
      this.strength = strength;
    }
  }

  public boolean isLabelled() {
    return basis == Basis.LABEL;
  }

  public boolean isInUnknownWords() {
    return basis == Basis.UNKNOWN_WORDS || !isSure();
  }

  /** Whether it is so surely meant as an answer that it may be called wrong. */
  public boolean isSure() {
    return basis != Basis.STRAY && basis != Basis.DOUBTFUL;
  }

  public boolean isExamplesAnswer() {
    return EXAMPLES_ANSWERS.contains(value);
  }

  /**
   * The claims that count, with each value once for its part. Weaker claims give way to stronger
   * ones, and the example's answers to any others.
   */
  public static List<Claim> strongest(List<Claim> claims) {
    List<Claim> strongest = new ArrayList<>();
    for (Part part : Part.values()) {
      List<Claim> rivals = claims.stream().filter(claim -> claim.part == part).toList();
      int most = rivals.stream().mapToInt(Claim::rank).max().orElse(0);
      Set<Long> seen = new HashSet<>();
      rivals.stream().filter(c -> c.rank() == most && seen.add(c.value)).forEach(strongest::add);
    }
    return strongest;
  }

  private int rank() {
    return 2 * basis.strength + (isExamplesAnswer() ? 0 : 1);
  }
}

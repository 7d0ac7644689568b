package dumbo.check.output;

import org.jspecify.annotations.Nullable;

/**
 * A number in an output, with what its words say that it is.
 *
 * @param value the number, or {@link dumbo.request.Option#NEVER} for that word
 * @param part the part that its words name, or whose label stands earlier on its line
 * @param isStep whether its words call it a step
 * @param step the step that a total is said to be for, as in {@code after 10 steps: 204}, or -1
 * @param mayBeSetting whether it stands as the steps or the grid's size would, if it equals those
 * @param words the letters of its line, which are empty for a bare number
 * @param forExample whether its line mentions an example or a test
 */
public record PrintedNumber(
    long value,
    Evidence evidence,
    @Nullable Part part,
    boolean isStep,
    int step,
    boolean mayBeSetting,
    String words,
    boolean forExample,
    PrintedLine line) {

  /** What is known of a number. {@code ClaimRule} says when each kind is taken for an answer. */
  public enum Evidence {
    /** It has a part's label: {@code Part 1: 1656}. */
    LABELLED,
    /** Its words describe an answer: {@code 1656 flashes}, {@code all flash at step 195}. */
    DESCRIBED,
    /** Nothing explains it, whatever its words: {@code 1656}, {@code Blitze: 1656}. */
    LEFT_OVER,
    /** It ends a series of totals, at the last step of part 1. */
    LAST_OF_SERIES,
    /** It is what a longer or sparser log of totals gives for the last step of part 1. */
    TOTAL_IN_LOG,
    /** It is the first of many steps in which all are said to flash, and these follow no rule. */
    FIRST_OF_LOG,
    /** It is left over, but may well be a fraction, a heading or a limit: {@code 1.656}. */
    DOUBTFUL,
    /** Its words say that it is something else: {@code Elapsed: 17}, {@code line 31}. */
    ASIDE;

    /** Whether the number's words say which answer it is. */
    public boolean namesAnswer() {
      return this == LABELLED || this == DESCRIBED;
    }

    /** Whether the number was kept from a series or a log, by its place there. */
    public boolean isFromSeries() {
      return this == LAST_OF_SERIES || this == TOTAL_IN_LOG || this == FIRST_OF_LOG;
    }
  }

  /** The same number with other evidence. */
  public PrintedNumber as(Evidence other) {
    return as(other, part);
  }

  public PrintedNumber as(Evidence other, @Nullable Part of) {
    return new PrintedNumber(value, other, of, isStep, step, mayBeSetting, words, forExample, line);
  }

  /** Whether it is labelled, described or left over, and nothing speaks against it. */
  public boolean mayBeAnswer() {
    return evidence.namesAnswer() || evidence == Evidence.LEFT_OVER;
  }

  /** Whether its words call it a number of flashes. */
  public boolean isTotal() {
    return evidence == Evidence.DESCRIBED && part == Part.ONE;
  }

  public boolean isBare() {
    return words.isEmpty();
  }
}

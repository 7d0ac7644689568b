package dumbo.check.output;

import static dumbo.check.output.PrintedNumber.Evidence.ASIDE;
import static dumbo.check.output.PrintedNumber.Evidence.DESCRIBED;
import static dumbo.check.output.PrintedNumber.Evidence.DOUBTFUL;
import static dumbo.check.output.PrintedNumber.Evidence.LABELLED;
import static dumbo.check.output.PrintedNumber.Evidence.LEFT_OVER;

import dumbo.check.output.PrintedNumber.Evidence;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What the words around a number say that it is. This is the one grammar for answers. It sees only
 * the text of a {@link Wording}, so a number's value cannot change how it is read. Each number is
 * read from the text up to its two neighbours, so the work is linear in the length of a line.
 *
 * @param isStep whether it is called a step, for which the other numbers beside it may be totals
 * @param mayBeSetting whether it stands as the steps or the grid's size would
 */
record NumberMeaning(Evidence evidence, @Nullable Part part, boolean isStep, boolean mayBeSetting) {
  /** What separates the values in "Part 2: 194, 195 or 196". */
  private static final Pattern BETWEEN_RIVALS = Pattern.compile("[ ,;]*(?:or )?");

  /** The meaning of each number in a wording. */
  static List<NumberMeaning> ofEach(String wording) {
    String[] texts = wording.split("#", -1);
    List<NumberContext> numbers = NumberContext.ofEach(texts);
    boolean endsInLabel = Wording.labelIn(texts[texts.length - 1]) != null;
    if (endsInLabel && Wording.labelIn(texts[0]) == null) {
      return withLabelsAfter(numbers);
    }
    return withLabelsBefore(numbers);
  }

  /** Reads a line such as "1656 (part 1), 195 (part 2)". */
  private static List<NumberMeaning> withLabelsAfter(List<NumberContext> numbers) {
    return numbers.stream()
        .map(number -> of(number, Wording.labelIn(number.after()), number.textUpToLabel()))
        .toList();
  }

  /** Reads a line such as "Part 1, after 100 steps: 1656", or one with no label. */
  private static List<NumberMeaning> withLabelsBefore(List<NumberContext> numbers) {
    List<NumberMeaning> meanings = new ArrayList<>();
    Part label = null;
    boolean answered = false;
    boolean inRemark = false;
    for (NumberContext number : numbers) {
      String tie = number.textSinceLabel();
      if (number.labelBefore() != null) {
        label = number.labelBefore();
        answered = false;
      } else if (answered && !BETWEEN_RIVALS.matcher(tie).matches()) {
        label = null; // A label reaches past its answer only to a list of rivals.
      }
      // A remark in brackets after an answer, as in "195 (from 0: 194)", is no second answer.
      inRemark = answered && endsInBrackets(number.before(), inRemark);
      NumberMeaning meaning = of(number, label, tie);
      meanings.add(inRemark ? meaning.as(ASIDE, null) : meaning);
      answered |= meaning.evidence.namesAnswer();
    }
    return meanings;
  }

  private static boolean endsInBrackets(String text, boolean beginsInBrackets) {
    if (beginsInBrackets) {
      return !text.contains(")");
    }
    return text.lastIndexOf('(') > text.lastIndexOf(')');
  }

  /**
   * The meaning of one number. The first condition that holds decides.
   *
   * @param label the part whose label reaches the number
   * @param tie the text between the number and that label
   */
  private static NumberMeaning of(NumberContext number, @Nullable Part label, String tie) {
    NumberMeaning leftOver =
        new NumberMeaning(LEFT_OVER, label, number.isStep(), mayBeSetting(number, label));
    if (number.countsSomethingElse() || number.isDuration() || isStepOfPart1(number, label)) {
      return leftOver.as(ASIDE, null);
    }
    if (number.isInNextLabel() || number.isUnfinished()) {
      return number.isStep() ? leftOver.as(DOUBTFUL, label) : leftOver;
    }
    if (isTotalUnderPart2(number, label)) {
      return leftOver;
    }
    if (label != null && (number.isAssigned() || Vocabulary.PLAIN.matcher(tie).matches())) {
      return leftOver.as(LABELLED, label);
    }
    if (number.isAboutSynchrony()) {
      return mayCountAllFlashes(number) ? leftOver : leftOver.as(DESCRIBED, Part.TWO);
    }
    return number.isTotal() ? leftOver.as(DESCRIBED, Part.ONE) : leftOver;
  }

  /** The 100 in "after 100 steps: 1656", "Part 2: from step 100" or "Part 1: 100 octopuses". */
  private static boolean mayBeSetting(NumberContext number, @Nullable Part label) {
    if (number.isInNextLabel()) {
      return true;
    }
    if (label != null) {
      return number.isStep() || number.isFollowedByWord();
    }
    return number.isFollowedByWord() && !number.isAlone();
  }

  /** Part 1 is no step, so the number in "Part 1: 100 steps" is not its answer. */
  private static boolean isStepOfPart1(NumberContext number, @Nullable Part label) {
    return label == Part.ONE && number.isStep() && !number.isAboutSynchrony();
  }

  /**
   * "Part 2: 3125 flashes" may be a total, or part 2 in the message that was written for part 1.
   */
  private static boolean isTotalUnderPart2(NumberContext number, @Nullable Part label) {
    return label == Part.TWO && number.isTotal() && !number.isAboutSynchrony();
  }

  /** "All flashes: 1656" and "all together 1656 flashes" could be either part. */
  private static boolean mayCountAllFlashes(NumberContext number) {
    return !number.isStep() && (number.isFollowedByWord() || number.before().contains("flashes"));
  }

  private NumberMeaning as(Evidence other, @Nullable Part of) {
    return new NumberMeaning(other, of, isStep, mayBeSetting);
  }
}

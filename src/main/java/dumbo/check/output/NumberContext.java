package dumbo.check.output;

import static dumbo.check.output.Vocabulary.has;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The words around one number of a {@link Wording}, up to its two neighbours. In the examples here,
 * # is a number.
 *
 * @param labelBefore the part whose label stands between the previous number and this one
 * @param after ends in # if another number follows
 * @param isAssigned whether the number is given as a value, as after a colon or the word "is"
 * @param leadsToValue whether the next number is given as a value, as in "# steps: #"
 * @param isAlone whether it is the only number of its line
 */
record NumberContext(
    @Nullable Part labelBefore,
    String before,
    String after,
    boolean isAssigned,
    boolean leadsToValue,
    boolean isAlone) {

  /** This much of the words before a label is kept, so that a chain of labels cannot grow. */
  private static final int MOST_INHERITED = 60;

  /** The context of each number, given the texts before, between and after the numbers. */
  static List<NumberContext> ofEach(String[] texts) {
    List<NumberContext> contexts = new ArrayList<>();
    String before = texts[0];
    for (int i = 1; i < texts.length; i++) {
      boolean isLast = i == texts.length - 1;
      NumberContext context =
          new NumberContext(
              Wording.labelIn(texts[i - 1]),
              before,
              isLast ? texts[i] : texts[i] + "#",
              has(Vocabulary.ASSIGNED, before),
              !isLast && Vocabulary.LEADS_TO_VALUE.matcher(texts[i]).matches(),
              texts.length == 2);
      contexts.add(context);
      if (context.isInNextLabel()) {
        // In "flashes after # steps: #", the words before the first number are the second's too.
        before = before.substring(Math.max(0, before.length() - MOST_INHERITED)) + "N" + texts[i];
      } else {
        before = texts[i];
      }
    }
    return contexts;
  }

  /** The text between the number and the last label before it. */
  String textSinceLabel() {
    return before.substring(Math.max(before.lastIndexOf('A'), before.lastIndexOf('B')) + 1);
  }

  /** The text between the number and the first label after it. */
  String textUpToLabel() {
    return after.split("[AB#]", 2)[0];
  }

  /** Whether the number is part of the next one's label, as the first in "after # steps: #". */
  boolean isInNextLabel() {
    return leadsToValue && !isAssigned;
  }

  /** Whether it is called a step: "step #", "# steps". The number in "after # flashes" is none. */
  boolean isStep() {
    return hasUnit(Vocabulary.STEP_AFTER)
        || (has(Vocabulary.STEP_BEFORE, before) && !isFollowedByFlashes());
  }

  /** Whether it is called a number of flashes: "# flashes", "flashes: #". */
  boolean isTotal() {
    return !isStep() && (isFollowedByFlashes() || has(Vocabulary.FLASHES_BEFORE, before));
  }

  private boolean isFollowedByFlashes() {
    return !leadsToValue && hasUnit(Vocabulary.FLASHES_AFTER);
  }

  /** In "flashes: # steps: #" the word after the first number is the second one's label. */
  private boolean hasUnit(Pattern unit) {
    return !(leadsToValue && isAssigned) && unit.matcher(after).lookingAt();
  }

  /** Whether any word follows it directly, as in "# octopuses". */
  boolean isFollowedByWord() {
    return Vocabulary.WORD_AFTER.matcher(after).lookingAt();
  }

  /** Whether it is a limit, a size or another count: "max #", "line #", "# rows". */
  boolean countsSomethingElse() {
    return has(Vocabulary.OTHER_BEFORE, before)
        || Vocabulary.OTHER_AFTER.matcher(after).lookingAt();
  }

  /**
   * Whether it is a time with no unit: "elapsed: #", but not "took # steps" or "time to sync #".
   */
  boolean isDuration() {
    return has(Vocabulary.DURATION_BEFORE, before)
        && !isStep()
        && !isAboutSynchrony()
        && !isFollowedByFlashes();
  }

  /** Whether it is said that all flash: "all flash at #", "step #: all flashed". */
  boolean isAboutSynchrony() {
    return has(Vocabulary.SYNCHRONY, statement());
  }

  /**
   * Whether the statement is denied or is still under way: "step #: not in sync", "searching from
   * #". A value is given all the same in "counting flashes: #".
   */
  boolean isUnfinished() {
    return has(Vocabulary.NOT_YET, statement()) && (!isAssigned || isAboutSynchrony());
  }

  /** The words that say something of the number. Those after it count only for a step. */
  private String statement() {
    if (leadsToValue || !isStep()) {
      return before;
    }
    return before + (isAlone ? after : Vocabulary.CLAUSE_END.split(after, 2)[0]);
  }
}

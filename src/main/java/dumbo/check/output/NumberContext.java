package dumbo.check.output;

import static dumbo.check.output.Vocabulary.has;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The words around one number of a {@link Wording}, and what they say that it is. In the examples
 * here, # is a number.
 *
 * @param before the words since the number before. If that number introduces this one, as in
 *     "flashes after # steps: #", they include it and its own words.
 * @param after the words up to the next number
 * @param isAssigned whether the number is given as a value, as after a colon or the word "is"
 * @param isKey whether it introduces the next number, as the first does in "after # steps: #"
 */
record NumberContext(String before, String after, boolean isAssigned, boolean isKey) {
  /** The context of each number in a wording's text. */
  static List<NumberContext> ofEach(String wording) {
    String[] texts = wording.split("#", -1);
    List<NumberContext> contexts = new ArrayList<>();
    String before = texts[0];
    for (int i = 1; i < texts.length; i++) {
      boolean isAssigned = has(Vocabulary.ASSIGNMENT, before);
      boolean leadsToNext =
          i < texts.length - 1 && Vocabulary.INTRODUCTION.matcher(texts[i]).matches();
      // In "flashes: # steps: #", the word after the first number belongs to the second.
      String after = leadsToNext && isAssigned ? "" : texts[i];
      boolean isKey = leadsToNext && !isAssigned;
      contexts.add(new NumberContext(before, after, isAssigned, isKey));
      before = isKey ? before + "#" + texts[i] : texts[i];
    }
    return contexts;
  }

  /** Whether it is called a step: "step #", "# steps". The number in "after # flashes" is none. */
  boolean isStep() {
    return has(Vocabulary.STEP_AFTER, after)
        || (has(Vocabulary.STEP_BEFORE, before) && !has(Vocabulary.FLASHES_AFTER, after));
  }

  /** The part that its words describe: "# flashes", "all flash at step #". */
  @Nullable Part described() {
    if (isAboutAllFlashing()) {
      // The number in "all flashed # times" is no step.
      return isFollowedByWord() && !isStep() ? null : Part.TWO;
    }
    boolean isTotal =
        has(Vocabulary.FLASHES_BEFORE, before) || has(Vocabulary.FLASHES_AFTER, after);
    return isTotal && !isStep() && !isKey ? Part.ONE : null;
  }

  /** Whether it is a limit, a count of other things or a duration: "max #", "# rows", "took #". */
  boolean isSomethingElse() {
    boolean isDuration =
        has(Vocabulary.DURATION_BEFORE, before) && !isStep() && described() == null;
    return isDuration
        || isDenied()
        || has(Vocabulary.LIMIT_BEFORE, before)
        || has(Vocabulary.SIZE_OR_ID_BEFORE, before)
        || has(Vocabulary.COUNT_AFTER, after);
  }

  /** Whether it is a step in which something did not happen: "not found after # steps". */
  boolean isDenied() {
    return (isStep() || isAboutAllFlashing()) && has(Vocabulary.DENIAL, before + "#" + after);
  }

  /** The words after a number count only for a step: "step #: all flashed". */
  private boolean isAboutAllFlashing() {
    return has(Vocabulary.ALL_FLASH, isStep() && !isKey ? before + "#" + after : before);
  }

  /** Whether a word follows it directly, as in "# octopuses". */
  boolean isFollowedByWord() {
    return after.matches(" [a-z].*");
  }

  /** Whether a label among the words before it is its own: "A: #", "A in ~ = #", "B at step #". */
  boolean takesLabelBefore() {
    String between =
        before.substring(Math.max(before.lastIndexOf('A'), before.lastIndexOf('B')) + 1);
    return isAssigned
        || Wording.isPlain(between.replaceAll("\\b(step|round|after|at|on|it|took)\\b", ""));
  }

  /** The label that follows it as its own, as in "# (A)" or "# is the answer to B", or null. */
  @Nullable Part labelAfter() {
    String upToLabel = after.replaceFirst("(?s)([AB]).*", "$1");
    return has(Vocabulary.LEADS_TO_LABEL, after) && Wording.isPlain(upToLabel)
        ? Wording.labelIn(upToLabel)
        : null;
  }
}

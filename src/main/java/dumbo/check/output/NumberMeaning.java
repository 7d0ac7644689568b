package dumbo.check.output;

import static dumbo.check.output.PrintedNumber.Evidence.ASIDE;
import static dumbo.check.output.PrintedNumber.Evidence.DESCRIBED;
import static dumbo.check.output.PrintedNumber.Evidence.DOUBTFUL;
import static dumbo.check.output.PrintedNumber.Evidence.LABELLED;
import static dumbo.check.output.PrintedNumber.Evidence.LEFT_OVER;
import static dumbo.check.output.Vocabulary.has;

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
 */
record NumberMeaning(Evidence evidence, @Nullable Part part, boolean isStep, boolean mayBeSetting) {
  /** The words around one number. The text {@code after} it ends in # if a number follows. */
  private record Place(String before, String after, boolean isAssigned, boolean leadsToValue) {
    static Place of(String before, String after, boolean isLast) {
      boolean leads = !isLast && Vocabulary.LEADS_TO_VALUE.matcher(after).matches();
      return new Place(
          before, isLast ? after : after + "#", has(Vocabulary.ASSIGNED, before), leads);
    }

    /** Whether the number is part of the next one's label, as in "after # steps: #". */
    boolean isLabel() {
      return leadsToValue && !isAssigned;
    }

    /** In "flashes: # steps: #" the word after the first number is the second one's label. */
    boolean hasUnit(Pattern unit) {
      return !(leadsToValue && isAssigned) && unit.matcher(after).lookingAt();
    }

    boolean countsFlashes() {
      return !leadsToValue && hasUnit(Vocabulary.FLASHES_AFTER);
    }

    boolean isStep() {
      return hasUnit(Vocabulary.STEP_AFTER)
          || (has(Vocabulary.STEP_BEFORE, before) && !countsFlashes());
    }
  }

  /** The meaning of each number in a wording. */
  static List<NumberMeaning> of(String wording) {
    String[] texts = wording.split("#", -1);
    // A label belongs to the number after it, except in "# (part 1), # (part 2)".
    boolean labelsFollow = labelIn(texts[0]) == null && labelIn(texts[texts.length - 1]) != null;
    List<NumberMeaning> meanings = new ArrayList<>();
    String before = texts[0];
    Part label = null;
    boolean answered = false;
    boolean isRemark = false;
    for (int i = 1; i < texts.length; i++) {
      Place place = Place.of(before, texts[i], i == texts.length - 1);
      String tie = before.substring(Math.max(before.lastIndexOf('A'), before.lastIndexOf('B')) + 1);
      if (labelsFollow) {
        label = labelIn(texts[i]);
        tie = texts[i].split("[AB]", 2)[0];
      } else if (labelIn(texts[i - 1]) != null) {
        label = labelIn(texts[i - 1]);
        answered = false;
      } else if (answered && !tie.matches("[ ,;]*(?:or )?")) {
        label = null; // A label reaches past its answer only to a list of rivals.
      }
      // A remark in brackets after an answer is no second answer.
      isRemark = answered && (isRemark ? !before.contains(")") : before.matches(".*\\([^)]*"));
      NumberMeaning meaning = of(place, label, tie, texts.length > 2);
      meanings.add(isRemark && !labelsFollow ? meaning.as(ASIDE, null) : meaning);
      answered |= meaning.evidence.compareTo(DESCRIBED) <= 0;
      // In "flashes after # steps: #", the words before the first number are the second's too.
      before = place.isLabel() ? end(before) + "N" + texts[i] : texts[i];
    }
    return meanings;
  }

  /**
   * The meaning of one number.
   *
   * @param tie the text between the number and its label
   */
  private static NumberMeaning of(
      Place place, @Nullable Part label, String tie, boolean hasOthers) {
    boolean isStep = place.isStep();
    boolean hasUnit = Vocabulary.WORD_AFTER.matcher(place.after).lookingAt();
    boolean mayBeSetting =
        place.isLabel() || (label != null && isStep) || (hasUnit && (hasOthers || label != null));
    NumberMeaning leftOver = new NumberMeaning(LEFT_OVER, label, isStep, mayBeSetting);

    String rest = hasOthers ? Vocabulary.CLAUSE_END.split(place.after, 2)[0] : place.after;
    String statement = isStep && !place.leadsToValue ? place.before + rest : place.before;
    boolean aboutSynchrony = has(Vocabulary.SYNCHRONY, statement);
    boolean notYet = has(Vocabulary.NOT_YET, statement);
    boolean isDuration = !isStep && !aboutSynchrony && !place.countsFlashes();
    if (has(Vocabulary.OTHER_BEFORE, place.before)
        || Vocabulary.OTHER_AFTER.matcher(place.after).lookingAt()
        || (isDuration && has(Vocabulary.DURATION_BEFORE, place.before))
        || (isStep && label == Part.ONE && !aboutSynchrony)) {
      return leftOver.as(ASIDE, null);
    }
    if (place.isLabel() || (notYet && (!place.isAssigned || aboutSynchrony))) {
      return isStep ? leftOver.as(DOUBTFUL, label) : leftOver;
    }
    boolean isTotal =
        !isStep && (place.countsFlashes() || has(Vocabulary.FLASHES_BEFORE, place.before));
    // Some programs print part 2 with the message that they wrote for part 1, or with its total.
    if (label == Part.TWO && isTotal && !aboutSynchrony) {
      return leftOver;
    }
    if (label != null && (place.isAssigned || Vocabulary.PLAIN.matcher(tie).matches())) {
      return leftOver.as(LABELLED, label);
    }
    if (aboutSynchrony) {
      // "All flashes: #" could be either part.
      boolean isUnclear = !isStep && (hasUnit || place.before.contains("flashes"));
      return isUnclear ? leftOver : leftOver.as(DESCRIBED, Part.TWO);
    }
    return isTotal ? leftOver.as(DESCRIBED, Part.ONE) : leftOver;
  }

  private NumberMeaning as(Evidence other, @Nullable Part of) {
    return new NumberMeaning(other, of, isStep, mayBeSetting);
  }

  /** The part whose label stands in a text, or the later one if both do. */
  static @Nullable Part labelIn(String text) {
    int order = Integer.compare(text.lastIndexOf('A'), text.lastIndexOf('B'));
    return order == 0 ? null : order > 0 ? Part.ONE : Part.TWO;
  }

  /** The last words of a text, so that a chain of labels does not grow without end. */
  private static String end(String text) {
    return text.substring(Math.max(0, text.length() - 60));
  }
}

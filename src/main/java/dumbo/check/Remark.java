package dumbo.check;

import java.util.Locale;

/** Something that a check says in words: what it did not understand, or what to do next. */
public record Remark(Topic topic, String text) {
  private static final String PRINT_STATES =
      " Print the grid after each step, as rows of numbers under a line such as 'After step 3:'.";

  private static final String PRINT_ANSWERS = " Print the answers as 'Part 1: N' and 'Part 2: N'.";

  /** Whether it keeps the verdict from being {@code right}. */
  boolean castsDoubt() {
    return topic.use == Use.DOUBT;
  }

  Use use() {
    return topic.use;
  }

  /** Where a remark is shown, and what it does to the verdict. */
  enum Use {
    /** It goes into the note {@code unread-output}, and the verdict is {@code unknown} at best. */
    DOUBT,
    /** It goes into the same note, and leaves the verdict as it is. */
    UNREAD,
    /** It goes into the note {@code claims-differ}. */
    DIFFERS,
    /** It goes into the advice. */
    ADVICE
  }

  /** All that a check can say. {@link HiddenCheck} lists those that give no answer away. */
  public enum Topic {
    NOTHING_READ(
        Use.DOUBT,
        "Found no answer, and no state of %d by %d cells after a step."
            + PRINT_ANSWERS
            + PRINT_STATES),
    UNANSWERED_PART(
        Use.DOUBT,
        "The output mentions part %d, but gives no whole number for it." + PRINT_ANSWERS),
    RIVALS(
        Use.DOUBT,
        "Part %d has several different values, one on line %d: %s. Print only one, with its label."),
    UNCLEAR_NUMBER(
        Use.DOUBT, "Cannot tell whether part %d is answered on line %d: %s." + PRINT_ANSWERS),
    LOST_TEXT(
        Use.DOUBT,
        "The output is too long to read it all, from line %d on. Print less." + PRINT_ANSWERS),
    ENDS_IN_PICTURES(
        Use.DOUBT,
        "The last states look like pictures taken in mid-step. If you print them when a step is"
            + " over, check its order: add 1 to every octopus first, then let them flash until none"
            + " is left above 9, and then reset."),
    OTHER_STEP_IN_HEADING(
        Use.DOUBT,
        "The last state is a true one, but for another step than its heading names. Check how you"
            + " count your steps."),
    CUT_OFF_STATE(Use.DOUBT, "The state from line %d has too few rows. Was the output cut off?"),
    WIDENED_STATE(
        Use.DOUBT,
        "The rows from line %d cannot be split into cells, as when a number above 9 widens them. Put"
            + " a space between the cells."),
    UNCLEAR_STATE(
        Use.DOUBT,
        "The rows from line %d are not the state that is due there. They may be something else, such"
            + " as another table or another run. If they are a step's result, look there first."),
    STATE_WITHOUT_STEP(
        Use.DOUBT,
        "The step of the state from line %d is not known, so no wrong cell can be shown. Print"
            + " a heading such as 'After step 3:' above each state."),
    OUT_OF_TIME(Use.DOUBT, "Time ran out before all of the output was checked. Print less."),
    LOOSE_CELLS(
        Use.UNREAD,
        "The output has many single digits. If they are states, those were not judged: objects, a"
            + " dictionary or a cell on each line are not read."
            + PRINT_STATES),
    OTHER_TOTAL(
        Use.UNREAD,
        "Part 1 is not shown: %d is the true total for an earlier or later step, not for step %d."),
    OTHER_ANSWER(
        Use.UNREAD,
        "%s has no label, and was not judged. It is the answer to part %d." + PRINT_ANSWERS),
    CLAIMS_DIFFER(Use.DIFFERS, "For part %d you gave %s, which was checked, but the text says %s."),
    TOO_FEW_FLASH(
        Use.ADVICE,
        "You name step %d for part 2, but in a right program %d of the %d octopuses flash in it."),
    CHECK_PART_1(
        Use.ADVICE,
        "Part 2 is right, so your steps very likely are. Check how you count for part 1: each flash"
            + " once, from the first step to the last, and starting from 0 on the input."),
    CHECK_PART_2(
        Use.ADVICE,
        "For part 2, check your test that all flash, the number of your first step, and that you"
            + " start from the input."),
    CHECK_COUNTING(Use.ADVICE, "The states that you printed are right, so check how you count."),
    PRINT_LATER_STATES(
        Use.ADVICE,
        "The states that you printed are right. Print the later ones too, and check again."),
    PRINT_SOME_STATES(
        Use.ADVICE, PRINT_STATES.strip() + " Check that output, to see the first wrong cell."),
    RAN_ON_EXAMPLE(
        Use.ADVICE,
        "The states that you printed are for the puzzle's example, not for this grid. Run your"
            + " program on this grid, or check its output against the example."),
    GRID_TOO_LARGE(
        Use.ADVICE,
        "Mistakes are looked for only on grids of up to 10,000 cells. Try a smaller one."),
    SYMPTOM(Use.ADVICE, "%s"),
    LATE_STATE(Use.ADVICE, "A late state is wrong. Showing it would give part 2 away.");

    private final Use use;
    private final String format;

    Topic(Use use, String format) {
      this.use = use;
      this.format = format;
    }

    Remark with(Object... values) {
      return new Remark(this, String.format(Locale.ROOT, format, values));
    }
  }
}

package dumbo.check;

import dumbo.check.Check.States;
import dumbo.check.Remark.Topic;
import dumbo.check.judge.Difference;
import dumbo.check.mistake.Mistake;
import dumbo.check.output.Claims;
import dumbo.engine.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Makes the form of a check that may be shown with the answers hidden. The command line, students'
 * feedback and the page all show that form, and hide nothing themselves. It is built from what is
 * known to be safe, so a new member, remark or mistake stays hidden until it is let through here.
 */
public final class HiddenCheck {
  /** Left out are the remarks that tell what a number without a label truly is. */
  private static final Set<Topic> SAFE_TOPICS =
      Set.of(
          Topic.NOTHING_READ,
          Topic.UNANSWERED_PART,
          Topic.RIVALS,
          Topic.UNCLEAR_NUMBER,
          Topic.LOST_TEXT,
          Topic.ENDS_IN_PICTURES,
          Topic.OTHER_STEP_IN_HEADING,
          Topic.CUT_OFF_STATE,
          Topic.WIDENED_STATE,
          Topic.UNCLEAR_STATE,
          Topic.STATE_WITHOUT_STEP,
          Topic.OUT_OF_TIME,
          Topic.LOOSE_CELLS,
          Topic.CLAIMS_DIFFER,
          Topic.TOO_FEW_FLASH,
          Topic.CHECK_PART_1,
          Topic.CHECK_PART_2,
          Topic.CHECK_COUNTING,
          Topic.PRINT_LATER_STATES,
          Topic.PRINT_SOME_STATES,
          Topic.RAN_ON_EXAMPLE,
          Topic.GRID_TOO_LARGE,
          Topic.SYMPTOM);

  private HiddenCheck() {}

  /** The check, less anything that shows an answer or part 2's step. */
  public static Check of(Check check, Outcome outcome) {
    // The state just before all flash shows that they are about to.
    int firstLate = outcome instanceof Outcome.Synchronized at ? at.step() - 1 : Integer.MAX_VALUE;
    List<Mistake> mistakes =
        check.mistakes().stream().filter(m -> m.safeToShow() && m.step() < firstLate).toList();
    List<Remark> remarks = new ArrayList<>(check.remarks());
    remarks.removeIf(remark -> !SAFE_TOPICS.contains(remark.topic()));
    Difference wrong = check.firstWrong();
    if (wrong != null && wrong.step() >= Math.max(firstLate, 1)) {
      wrong = null;
      remarks.add(0, Topic.LATE_STATE.with());
    }
    States states =
        check.states() == null ? null : new States(check.states().verdict(), null, wrong);
    // An answer holds only the caller's own number, the verdict, and on which side it is off.
    return new Check(
        check.verdict(),
        Claims.NONE,
        check.answers(),
        check.printed(),
        states,
        mistakes,
        remarks,
        false);
  }
}

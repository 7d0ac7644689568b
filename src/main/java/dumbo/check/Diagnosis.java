package dumbo.check;

import dumbo.check.Check.States;
import dumbo.check.Remark.Topic;
import dumbo.check.judge.Alignment;
import dumbo.check.judge.Alignment.Departure;
import dumbo.check.judge.Answer;
import dumbo.check.judge.Truth;
import dumbo.check.judge.Verdict;
import dumbo.check.mistake.BugKinds;
import dumbo.check.mistake.Catalogue;
import dumbo.check.mistake.Catalogue.Findings;
import dumbo.check.mistake.Mistake;
import dumbo.check.mistake.ObservedRun;
import dumbo.check.mistake.Symptom;
import dumbo.check.output.Part;
import dumbo.engine.grid.Frame;
import dumbo.engine.grid.Watch;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a wrong program is told: the mistakes that fit, and what to look at or print next. */
final class Diagnosis {
  private final Truth truth;
  private final @Nullable Answer part1;
  private final @Nullable Answer part2;
  private final List<Remark> advice = new ArrayList<>();
  private List<Mistake> mistakes;

  Diagnosis(
      Truth truth,
      Map<Part, Answer> answers,
      @Nullable States states,
      Alignment alignment,
      Findings findings,
      boolean ranOnExample,
      Watch watch) {
    this.truth = truth;
    part1 = answers.get(Part.ONE);
    part2 = answers.get(Part.TWO);
    mistakes = findings.mistakes();
    Departure departure = alignment.departure();
    if (ranOnExample) {
      advice.add(Topic.RAN_ON_EXAMPLE.with());
    }
    boolean hasWrongState = states != null && states.verdict() == Verdict.WRONG;
    // Advice does not depend on a mistake that is hidden with the answers, or it would betray it.
    boolean isExplained = mistakes.stream().anyMatch(Mistake::safeToShow);
    if (hasWrongState && departure != null) {
      if (!isExplained && !ranOnExample && !watch.timeIsUp(0)) {
        explainStates(alignment, departure);
      }
      return;
    }
    countFlashesInEarlyStep();
    if (!isExplained) {
      adviseOnAnswers();
    }
    // A mistake that only a number fits may fit by chance, and states would settle that.
    if (!ranOnExample) {
      adviseOnStates(states, alignment);
    }
  }

  List<Mistake> mistakes() {
    return mistakes;
  }

  List<Remark> advice() {
    return advice;
  }

  /** Tells the kind of a bug that is in no catalogue, or else what the cells show of it. */
  private void explainStates(Alignment alignment, Departure departure) {
    if (truth.grid().cells() > Catalogue.MOST_CELLS) {
      advice.add(Topic.GRID_TOO_LARGE.with());
      return;
    }
    ObservedRun run = new ObservedRun(truth, alignment.trueSteps(), departure.states());
    Optional<Mistake> kind =
        departure.distinctiveStates() > 0 ? BugKinds.of(run) : Optional.empty();
    if (kind.isPresent()) {
      mistakes = List.of(kind.get());
    } else {
      advice.add(Topic.SYMPTOM.with(Symptom.of(run)));
    }
  }

  /**
   * Tells a part 2 that is too low how many truly flash in its step. Beside a wrong part 1 that
   * would mislead, since all may well flash there in the program's own grid.
   */
  private void countFlashesInEarlyStep() {
    boolean isTooLow = part2 != null && part2.direction() == Answer.Direction.TOO_LOW;
    if (part2 == null || !isTooLow || part2.claimed() <= 0 || Answer.isWrong(part1)) {
      return;
    }
    Frame frame = truth.solved().at((int) part2.claimed());
    if (frame != null) {
      advice.add(Topic.TOO_FEW_FLASH.with(frame.step(), frame.flashes(), truth.grid().cells()));
    }
  }

  /** Where one part alone is wrong, the fault is likely in the code that only that part runs. */
  private void adviseOnAnswers() {
    if (Answer.isWrong(part2) && !Answer.isWrong(part1)) {
      advice.add(Topic.CHECK_PART_2.with());
    } else if (Answer.isRight(part2)) {
      advice.add(Topic.CHECK_PART_1.with());
    }
  }

  private void adviseOnStates(@Nullable States states, Alignment alignment) {
    if (states != null && states.verdict() == Verdict.UNKNOWN) {
      return; // States that were not all understood have a note already.
    }
    if (!alignment.showsAStep()) {
      advice.add(Topic.PRINT_SOME_STATES.with());
      return;
    }
    if (Answer.isRight(part2)) {
      return; // More right states would show nothing that part 2 has not.
    }
    if (alignment.lastStep() < truth.steps()) {
      advice.add(Topic.PRINT_LATER_STATES.with());
    } else {
      advice.add(Topic.CHECK_COUNTING.with());
    }
  }
}

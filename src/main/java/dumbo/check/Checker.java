package dumbo.check;

import dumbo.check.Check.States;
import dumbo.check.Remark.Topic;
import dumbo.check.judge.Aligner;
import dumbo.check.judge.Alignment;
import dumbo.check.judge.Alignment.Departure;
import dumbo.check.judge.Answer;
import dumbo.check.judge.AnswerJudge;
import dumbo.check.judge.Difference;
import dumbo.check.judge.ExampleStates;
import dumbo.check.judge.Truth;
import dumbo.check.judge.Verdict;
import dumbo.check.mistake.Catalogue;
import dumbo.check.mistake.Catalogue.Findings;
import dumbo.check.mistake.Mistake;
import dumbo.check.output.Claim;
import dumbo.check.output.Claims;
import dumbo.check.output.Part;
import dumbo.check.output.PrintedLine;
import dumbo.check.output.PrintedOutput;
import dumbo.check.output.PrintedOutput.Loss;
import dumbo.check.output.PrintedState;
import dumbo.check.output.Setting;
import dumbo.engine.SolvedGrid;
import dumbo.engine.grid.Grid;
import dumbo.engine.grid.Watch;
import dumbo.request.Options;
import dumbo.request.Quote;
import dumbo.request.Text;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks one caller's claims: reads the output, aligns its states, judges it, and explains it. */
public final class Checker {
  private final Truth truth;
  private final Options options;
  private final Watch watch;
  private final List<Remark> remarks = new ArrayList<>();
  private final Map<Part, Answer> answers = new EnumMap<>(Part.class);
  private final Map<Part, Long> differing = new EnumMap<>(Part.class);
  private boolean watchRanOut;

  /** An output, and whether it was read with the grid's rows and columns swapped. */
  private record Reading(PrintedOutput output, boolean swapped) {}

  private Checker(SolvedGrid solved, Options options, Watch callersWatch) {
    truth = new Truth(solved);
    this.options = options;
    watch =
        step -> {
          watchRanOut |= callersWatch.timeIsUp(step);
          return isOutOfTime();
        };
  }

  /** The verdict on the claims among {@code options}, as far as the watch's time allows. */
  public static Check check(SolvedGrid solved, Options options, Watch watch) {
    return new Checker(solved, options, watch).check();
  }

  private Check check() {
    Reading reading = read();
    PrintedOutput output = reading.output;
    boolean isReadInTime = !isOutOfTime();
    List<PrintedState> ownStates = ExampleStates.without(truth, output.states());
    Alignment alignment = align(reading, ownStates);
    AnswerJudge judge = new AnswerJudge(truth, output.numbers(), alignment.lastStep());
    for (Part part : Part.values()) {
      judgeAnswer(part, output, judge, isReadInTime);
    }
    if (isOutOfTime()) {
      return cutShort(output.claims(), alignment);
    }
    Findings findings = Catalogue.search(truth, answers, alignment, watch);
    States states = judgeStates(output, alignment, findings, Answer.isRight(answers.get(Part.ONE)));
    remarkOnUnread(output, alignment);
    Verdict verdict = verdict(states);
    List<Mistake> mistakes = List.of();
    if (verdict == Verdict.WRONG) {
      boolean ranOnExample = ownStates.isEmpty() && !output.states().isEmpty();
      Diagnosis diagnosis =
          new Diagnosis(truth, answers, states, alignment, findings, ranOnExample, watch);
      mistakes = diagnosis.mistakes();
      remarks.addAll(diagnosis.advice());
    }
    return new Check(
        verdict, output.claims(), answers, differing, states, mistakes, remarks, isOutOfTime());
  }

  private boolean isOutOfTime() {
    return watchRanOut || truth.solved().outOfTime();
  }

  /** When time is up, the answers have their verdicts, but the states have none. */
  private Check cutShort(Claims claims, Alignment alignment) {
    remarks.add(Topic.OUT_OF_TIME.with());
    int compared = alignment.compared();
    States states = compared == 0 ? null : new States(Verdict.UNKNOWN, compared, null);
    return new Check(verdict(null), claims, answers, differing, states, List.of(), remarks, true);
  }

  /** Reads the output. An oblong grid may be printed turned over, so it may be read twice. */
  private Reading read() {
    Grid grid = truth.grid();
    Text text = Objects.requireNonNullElse(options.output(), new Text(""));
    PrintedOutput upright =
        PrintedOutput.read(text, new Setting(grid.rows(), grid.columns(), truth.steps()), watch);
    if (grid.rows() != grid.columns() && clearStates(upright) < 2) {
      PrintedOutput turned =
          PrintedOutput.read(text, new Setting(grid.columns(), grid.rows(), truth.steps()), watch);
      if (clearStates(turned) > clearStates(upright)) {
        return new Reading(turned, true);
      }
    }
    return new Reading(upright, false);
  }

  private static long clearStates(PrintedOutput output) {
    return output.states().stream().filter(state -> state.isReadable() && state.framed()).count();
  }

  /** Aligns the states for this grid, or the example's if nothing at all was printed for it. */
  private Alignment align(Reading reading, List<PrintedState> ownStates) {
    PrintedOutput output = reading.output;
    if (output.states().isEmpty()) {
      return Alignment.NONE;
    }
    boolean hasOwnAnswer =
        Stream.of(Part.values())
            .anyMatch(part -> claimed(part, output).stream().anyMatch(value -> isOwn(part, value)));
    List<PrintedState> states = ownStates.isEmpty() && !hasOwnAnswer ? output.states() : ownStates;
    List<Long> part2 = claimed(Part.TWO, output);
    boolean part2IsRight = part2.size() == 1 && truth.isAnswer(Part.TWO, part2.get(0));
    return Aligner.align(truth, states, reading.swapped, part2IsRight, watch);
  }

  private boolean isOwn(Part part, long value) {
    return !Claim.EXAMPLES_ANSWERS.contains(value) || truth.isAnswer(part, value);
  }

  /** The values that are claimed for a part. An answer that is given as an option wins. */
  private List<Long> claimed(Part part, PrintedOutput output) {
    Long given = options.claim(part.option());
    return given != null
        ? List.of(given)
        : output.claims().to(part).stream().map(Claim::value).toList();
  }

  /** Judges a part's answer, or says why it is not judged. An answer given as an option wins. */
  private void judgeAnswer(Part part, PrintedOutput output, AnswerJudge judge, boolean isAllRead) {
    Long given = options.claim(part.option());
    List<Claim> claims = output.claims().to(part);
    Claim last = claims.isEmpty() ? null : claims.get(claims.size() - 1);
    Remark excuse = claims.size() == 1 ? excuseFor(claims.get(0), judge) : null;
    if (given != null) {
      answers.put(part, AnswerJudge.judge(truth, part, given));
      if (last != null && excuse == null && last.isSure() && last.value() != given) {
        differing.put(part, last.value());
        String printed = Answer.inWords(last.value());
        remarks.add(Topic.CLAIMS_DIFFER.with(part.number(), Answer.inWords(given), printed));
      }
    } else if (excuse != null) {
      remarks.add(excuse);
    } else if (last != null && (judge.isInDoubt(claims) || mayLackExcuse(last, isAllRead))) {
      answers.put(part, new Answer(last.value(), Verdict.UNKNOWN, null));
      Topic topic = claims.size() > 1 ? Topic.RIVALS : Topic.UNCLEAR_NUMBER;
      PrintedLine line = last.line();
      remarks.add(topic.with(part.number(), line.number(), Quote.of(line.start().strip())));
    } else if (last != null) {
      answers.put(part, AnswerJudge.judge(truth, part, last.value()));
    }
    if (!answers.containsKey(part) && output.claims().announced().contains(part)) {
      remarks.add(Topic.UNANSWERED_PART.with(part.number()));
    }
  }

  /** Says what a claim truly is, if that is no reason to call it wrong. */
  private @Nullable Remark excuseFor(Claim claim, AnswerJudge judge) {
    if (judge.isOtherAnswer(claim)) {
      return Topic.OTHER_ANSWER.with(Answer.inWords(claim.value()), claim.part().other().number());
    }
    return judge.isOtherTotal(claim) ? Topic.OTHER_TOTAL.with(claim.value(), truth.steps()) : null;
  }

  /**
   * Whether the clock may have hidden the true value in unread text, or the total of a far step.
   */
  private boolean mayLackExcuse(Claim claim, boolean isAllRead) {
    boolean isCutShort = claim.isLabelled() ? !isAllRead : isOutOfTime();
    return isCutShort && !truth.isAnswer(claim.part(), claim.value());
  }

  private @Nullable States judgeStates(
      PrintedOutput output, Alignment alignment, Findings findings, boolean part1IsRight) {
    Departure departure = alignment.departure();
    if (departure == null) {
      Verdict verdict = part1IsRight ? Verdict.RIGHT : judgeEndOfTrueRun(alignment);
      return alignment.compared() == 0 ? null : new States(verdict, alignment.compared(), null);
    }
    // A known mistake that gives the states in doubt settles that they are wrong.
    boolean isSimulated = findings.firstWrongStep() >= 0;
    // With no true state at all, a right total suggests that the states were misread.
    boolean mayBeMisread = part1IsRight && alignment.lastStep() < 0;
    int step = -1;
    if (isSimulated && (departure.stepIsKnown() || departure.distinctiveStates() > 1)) {
      step = findings.firstWrongStep();
    } else if (departure.certain() && !mayBeMisread) {
      step = departure.states().get(0).step();
    }
    if (truth.at(step) != null) {
      Difference wrong = Difference.of(truth, step, departure.states().get(0));
      return new States(Verdict.WRONG, alignment.compared(), wrong);
    }
    remarks.add(whyUnclear(departure, output).with(departure.first().line()));
    boolean isWrong = isSimulated && !departure.stepIsKnown();
    return new States(isWrong ? Verdict.WRONG : Verdict.UNKNOWN, alignment.compared(), null);
  }

  /** The verdict on states of which none is false, where no right part 1 vouches for them. */
  private Verdict judgeEndOfTrueRun(Alignment alignment) {
    if (alignment.endsInPictures()) {
      remarks.add(Topic.ENDS_IN_PICTURES.with());
      return Verdict.UNKNOWN;
    }
    if (alignment.contradictsHeading()) {
      remarks.add(Topic.OTHER_STEP_IN_HEADING.with());
      return Verdict.UNKNOWN;
    }
    return Verdict.RIGHT;
  }

  private static Topic whyUnclear(Departure departure, PrintedOutput output) {
    if (!departure.first().isReadable()) {
      return departure.first().cutOff() ? Topic.CUT_OFF_STATE : Topic.WIDENED_STATE;
    }
    boolean hasHeadings = output.states().stream().anyMatch(PrintedState::namesStep);
    return hasHeadings ? Topic.UNCLEAR_STATE : Topic.STATE_WITHOUT_STEP;
  }

  /** Says what was left unread, or that nothing was read at all. */
  private void remarkOnUnread(PrintedOutput output, Alignment states) {
    Loss loss = output.loss();
    boolean bothHaveLabels = isExplicit(Part.ONE, output) && isExplicit(Part.TWO, output);
    if (loss != null && (loss.beyondLabels() || !bothHaveLabels)) {
      remarks.add(Topic.LOST_TEXT.with(loss.line()));
    }
    if (!states.showsAStep() && output.hasLooseCells()) {
      remarks.add(Topic.LOOSE_CELLS.with());
    }
    if (!states.showsAStep() && answers.isEmpty()) {
      remarks.add(Topic.NOTHING_READ.with(truth.grid().rows(), truth.grid().columns()));
    }
  }

  /** Whether a part is given as an option or under its label, so that no other number counts. */
  private boolean isExplicit(Part part, PrintedOutput output) {
    return options.claim(part.option()) != null
        || output.claims().to(part).stream().anyMatch(Claim::isLabelled);
  }

  private Verdict verdict(@Nullable States states) {
    boolean hasDoubt = remarks.stream().anyMatch(Remark::castsDoubt);
    Verdict verdict = hasDoubt ? Verdict.UNKNOWN : Verdict.RIGHT;
    for (Answer answer : answers.values()) {
      verdict = verdict.worse(answer.verdict());
    }
    return states == null ? verdict : verdict.worse(states.verdict());
  }
}

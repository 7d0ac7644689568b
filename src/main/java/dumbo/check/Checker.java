package dumbo.check;

import dumbo.check.Check.States;
import dumbo.check.Remark.Topic;
import dumbo.check.judge.Aligner;
import dumbo.check.judge.Alignment;
import dumbo.check.judge.Alignment.Departure;
import dumbo.check.judge.Answer;
import dumbo.check.judge.AnswerJudge;
import dumbo.check.judge.AnswerJudge.Printed;
import dumbo.check.judge.ClaimRule;
import dumbo.check.judge.Difference;
import dumbo.check.judge.Example;
import dumbo.check.judge.ExampleStates;
import dumbo.check.judge.Truth;
import dumbo.check.judge.Verdict;
import dumbo.check.mistake.Catalogue;
import dumbo.check.mistake.Catalogue.Findings;
import dumbo.check.mistake.Mistake;
import dumbo.check.output.Part;
import dumbo.check.output.PrintedLine;
import dumbo.check.output.PrintedOutput;
import dumbo.check.output.PrintedOutput.Loss;
import dumbo.check.output.PrintedState;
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
import org.jspecify.annotations.Nullable;

/** Checks one caller's claims: reads the output, aligns its states, judges it, and explains it. */
public final class Checker {
  private final Truth truth;
  private final Options options;
  private final Watch watch;
  private final List<Remark> remarks = new ArrayList<>();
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
    Alignment alignment = align(reading);
    AnswerJudge judge = new AnswerJudge(truth, output.numbers(), alignment, this::mistakeGives);
    if (isOutOfTime()) {
      return cutShort(alignment);
    }
    Map<Part, Answer> answers = answers(judge);
    Findings findings = Catalogue.search(truth, answers, alignment, watch);
    States states = judgeStates(output, alignment, findings, Answer.isRight(answers.get(Part.ONE)));
    for (Part part : Part.values()) {
      remarkOn(part, judge, output);
    }
    remarkOnUnread(output, alignment, answers);
    Verdict verdict = verdict(answers, states);
    List<Mistake> mistakes = List.of();
    if (verdict == Verdict.WRONG) {
      Diagnosis diagnosis = new Diagnosis(truth, answers, states, alignment, findings, watch);
      mistakes = diagnosis.mistakes();
      remarks.addAll(diagnosis.advice());
    }
    return new Check(verdict, answers, differing, states, mistakes, remarks, isOutOfTime());
  }

  private boolean isOutOfTime() {
    return watchRanOut || truth.solved().outOfTime();
  }

  /** When time is up, only the answers that were given as options can be judged. */
  private Check cutShort(Alignment alignment) {
    remarks.add(Topic.OUT_OF_TIME.with());
    int compared = alignment.compared();
    States states = compared == 0 ? null : new States(Verdict.UNKNOWN, compared, null);
    return new Check(verdict(given(), null), given(), Map.of(), states, List.of(), remarks, true);
  }

  /** Reads the output. An oblong grid may be printed turned over, so it may be read twice. */
  private Reading read() {
    Grid grid = truth.grid();
    Text text = Objects.requireNonNullElse(options.output(), new Text(""));
    PrintedOutput upright =
        PrintedOutput.read(text, grid.rows(), grid.columns(), truth.steps(), watch);
    if (grid.rows() != grid.columns() && clearStates(upright) < 2) {
      PrintedOutput turned =
          PrintedOutput.read(text, grid.columns(), grid.rows(), truth.steps(), watch);
      if (clearStates(turned) > clearStates(upright)) {
        return new Reading(turned, true);
      }
    }
    return new Reading(upright, false);
  }

  private static long clearStates(PrintedOutput output) {
    return output.states().stream().filter(state -> state.isReadable() && state.framed()).count();
  }

  /** Aligns the states. That needs a first verdict on the answers, which is made without them. */
  private Alignment align(Reading reading) {
    PrintedOutput output = reading.output;
    if (output.states().isEmpty()) {
      return Alignment.NONE;
    }
    Map<Part, Answer> answers =
        answers(new AnswerJudge(truth, output.numbers(), Alignment.NONE, (part, value) -> false));
    List<PrintedState> states = ExampleStates.without(truth, output.states());
    // The example's states are judged only if nothing at all was printed for this grid.
    if (states.isEmpty() && answers.values().stream().allMatch(Checker::isForExample)) {
      states = output.states();
    }
    boolean part2IsRight = Answer.isRight(answers.get(Part.TWO));
    return Aligner.align(truth, states, reading.swapped, part2IsRight, watch);
  }

  private static boolean isForExample(Answer answer) {
    return Example.ANSWERS.contains(answer.claimed()) && !Answer.isRight(answer);
  }

  private boolean mistakeGives(Part part, long value) {
    Answer answer = AnswerJudge.judge(truth, part, value, ClaimRule.GIVEN);
    Findings findings = Catalogue.search(truth, Map.of(part, answer), Alignment.NONE, watch);
    return !findings.mistakes().isEmpty();
  }

  /** The verdict on each answer that is given as an option. */
  private Map<Part, Answer> given() {
    Map<Part, Answer> answers = new EnumMap<>(Part.class);
    for (Part part : Part.values()) {
      Long value = options.claim(part.option());
      if (value != null) {
        answers.put(part, AnswerJudge.judge(truth, part, value, ClaimRule.GIVEN));
      }
    }
    return answers;
  }

  /** The verdict on each claimed part. An answer that is given as an option wins. */
  private Map<Part, Answer> answers(AnswerJudge judge) {
    Map<Part, Answer> answers = given();
    for (Part part : Part.values()) {
      Printed printed = judge.printed(part);
      if (printed != null && printed.answer() != null) {
        answers.putIfAbsent(part, printed.answer());
      }
    }
    return answers;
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

  /** Says why a part is not judged, or that the output disagrees with the option for it. */
  private void remarkOn(Part part, AnswerJudge judge, PrintedOutput output) {
    Long given = options.claim(part.option());
    Printed printed = judge.printed(part);
    if (given != null) {
      if (printed != null && printed.answer() != null && printed.number().value() != given) {
        differing.put(part, printed.number().value());
        String other = Answer.inWords(printed.number().value());
        remarks.add(Topic.CLAIMS_DIFFER.with(part.number(), Answer.inWords(given), other));
      }
    } else if (printed != null) {
      if (printed.inDoubt()) {
        PrintedLine line = printed.number().line();
        Topic topic = printed.hasRivals() ? Topic.RIVALS : Topic.UNCLEAR_NUMBER;
        remarks.add(topic.with(part.number(), line.number(), Quote.of(line.start().strip())));
      }
    } else if (output.announced().contains(part)) {
      remarks.add(Topic.UNANSWERED_PART.with(part.number()));
    } else if (part == Part.ONE && judge.otherTotal() != null) {
      remarks.add(Topic.OTHER_TOTAL.with(judge.otherTotal(), truth.steps()));
    }
  }

  /** Says what was left unread, or that nothing was read at all. */
  private void remarkOnUnread(PrintedOutput output, Alignment states, Map<Part, Answer> answers) {
    Loss loss = output.loss();
    long explicit = answers.values().stream().filter(answer -> answer.rule().isExplicit()).count();
    if (loss != null && (loss.beyondLabels() || explicit < Part.values().length)) {
      remarks.add(Topic.LOST_TEXT.with(loss.line()));
    }
    if (!states.showsAStep() && output.hasLooseCells()) {
      remarks.add(Topic.LOOSE_CELLS.with());
    }
    if (!states.showsAStep() && answers.isEmpty()) {
      remarks.add(Topic.NOTHING_READ.with(truth.grid().rows(), truth.grid().columns()));
    }
  }

  private Verdict verdict(Map<Part, Answer> answers, @Nullable States states) {
    boolean hasDoubt = remarks.stream().anyMatch(Remark::castsDoubt);
    Verdict verdict = hasDoubt ? Verdict.UNKNOWN : Verdict.RIGHT;
    for (Answer answer : answers.values()) {
      verdict = verdict.worse(answer.verdict());
    }
    return states == null ? verdict : verdict.worse(states.verdict());
  }
}

package dumbo.check;

import dumbo.check.Check.States;
import dumbo.check.Remark.Topic;
import dumbo.check.Remark.Use;
import dumbo.check.judge.Aligner;
import dumbo.check.judge.Alignment;
import dumbo.check.judge.Alignment.Departure;
import dumbo.check.judge.Answer;
import dumbo.check.judge.AnswerJudge;
import dumbo.check.judge.AnswerJudge.Printed;
import dumbo.check.judge.ClaimRule;
import dumbo.check.judge.Difference;
import dumbo.check.judge.Example;
import dumbo.check.judge.Truth;
import dumbo.check.judge.Verdict;
import dumbo.check.mistake.BugKinds;
import dumbo.check.mistake.Catalogue;
import dumbo.check.mistake.Catalogue.Findings;
import dumbo.check.mistake.Mistake;
import dumbo.check.output.Part;
import dumbo.check.output.PrintedLine;
import dumbo.check.output.PrintedOutput;
import dumbo.check.output.PrintedOutput.Loss;
import dumbo.check.output.PrintedState;
import dumbo.engine.SolvedGrid;
import dumbo.engine.grid.Frame;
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
  private boolean outOfTime;

  private Checker(SolvedGrid solved, Options options, Watch watch) {
    truth = new Truth(solved);
    this.options = options;
    this.watch = step -> outOfTime |= watch.timeIsUp(step) || solved.outOfTime();
  }

  /** The verdict on the claims among {@code options}, as far as the watch's time allows. */
  public static Check check(SolvedGrid solved, Options options, Watch watch) {
    return new Checker(solved, options, watch).check();
  }

  private Check check() {
    Grid grid = truth.grid();
    PrintedOutput output = read(grid.rows(), grid.columns());
    boolean swapped = false;
    if (grid.rows() != grid.columns() && readable(output) < 2) {
      PrintedOutput other = read(grid.columns(), grid.rows());
      swapped = readable(other) > readable(output);
      output = swapped ? other : output;
    }
    Alignment alignment = align(output, swapped);
    AnswerJudge judge = new AnswerJudge(truth, output.numbers(), alignment, this::mistakeGives);
    if (outOfTime || truth.solved().outOfTime()) {
      remarks.add(Topic.OUT_OF_TIME.with());
      int compared = alignment.compared();
      // Only the answers that were given as options can be judged now.
      States states = compared == 0 ? null : new States(Verdict.UNKNOWN, compared, null);
      return new Check(verdict(given(), null), given(), Map.of(), states, List.of(), remarks, true);
    }
    Map<Part, Answer> answers = answers(judge);
    Findings findings = Catalogue.search(truth, answers, alignment, watch);
    States states = judgeStates(alignment, findings, isRight(answers.get(Part.ONE)));
    for (Part part : Part.values()) {
      remarkOn(part, judge, output);
    }
    remarkOnUnread(output, alignment, answers);
    Verdict verdict = verdict(answers, states);
    List<Mistake> mistakes =
        verdict == Verdict.WRONG ? explain(answers, states, alignment, findings) : List.of();
    boolean cutShort = outOfTime || truth.solved().outOfTime();
    return new Check(verdict, answers, differing, states, mistakes, remarks, cutShort);
  }

  private PrintedOutput read(int rows, int columns) {
    Text text = Objects.requireNonNullElse(options.output(), new Text(""));
    return PrintedOutput.read(text, rows, columns, truth.steps(), watch);
  }

  private static long readable(PrintedOutput output) {
    return output.states().stream().filter(state -> state.isReadable() && state.framed()).count();
  }

  private Alignment align(PrintedOutput output, boolean swapped) {
    if (output.states().isEmpty()) {
      return Alignment.NONE;
    }
    Map<Part, Answer> answers =
        answers(new AnswerJudge(truth, output.numbers(), Alignment.NONE, (part, n) -> false));
    List<PrintedState> own = Aligner.withoutExample(truth, output.states());
    // The example's states are judged only if nothing at all was printed for this grid.
    boolean onlyExample =
        own.isEmpty()
            && answers.values().stream()
                .allMatch(answer -> Example.ANSWERS.contains(answer.claimed()) && !isRight(answer));
    List<PrintedState> states = onlyExample ? output.states() : own;
    return Aligner.align(truth, states, swapped, isRight(answers.get(Part.TWO)), watch);
  }

  private boolean mistakeGives(Part part, long value) {
    Answer answer = AnswerJudge.judge(truth, part, value, ClaimRule.GIVEN);
    return !Catalogue.search(truth, Map.of(part, answer), Alignment.NONE, watch)
        .mistakes()
        .isEmpty();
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

  private @Nullable States judgeStates(Alignment states, Findings findings, boolean part1IsRight) {
    Departure departure = states.departure();
    if (departure == null) {
      boolean unconfirmed = states.unconfirmed() && !part1IsRight;
      if (unconfirmed) {
        remarks.add(Topic.UNCONFIRMED_STATES.with());
      }
      Verdict verdict = unconfirmed ? Verdict.UNKNOWN : Verdict.RIGHT;
      return states.compared() == 0 ? null : new States(verdict, states.compared(), null);
    }
    // A known mistake that gives a state in doubt settles both that it is wrong, and its step.
    int step = findings.firstWrongStep();
    // With no true state at all, a right total suggests that the states were misread.
    if (step < 0 && departure.certain() && !(part1IsRight && states.lastStep() < 0)) {
      step = departure.states().get(0).step();
    }
    PrintedState first = departure.first();
    if (truth.at(step) == null) {
      Topic unread = first.cutOff() ? Topic.CUT_OFF_STATE : Topic.WIDENED_STATE;
      remarks.add((first.isReadable() ? Topic.UNCLEAR_STATE : unread).with(first.line()));
      return new States(Verdict.UNKNOWN, states.compared(), null);
    }
    Difference wrong = Difference.of(truth, step, departure.states().get(0));
    return new States(Verdict.WRONG, states.compared(), wrong);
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
    } else if (printed != null && printed.inDoubt()) {
      PrintedLine line = printed.number().line();
      Topic topic = printed.hasRivals() ? Topic.RIVALS : Topic.UNCLEAR_NUMBER;
      remarks.add(topic.with(part.number(), line.number(), Quote.of(line.start().strip())));
    } else if (printed == null && output.announced().contains(part)) {
      remarks.add(Topic.UNANSWERED_PART.with(part.number()));
    } else if (printed == null && part == Part.ONE && judge.otherTotal() != null) {
      remarks.add(Topic.OTHER_TOTAL.with(judge.otherTotal(), truth.steps()));
    }
  }

  /** Says what was left unread, or that nothing was read at all. */
  private void remarkOnUnread(PrintedOutput output, Alignment states, Map<Part, Answer> answers) {
    Loss loss = output.loss();
    long labelled =
        answers.values().stream().filter(a -> a.rule().compareTo(ClaimRule.LABELLED) <= 0).count();
    if (loss != null && (loss.beyondLabels() || labelled < Part.values().length)) {
      remarks.add(Topic.LOST_TEXT.with(loss.line()));
    }
    boolean showsAStep =
        states.departure() != null || states.lastStep() > 0 || states.trueSteps().size() > 1;
    if (!showsAStep && output.hasLooseCells()) {
      remarks.add(Topic.LOOSE_CELLS.with());
    }
    if (!showsAStep && answers.isEmpty()) {
      remarks.add(Topic.NOTHING_READ.with(truth.grid().rows(), truth.grid().columns()));
    }
  }

  private Verdict verdict(Map<Part, Answer> answers, @Nullable States states) {
    boolean hasDoubt = remarks.stream().anyMatch(remark -> remark.topic().use == Use.DOUBT);
    Verdict verdict = hasDoubt ? Verdict.UNKNOWN : Verdict.RIGHT;
    for (Answer answer : answers.values()) {
      verdict = verdict.worse(answer.verdict());
    }
    return states == null ? verdict : verdict.worse(states.verdict());
  }

  /** The mistakes of a wrong program. Where none is known, it adds advice to the remarks. */
  private List<Mistake> explain(
      Map<Part, Answer> answers, @Nullable States states, Alignment alignment, Findings findings) {
    // The true count would mislead beside a wrong state, in which all may well flash.
    if (states == null || states.firstWrong() == null) {
      countFlashesInEarlyStep(answers.get(Part.TWO));
    }
    // Advice does not depend on a mistake that is hidden with the answers, or it would betray it.
    if (findings.mistakes().stream().anyMatch(mistake -> mistake.hint() == null)) {
      return findings.mistakes();
    }
    Departure departure = alignment.departure();
    if (departure == null || states == null || states.firstWrong() == null) {
      adviseOnAnswers(answers, states, alignment.lastStep());
    } else if (truth.grid().cells() > Catalogue.MOST_CELLS) {
      remarks.add(Topic.GRID_TOO_LARGE.with());
    } else if (!watch.timeIsUp(0)) {
      BugKinds bug = new BugKinds(truth, alignment.trueSteps(), departure.states());
      Mistake kind = bug.kind().orElse(null);
      if (kind != null) {
        return List.of(kind);
      }
      remarks.add(Topic.SYMPTOM.with(bug.symptom()));
    }
    return findings.mistakes();
  }

  private void countFlashesInEarlyStep(@Nullable Answer part2) {
    if (part2 != null && part2.direction() == Answer.Direction.TOO_LOW && part2.claimed() > 0) {
      Frame frame = truth.solved().at((int) part2.claimed());
      if (frame != null) {
        remarks.add(Topic.TOO_FEW_FLASH.with(frame.step(), frame.flashes(), truth.grid().cells()));
      }
    }
  }

  /** What to do about a wrong answer when no printed state is known to be wrong. */
  private void adviseOnAnswers(Map<Part, Answer> answers, @Nullable States states, int lastStep) {
    Answer part2 = answers.get(Part.TWO);
    if (part2 != null && part2.verdict() == Verdict.WRONG) {
      remarks.add(Topic.CHECK_PART_2.with());
    }
    // States that were not all understood have a note already, which says what to print.
    if (states == null || (states.verdict() == Verdict.RIGHT && lastStep <= 0)) {
      remarks.add(Topic.PRINT_SOME_STATES.with());
    } else if (states.verdict() == Verdict.RIGHT) {
      remarks.add(
          (lastStep < truth.steps() ? Topic.PRINT_LATER_STATES : Topic.CHECK_COUNTING).with());
    }
  }

  private static boolean isRight(@Nullable Answer answer) {
    return answer != null && answer.verdict() == Verdict.RIGHT;
  }
}

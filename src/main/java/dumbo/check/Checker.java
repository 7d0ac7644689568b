package dumbo.check;

import dumbo.check.AnswerReader.Found;
import dumbo.check.Check.Answer;
import dumbo.check.Check.Difference;
import dumbo.check.Check.Mistake;
import dumbo.check.Check.States;
import dumbo.check.Check.Verdict;
import dumbo.engine.Answers;
import dumbo.engine.Frame;
import dumbo.engine.Grid;
import dumbo.engine.Outcome.Never;
import dumbo.engine.Outcome.Synchronized;
import dumbo.engine.Outcome.Undecided;
import dumbo.engine.Timeline;
import dumbo.engine.Watch;
import dumbo.request.Option;
import dumbo.request.Options;
import dumbo.request.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Checks one caller's claims against a solved grid. */
public final class Checker {
  private static final String ADVICE =
      " Print each state as rows of digits under a line such as 'After step 3:', and the answers as"
          + " 'Part 1: 1656' and 'Part 2: 195'.";

  private final Grid grid;
  private final Options options;
  private final Answers solved;
  private final Watch watch;
  private final Text output;

  /** Each part's answer, or where the search did not reach it, a number that nobody can claim. */
  private final long[] truth;

  private int turn;
  private boolean outOfTime;
  private String doubt = "";

  private Checker(Grid grid, Options options, Answers solved, Watch watch) {
    this.grid = grid;
    this.options = options;
    this.solved = solved;
    this.watch = step -> outOfTime |= watch.timeIsUp(step);
    Text given = options.output();
    output = given == null ? new Text("") : given;
    Long part1 = solved.part1();
    long part2 = solved.outcome() instanceof Never ? Option.NEVER : Long.MIN_VALUE;
    truth =
        new long[] {
          part1 == null ? Long.MIN_VALUE : part1,
          solved.outcome() instanceof Synchronized at ? at.step() : part2
        };
  }

  /** The verdict on the claims among {@code options}, as far as the watch's time allows. */
  public static Check check(Grid grid, Options options, Answers solved, Watch watch) {
    return new Checker(grid, options, solved, watch).check();
  }

  private Check check() {
    AnswerReader printed = new AnswerReader(grid, options.steps(), truth);
    Course course = trueCourse();
    Comparison states = compare(course, 0, printed::stateFollows, printed);
    // A grid that is turned over behaves alike. The turn that shows the most true states counts.
    for (int other = 1; other < StateReader.TURNS; other++) {
      Comparison turned =
          mayBeTurned(states, other) ? compare(course, other, () -> {}, line -> {}) : null;
      if (turned != null && isBetter(turned, states)) {
        states = turned;
        turn = other;
      }
    }
    if (turn != 0) {
      printed = new AnswerReader(grid, options.steps(), truth);
      compare(course, turn, printed::stateFollows, printed);
    }
    boolean unfinished = outOfTime;
    Answer part1 = judge(0, unfinished ? null : printed.answer(0));
    Answer part2 = judge(1, unfinished ? null : printed.answer(1));

    // With no true state at all, a right total says that the states were misread.
    if (states.suspect != null
        && states.trueStates == 0
        && part1 != null
        && part1.verdict() == Verdict.RIGHT) {
      states.verdict = Verdict.UNKNOWN;
    }

    List<Mistake> mistakes = List.of();
    if (!unfinished && grid.cells() <= Simulation.MOST_CELLS) {
      Diagnosis diagnosis = new Diagnosis(grid, options.steps(), part1, part2, states, watch);
      mistakes = diagnosis.mistakes(course, other -> compare(other, turn, () -> {}, line -> {}));
    }
    States shown = describe(states, course, unfinished);
    if (unfinished) {
      doubt = "Time ran out before all of the output was checked. Print fewer states.";
    } else if (part1 == null && part2 == null && doubt.isEmpty() && !states.leftInput) {
      String size = grid.rows() + " by " + grid.columns();
      boolean wrong = states.verdict == Verdict.WRONG;
      doubt = wrong ? "" : "Found no answer, and no later state of " + size + " cells." + ADVICE;
    }
    return new Check(part1, part2, shown, mistakes, doubt, outOfTime);
  }

  private Course trueCourse() {
    Timeline timeline = new Timeline(grid, watch);
    int reach =
        solved.outcome() instanceof Undecided search ? search.searched() : Integer.MAX_VALUE;
    return new Course(
        grid.cells(),
        step -> {
          Frame frame = step > Math.max(reach, Simulation.MOST_STEPS) ? null : timeline.at(step);
          return frame == null ? Course.NONE : frame.grid().energies();
        });
  }

  private boolean mayBeTurned(Comparison best, int other) {
    boolean oblong = grid.rows() != grid.columns() && other % 2 == 1;
    return best.verdict != Verdict.RIGHT || (best.compared == 0 && oblong);
  }

  private static boolean isBetter(Comparison turned, Comparison best) {
    boolean right = turned.verdict == Verdict.RIGHT && turned.trueStates > 0;
    int further = turned.suspect == null ? -1 : turned.beforeSuspect - best.beforeSuspect;
    return right || further > 0 || (further == 0 && turned.verdict.compareTo(best.verdict) > 0);
  }

  private Comparison compare(Course course, int turn, Runnable atState, Consumer<String> texts) {
    int synchronizes = solved.outcome() instanceof Synchronized at ? at.step() : -1;
    Comparison comparison = new Comparison(course, grid.columns(), options.steps(), synchronizes);
    try {
      new StateReader(grid, turn, comparison.andThen(state -> atState.run()), texts)
          .read(output, watch);
    } catch (IOException e) {
      throw new UncheckedIOException(e); // All is in memory.
    }
    comparison.end();
    return comparison;
  }

  private @Nullable Answer judge(int part, @Nullable Found printed) {
    Long given = options.claim(part == 0 ? Option.PART1 : Option.PART2);
    Found found = given != null ? new Found(given, true) : printed;
    if (found == null) {
      return null;
    }
    long value = found.value();
    if (value == truth[part]) {
      return new Answer(value, Verdict.RIGHT);
    }
    // A program may well print 0 or -1 for a step that it did not find.
    boolean gaveUp = given == null && truth[part] == Option.NEVER && value <= 0;
    boolean dashed = given == null && value == -truth[part];
    if (!found.sure() || gaveUp || dashed) {
      String number = value == Option.NEVER ? "never" : "" + value;
      doubt =
          "Cannot tell whether " + number + " is the answer to part " + (part + 1) + "." + ADVICE;
      return new Answer(value, Verdict.UNKNOWN);
    }
    boolean ruledOut =
        part == 1 && solved.outcome() instanceof Undecided search && value <= search.searched();
    return new Answer(
        value, truth[part] != Long.MIN_VALUE || ruledOut ? Verdict.WRONG : Verdict.UNKNOWN);
  }

  private @Nullable States describe(Comparison states, Course course, boolean unfinished) {
    State suspect = states.suspect;
    if (unfinished && states.verdict != Verdict.WRONG) {
      return states.compared == 0 ? null : new States(Verdict.UNKNOWN, states.compared, null);
    }
    if (suspect == null) {
      return states.compared == 0 ? null : new States(Verdict.RIGHT, states.compared, null);
    }
    if (states.verdict == Verdict.UNKNOWN) {
      String what =
          suspect.cells().length == 0
              ? " cannot be read as a state: rows are missing, or a number above 9 widens them."
              : " are no true state, but it is unclear which step they are meant for.";
      doubt = "The rows from line " + suspect.line() + what + ADVICE;
      return new States(Verdict.UNKNOWN, states.compared, null);
    }
    Grid expected = new Grid(grid.rows(), grid.columns(), course.at(states.suspectStep));
    Grid found = new Grid(grid.rows(), grid.columns(), suspect.cells());
    var difference = new Difference(states.suspectStep, suspect.line(), expected, found);
    return new States(Verdict.WRONG, states.compared, difference);
  }
}

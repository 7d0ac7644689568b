package dumbo.check.judge;

import dumbo.check.judge.Alignment.Departure;
import dumbo.check.judge.Alignment.PlacedState;
import dumbo.check.output.PrintedState;
import dumbo.check.output.PrintedState.Heading;
import dumbo.engine.grid.Watch;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Cuts the printed states into runs and gives each state its step: by its content first, and by its
 * heading second. A state that is not true is a <em>stray</em>. The strays between two true states
 * are either all pictures taken in mid-step, or the place where the run departs from the truth.
 */
public final class Aligner {
  /** A run that ends in this many copies of one state may have stopped stepping. */
  private static final int STUCK_COPIES = 5;

  /** It surely has if the copies stand under the headings of this many steps. */
  private static final int STUCK_HEADINGS = 3;

  /** A program may print this many other tables of the grid's size between two states. */
  private static final int MOST_TABLES = 2;

  /** After this many true states with nothing between them, no maps of flashes are expected. */
  private static final int STATES_WITHOUT_MAPS = 3;

  /** Looking into a departure reads far ahead, so an output full of doubts gets only this many. */
  private static final int MOST_DEPARTURES = 20;

  private static final int STATES_PER_LOOK_AT_CLOCK = 256;

  /** Stands for the step after the last state of the output. */
  private static final int NO_STEP = -1;

  private final Truth truth;
  private final MidStepPictures pictures;
  private final List<PrintedState> states;
  private final boolean part2IsRight;
  private final SortedSet<Integer> allSteps = new TreeSet<>();
  private TrueRun run = new TrueRun();
  private @Nullable Departure departure;
  private SortedSet<Integer> stepsBeforeDeparture = allSteps;
  private int departures;
  private int pictureCount;
  private boolean printsPictures;
  private boolean printsTables;
  private boolean endsInPictures;

  private Aligner(Truth truth, List<PrintedState> states, boolean part2IsRight) {
    this.truth = truth;
    this.states = states;
    this.part2IsRight = part2IsRight;
    pictures = new MidStepPictures(truth);
  }

  /**
   * Aligns the states, until time is up.
   *
   * @param swapped whether they were read with rows and columns swapped
   * @param part2IsRight whether the program gave part 2, which vouches for a synchronized state
   */
  public static Alignment align(
      Truth truth, List<PrintedState> states, boolean swapped, boolean part2IsRight, Watch watch) {
    List<PrintedState> upright = Orientation.turnBack(states, swapped, truth);
    return new Aligner(truth, upright, part2IsRight).align(watch);
  }

  private Alignment align(Watch watch) {
    int firstStray = 0;
    for (int i = 0; i < states.size() && !isWrong(); i++) {
      if (i % STATES_PER_LOOK_AT_CLOCK == 0 && watch.timeIsUp(0)) {
        break;
      }
      int step = trueStep(states.get(i));
      if (step >= 0) {
        settle(firstStray, i, step);
        if (step < run.step()) {
          startOver(states.get(i));
        }
        run.add(states.get(i), step, lastHeading(states.subList(firstStray, i + 1)));
        allSteps.add(step);
        firstStray = i + 1;
      }
    }
    if (!isWrong()) {
      settle(firstStray, states.size(), NO_STEP);
      checkNotStuck();
    }
    return new Alignment(
        countReadable(states) - pictureCount,
        stepsBeforeDeparture,
        run.step(),
        departure,
        endsInPictures,
        run.contradictsHeading());
  }

  /** Begins a new run. If the headings count on, the program may have lost its grid instead. */
  private void startOver(PrintedState first) {
    if (run.stepUnder(first.heading()) > run.step()) {
      PlacedState placed = new PlacedState(first, run.step() + 1, false);
      depart(new Departure(List.of(placed), first, false, true));
    }
    run = new TrueRun();
  }

  private boolean isWrong() {
    return departure != null && departure.certain();
  }

  /** The step after which this is the true state, or -1. */
  private int trueStep(PrintedState state) {
    int named = state.number();
    int counted = run.stepUnder(state.heading());
    for (int step : new int[] {counted, run.nextStep(), Math.max(run.step(), 0), named}) {
      if (truth.shows(step, state)) {
        return step;
      }
    }
    if (state.isUniform()) {
      return stepOfUniform(state, counted);
    }
    // On a large grid, a state is found only by its heading, which may count from 0.
    return truth.shows(named + 1, state) ? named + 1 : truth.find(state);
  }

  /**
   * Every program that synchronizes reaches the states whose cells are all equal, so a jump to one
   * proves nothing. It must keep the run's stride, or come with the right part 2.
   *
   * @param counted the step that its heading stands for, or -1
   */
  private int stepOfUniform(PrintedState state, int counted) {
    int strided = run.step() + run.stride();
    if (counted < 0 && truth.shows(strided, state)) {
      return strided;
    }
    int step = part2IsRight ? truth.find(state) : -1;
    boolean fitsHeading = counted < 0 || Math.abs(counted - step) <= 1;
    return fitsHeading ? step : -1;
  }

  /**
   * Decides what the strays from index {@code from} up to {@code to} are.
   *
   * @param next the step of the true state after them, or {@link #NO_STEP}
   */
  private void settle(int from, int to, int next) {
    List<PrintedState> strays = states.subList(from, to);
    // The output may begin in the middle of a state, as when it was cut by the command tail.
    boolean isCutBeginning = to == 1 && next != NO_STEP && !states.get(0).isReadable();
    if (strays.isEmpty() || isCutBeginning) {
      return;
    }
    if (next != NO_STEP && standInStepsPlace(strays, states.get(to), next)) {
      departAt(from, strays.size(), false);
    } else if (!takeAsPictures(strays, next)) {
      departAt(from, strays.size(), next == run.nextStep());
    }
  }

  /**
   * Whether the strays have a step's heading of their own, and the true state after them comes a
   * step late. A program that loses a step's work prints so, and its stray is no picture.
   */
  private boolean standInStepsPlace(List<PrintedState> strays, PrintedState after, int next) {
    PrintedState last = strays.get(strays.size() - 1);
    int countedAfter = run.stepUnder(after.heading());
    boolean beginNewStep = run.stepUnder(strays.get(0).heading()) > run.step();
    boolean nextComesLate = countedAfter > next && countedAfter > run.stepUnder(last.heading());
    return beginNewStep && nextComesLate && !last.hasNumberAbove9();
  }

  /** Counts the strays as pictures taken in mid-step if that is what they are, and tells so. */
  private boolean takeAsPictures(List<PrintedState> strays, int next) {
    List<Integer> steps = pictures.stepsOf(strays, run.step(), next);
    if (steps.isEmpty()) {
      return false;
    }
    PrintedState last = strays.get(strays.size() - 1);
    int step = steps.get(steps.size() - 1);
    // The true state of the same step follows. A map may also come last before a new run.
    boolean isConfirmed = next == step || (next != NO_STEP && next < step && last.mayBeFlashMap());
    // It shows at a glance that its step is not over, as by a number above 9.
    boolean isUnfinished = pictures.isUnfinished(step, last) && !last.isUniform();
    // A state that lost a flash fits one step, but the states after it do not fit theirs.
    boolean spanSeveralSteps = steps.get(0) != step;
    if (!isConfirmed && !isUnfinished && !spanSeveralSteps && !printsPictures) {
      return false;
    }
    // A program that prints pictures beside its states may well stop after one of them.
    boolean isVouchedFor = isConfirmed || next > step || (printsPictures && isUnfinished);
    endsInPictures |= !isVouchedFor;
    printsPictures |= isConfirmed;
    pictureCount += countReadable(strays);
    return true;
  }

  /**
   * Takes the strays that begin at an index for false states.
   *
   * @param isBetweenSteps whether no step is missing around them, so that a few of them may be some
   *     other table that the program prints
   */
  private void departAt(int from, int strays, boolean isBetweenSteps) {
    boolean isAnotherTable = printsTables && strays <= MOST_TABLES;
    if (isAnotherTable || departures == MOST_DEPARTURES) {
      return; // The verdict is in doubt already.
    }
    departures++;
    boolean mayPrintMaps = printsPictures || run.steps().size() < STATES_WITHOUT_MAPS;
    Departure found =
        new WrongRun(truth, run, mayPrintMaps).from(states.subList(from, states.size()));
    if (isBetweenSteps && Math.min(strays, found.states().size()) <= MOST_TABLES) {
      printsTables = true;
      depart(found.inDoubt());
    } else {
      depart(found);
    }
  }

  /** Keeps the first departure. One that is certain may replace one in doubt. */
  private void depart(Departure found) {
    if (departure != null) {
      // After several states in doubt, a later wrong state would probably not be the first.
      boolean mayBeFirst = printsTables || departure.states().size() < 2;
      if (!found.certain() || !mayBeFirst) {
        return;
      }
    }
    departure = found;
    stepsBeforeDeparture = beginsNewRun(found) ? new TreeSet<>() : new TreeSet<>(run.steps());
  }

  /** If a false state begins a new run, the true states before it belong to another. */
  private boolean beginsNewRun(Departure found) {
    if (found.states().isEmpty()) {
      return false;
    }
    PlacedState first = found.states().get(0);
    return first.step() <= run.step() && !first.keepsNumbersAbove9();
  }

  /** A program that never keeps its new grid prints one true state again and again. */
  private void checkNotStuck() {
    List<PrintedState> copies = run.copies();
    List<Heading> headings =
        copies.stream().map(PrintedState::heading).filter(Objects::nonNull).distinct().toList();
    boolean countsOn =
        headings.size() >= STUCK_HEADINGS && headings.stream().allMatch(Heading::namesStep);
    if ((countsOn || copies.size() >= STUCK_COPIES) && !copies.get(0).isUniform()) {
      List<PlacedState> stuck = new ArrayList<>();
      for (int i = 1; i < copies.size(); i++) {
        stuck.add(new PlacedState(copies.get(i), run.step() + i, false));
      }
      depart(new Departure(stuck, copies.get(1), countsOn, true));
    }
  }

  private static int countReadable(List<PrintedState> states) {
    return (int) states.stream().filter(PrintedState::isReadable).count();
  }

  private static @Nullable Heading lastHeading(List<PrintedState> group) {
    Heading last = null;
    for (PrintedState state : group) {
      if (state.heading() != null) {
        last = state.heading();
      }
    }
    return last;
  }
}

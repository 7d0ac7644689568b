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
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Cuts the printed states into runs and gives each state its step: by its content first, and by its
 * heading second. A state that is not true is a <em>stray</em>. The strays between two true states
 * are either all pictures taken in mid-step, or the place where the run departs from the truth.
 */
public final class Aligner {
  /** A run that ends in this many copies of one state has stopped stepping. */
  private static final int STUCK_COPIES = 5;

  /** A program may print this many other tables of the grid's size between two states. */
  private static final int MOST_TABLES = 2;

  /** Looking into a departure reads far ahead, so an output full of doubts gets only this many. */
  private static final int MOST_DEPARTURES = 20;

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
  private boolean unconfirmed;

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

  /** Leaves out the runs on the puzzle's example, right or not, if this grid is another. */
  public static List<PrintedState> withoutExample(Truth truth, List<PrintedState> states) {
    boolean sameSize = truth.grid().rows() == 10 && truth.grid().columns() == 10;
    if (!sameSize || truth.grid().equals(Example.GRID) || states.isEmpty()) {
      return states;
    }
    Truth example = new Truth(Example.solve());
    List<PrintedState> own = new ArrayList<>();
    boolean inExample = false;
    for (PrintedState state : states) {
      if (!state.isUniform()) {
        boolean beginsOwnRun = truth.resembles(0, state) || truth.resembles(1, state);
        boolean isOwn = inExample && (beginsOwnRun || truth.find(state) >= 0);
        // A state near synchronization may come from any grid, so a run begins with an earlier one.
        int step = inExample ? 0 : example.find(state);
        inExample = !isOwn && step >= 0 && step <= example.steps();
      }
      if (!inExample) {
        own.add(state);
      }
    }
    return own;
  }

  private Alignment align(Watch watch) {
    int firstStray = 0;
    int lastStep = -1;
    for (int i = 0; i < states.size() && !isWrong() && (i % 256 > 0 || !watch.timeIsUp(0)); i++) {
      int step = trueStep(states.get(i));
      if (step >= 0) {
        settle(firstStray, i, step);
        if (step < run.step()) {
          startOver(states.get(i));
        }
        run.add(states.get(i), step, lastHeading(states.subList(firstStray, i + 1)));
        allSteps.add(step);
        lastStep = step;
        firstStray = i + 1;
      }
    }
    if (!isWrong()) {
      settle(firstStray, states.size(), -1);
      checkNotStuck();
      unconfirmed |= run.contradictsHeading() && !run.copies.get(0).isUniform();
    }
    int readable = (int) states.stream().filter(PrintedState::isReadable).count();
    return new Alignment(
        readable - pictureCount, stepsBeforeDeparture, lastStep, departure, unconfirmed);
  }

  /** Begins a new run. If the headings count on, the program may have lost its grid instead. */
  private void startOver(PrintedState first) {
    if (run.stepUnder(first.heading()) > run.step()) {
      depart(new Departure(List.of(new PlacedState(first, run.step() + 1, false)), first, false));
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
    int last = run.step();
    for (int step : new int[] {counted, last + 1, last < 0 ? 1 : last, named}) {
      if (truth.shows(step, state)) {
        return step;
      }
    }
    if (!state.isUniform()) {
      return named >= 0 && truth.shows(named + 1, state) ? named + 1 : truth.find(state);
    }
    // Every program that synchronizes reaches these states, so a jump to one proves nothing.
    if (counted < 0 && run.stride > 1 && truth.shows(last + run.stride, state)) {
      return last + run.stride;
    }
    int step = part2IsRight ? truth.find(state) : -1;
    return counted < 0 || Math.abs(counted - step) <= 1 ? step : -1;
  }

  /** Decides what the strays from {@code from} up to {@code to} are, given the step after them. */
  private void settle(int from, int to, int next) {
    List<PrintedState> strays = states.subList(from, to);
    // The output may begin in the middle of a state, as when it was cut by the command tail.
    if (strays.isEmpty() || (to == 1 && next >= 0 && !strays.get(0).isReadable())) {
      return;
    }
    PrintedState last = strays.get(strays.size() - 1);
    // A stray with a heading of its own stands in a step's place, whatever follows it.
    boolean hasOwnPlace =
        next >= 0
            && run.stepUnder(strays.get(0).heading()) > run.step()
            && run.stepUnder(states.get(to).heading())
                > Math.max(next, run.stepUnder(last.heading()))
            && !last.hasNumberAbove9();
    List<Integer> steps = hasOwnPlace ? List.of() : pictures.stepsOf(strays, run.step(), next);
    if (!steps.isEmpty()) {
      int step = steps.get(steps.size() - 1);
      boolean confirmed = step == next || (next >= 0 && last.mayBeFlashMap() && next <= step);
      boolean unfinished = pictures.isUnfinished(step, last) && !last.isUniform();
      // One finished-looking picture with no true state of its step is a state that lost a flash.
      if (confirmed || unfinished || printsPictures || !Objects.equals(steps.get(0), step)) {
        unconfirmed |= next < step && !confirmed && !(printsPictures && unfinished);
        printsPictures |= confirmed;
        pictureCount += (int) strays.stream().filter(PrintedState::isReadable).count();
        return;
      }
    }
    // Between one step and the next, a few strays may be some other table that the program prints.
    boolean enclosed = next == Math.max(run.step(), 0) + 1 && !hasOwnPlace;
    if ((printsTables && strays.size() <= MOST_TABLES) || ++departures > MOST_DEPARTURES) {
      return; // The verdict is in doubt already.
    }
    WrongRun wrong = new WrongRun(truth, run, printsPictures || run.steps.size() < 3);
    Departure found = wrong.from(states.subList(from, states.size()));
    boolean mayBeTable = enclosed && Math.min(strays.size(), found.states().size()) <= MOST_TABLES;
    printsTables |= mayBeTable;
    depart(new Departure(found.states(), found.first(), found.certain() && !mayBeTable));
  }

  private void depart(Departure found) {
    // After several states in doubt, a later wrong state would probably not be the first.
    if (departure == null || (found.certain() && (printsTables || departure.states().size() < 2))) {
      departure = found;
      // If the false state begins a new run, the true states before it belong to another.
      boolean startsOver =
          !found.states().isEmpty()
              && found.states().get(0).step() <= run.step()
              && !found.states().get(0).keepsNumbersAbove9();
      stepsBeforeDeparture = startsOver ? new TreeSet<>() : new TreeSet<>(run.steps);
    }
  }

  /** A program that never keeps its new grid prints one true state again and again. */
  private void checkNotStuck() {
    List<PrintedState> copies = run.copies;
    List<Heading> headings =
        copies.stream().map(PrintedState::heading).filter(Objects::nonNull).distinct().toList();
    boolean countsOn = headings.size() >= 3 && headings.stream().allMatch(Heading::namesStep);
    if ((countsOn || copies.size() >= STUCK_COPIES) && !copies.get(0).isUniform()) {
      List<PlacedState> stuck =
          IntStream.range(1, copies.size())
              .mapToObj(i -> new PlacedState(copies.get(i), run.step() + i, false))
              .toList();
      depart(new Departure(stuck, copies.get(1), countsOn));
    }
  }

  private static @Nullable Heading lastHeading(List<PrintedState> group) {
    Stream<Heading> headings = group.stream().map(PrintedState::heading).filter(Objects::nonNull);
    return headings.reduce((earlier, later) -> later).orElse(null);
  }
}

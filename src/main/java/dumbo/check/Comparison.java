package dumbo.check;

import dumbo.check.Check.Verdict;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Follows printed states along a course. A state is true if the course has it at any step. Any
 * other is a <em>stray</em>, and is judged by what comes next:
 *
 * <ul>
 *   <li>a picture taken in mid-step, if the very next step follows it;
 *   <li>else wrong, if it stands in a step's place or closely resembles one;
 *   <li>else in doubt, since it may have been misread.
 * </ul>
 */
final class Comparison implements Consumer<State> {
  private final Course course;
  private final int columns;
  private final int[] landmarks;

  // The last true state: its step, how far that is from the one before, and its heading.
  private int step = -1;
  private int stride;
  private int heading = State.NO_HEADING;
  private boolean headingsCount;

  // The strays since then, and the one that is likeliest to be meant as a step's state.
  private int strays;
  private int readStrays;
  private @Nullable State stray;
  private int mostPictures;
  private char mark = Cells.NO_MARK;

  Verdict verdict = Verdict.RIGHT;
  int compared;
  int trueStates;
  boolean leftInput;

  /** The stray that decided the verdict, and the step that it was meant for. */
  @Nullable State suspect;

  int suspectStep;
  int beforeSuspect;
  boolean pinned;

  /** Besides those near a heading, a state is looked for at the steps in {@code landmarks}. */
  Comparison(Course course, int columns, int... landmarks) {
    this.columns = columns;
    this.course = course;
    this.landmarks = landmarks;
  }

  @Override
  public void accept(State state) {
    compared += state.cells().length > 0 ? 1 : 0;
    if (verdict == Verdict.WRONG) {
      return;
    }
    int found = state.cells().length == 0 ? -1 : stepOf(state);
    if (found >= 0) {
      takeTrue(state, found);
    } else if (isCharged(state, Math.max(step, 0))) {
      compared--;
    } else if (isCharged(state, step + 1)) {
      compared--;
      step++;
    } else {
      readStrays += state.cells().length > 0 ? 1 : 0;
      boolean likelier = stray != null && isFinished(state) && !isFinished(stray);
      stray = strays++ == 0 || (likelier && strays <= mostPictures + 2) ? state : stray;
    }
  }

  /** Judges the strays at the end of the output. */
  void end() {
    // The output may stop in mid-step, or go on with the puzzle's example.
    if (stray != null && strays > mostPictures && !(leftInput && isExample(stray))) {
      judge(stray, false);
    }
  }

  private int stepOf(State state) {
    int named = state.heading();
    int[] near = {step + 1, step < 0 ? 1 : step, named, named < 0 ? -1 : named + 1};
    for (int candidate : near) {
      if (course.has(candidate, state.cells())) {
        return candidate;
      }
    }
    // Every run that synchronizes ends in states of one energy, so there the heading decides.
    if (headingsCount && named > heading && state.isUniform()) {
      int meant = step + named - heading;
      return course.has(meant, state.cells()) ? meant : -1;
    }
    for (int candidate : landmarks) {
      if (course.has(candidate, state.cells())) {
        return candidate;
      }
    }
    return course.find(state.cells());
  }

  /** Whether the state shows a step's first act alone, with a mark on each cell that passed 9. */
  private boolean isCharged(State state, int after) {
    byte[] before = state.mark() == Cells.NO_MARK ? Course.NONE : course.at(after);
    for (int i = 0; i < before.length; i++) {
      if (before.length != state.cells().length || state.cells()[i] != (before[i] + 1) % 10) {
        return false;
      }
    }
    return before[0] >= 0;
  }

  /** Whether it shows flashes as the true states did. */
  private boolean isFinished(State state) {
    return state.cells().length > 0 && (state.mark() == mark || state.mark() == Cells.NO_MARK);
  }

  private static boolean isExample(State state) {
    Simulation example = new Simulation(Simulation.EXAMPLE, Rule.RIGHT);
    return Arrays.equals(example.at(0), state.cells())
        || Arrays.equals(example.at(1), state.cells());
  }

  private void takeTrue(State state, int found) {
    if (stray != null) {
      boolean next = found == step || found == step + 1 || (step < 0 && found == 1);
      boolean ownHeading =
          headingsCount && heading < stray.heading() && stray.heading() < state.heading();
      if ((next && !ownHeading)
          || isCharged(stray, found - 1)
          || (isExample(stray) && (found <= 1 || leftInput))) {
        mostPictures = isExample(stray) ? mostPictures : Math.max(mostPictures, strays);
        compared -= readStrays;
      } else {
        judge(stray, !state.mayBeMap());
      }
    }
    stray = null;
    strays = readStrays = 0;
    if (found != step) {
      headingsCount =
          heading >= 0 && state.hasHeading() && state.heading() - heading == found - step;
      stride = step < 0 ? 0 : found - step;
      heading = state.heading();
      step = found;
    }
    trueStates++;
    leftInput |= found > 0;
    mark = state.mark() == Cells.NO_MARK ? mark : state.mark();
  }

  private void judge(State state, boolean trueStateFollows) {
    boolean named = headingsCount && state.hasHeading() && mostPictures == 0;
    boolean inPlace = named || (stride == 1 && (!headingsCount || mostPictures > 0));
    int meant =
        named ? step + state.heading() - heading : inPlace ? step + 1 : likeliestStep(state);
    boolean resembles = resembles(meant, state);
    boolean sure =
        (inPlace && state.framed() && !state.mayBeMap())
            || (named && state.framed())
            || ((state.framed() || trueStates > 0) && resembles);
    boolean readable = state.cells().length > 0 && course.at(meant)[0] >= 0;
    boolean mayBePicture = trueStateFollows && !isFinished(state);
    Verdict judged = sure && readable && !mayBePicture ? Verdict.WRONG : Verdict.UNKNOWN;
    // What follows a state in doubt may be misread as well.
    if (suspect == null || (suspect.cells().length == 0 && judged == Verdict.WRONG)) {
      verdict = judged;
      suspect = state;
      suspectStep = meant;
      beforeSuspect = trueStates;
      pinned = named || (inPlace && judged == Verdict.WRONG && resembles);
    }
  }

  private int likeliestStep(State state) {
    int best = step + 1;
    int named = state.heading();
    for (int other : new int[] {step + stride, 1, named, named + 1, landmarks[0]}) {
      best = other > step && alike(other, state, 0) > alike(best, state, 0) ? other : best;
    }
    return best;
  }

  /** How many cells agree with those after a step, {@code shift} places further on. */
  private int alike(int after, State state, int shift) {
    byte[] expected = course.at(after);
    int count = 0;
    for (int i = 0; i < expected.length && expected.length == state.cells().length; i++) {
      count += expected[Math.floorMod(i + shift, expected.length)] == state.cells()[i] ? 1 : 0;
    }
    return count;
  }

  /** Whether clearly more cells agree than do by chance, or when read a row or a column off. */
  private boolean resembles(int after, State state) {
    int offset = 0;
    for (int shift : new int[] {-columns, -1, 1, columns}) {
      offset = Math.max(offset, alike(after, state, shift));
    }
    return alike(after, state, 0) > offset + Math.sqrt(state.cells().length) && !state.mayBeMap();
  }
}

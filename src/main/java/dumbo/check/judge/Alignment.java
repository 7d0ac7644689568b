package dumbo.check.judge;

import dumbo.check.output.PrintedState;
import java.util.Collections;
import java.util.List;
import java.util.SortedSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The printed states, matched with the steps that they stand for.
 *
 * @param compared how many states were compared. Pictures taken in mid-step are not counted.
 * @param trueSteps the steps whose true state was printed: in the run that departs from the truth,
 *     or in any run if none does
 * @param lastStep the step of the last true state, or -1
 * @param departure the first place where a run is wrong, or else the first where it may be
 * @param endsInPictures whether a run ends in pictures that no true state confirms
 * @param contradictsHeading whether the last state is true, but its heading names quite another
 *     step
 */
public record Alignment(
    int compared,
    SortedSet<Integer> trueSteps,
    int lastStep,
    @Nullable Departure departure,
    boolean endsInPictures,
    boolean contradictsHeading) {

  /** The alignment of an output that has no states. */
  public static final Alignment NONE =
      new Alignment(0, Collections.emptySortedSet(), -1, null, false, false);

  /** Whether anything was printed that stands for a step, and not only the input. */
  public boolean showsAStep() {
    return departure != null || lastStep > 0 || trueSteps.size() > 1 || endsInPictures;
  }

  /**
   * A run from its first false state on.
   *
   * @param states that state and the later ones, one for each printed step; empty if unreadable
   * @param first the first of them as it was printed, readable or not
   * @param certain false if the first state may be something else, or may be for another step
   * @param stepIsKnown false if the first state's step is only a guess from its likeness
   */
  public record Departure(
      List<PlacedState> states, PrintedState first, boolean certain, boolean stepIsKnown) {
    Departure inDoubt() {
      return new Departure(states, first, false, stepIsKnown);
    }

    /** How many of the states have cells that differ, and so can tell one bug from another. */
    public long distinctiveStates() {
      return states.stream().filter(state -> !state.isUniform()).count();
    }
  }

  /** A printed state, and the step that it is meant for. */
  public record PlacedState(PrintedState printed, int step, boolean keepsNumbersAbove9) {
    /** A cell, with 0 for a flash. A number above 9 is a flash unless it stays in the grid. */
    public int energy(int cell) {
      return printed.energy(cell, keepsNumbersAbove9);
    }

    /** Whether all cells have the same {@link #energy}. */
    public boolean isUniform() {
      return IntStream.range(0, printed.cells().length).allMatch(cell -> energy(cell) == energy(0));
    }

    /** The {@link #energy} of every cell. */
    public byte[] energies() {
      return printed.energies(keepsNumbersAbove9);
    }
  }
}

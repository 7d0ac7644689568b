package dumbo.check.judge;

import dumbo.check.output.PrintedState;
import dumbo.engine.grid.Grid;
import java.util.ArrayList;
import java.util.List;

/** Tells the states of a run on the puzzle's example from those of a run on the grid. */
public final class ExampleStates {
  private ExampleStates() {}

  /** Leaves out the runs on the example, right or not, if this grid is another. */
  public static List<PrintedState> without(Truth truth, List<PrintedState> states) {
    Grid grid = truth.grid();
    boolean sameSize =
        grid.rows() == Example.GRID.rows() && grid.columns() == Example.GRID.columns();
    if (!sameSize || truth.isExample()) {
      return states;
    }
    Truth example = new Truth(Example.solve());
    List<PrintedState> own = new ArrayList<>();
    boolean inExample = false;
    for (PrintedState state : states) {
      // A state whose cells are all equal may come from any grid, so it goes with those before it.
      if (!state.isUniform()) {
        inExample = inExample ? !beginsOwnRun(truth, state) : beginsRunOf(example, state);
      }
      if (!inExample) {
        own.add(state);
      }
    }
    return own;
  }

  private static boolean beginsOwnRun(Truth truth, PrintedState state) {
    return truth.resembles(0, state) || truth.resembles(1, state) || truth.find(state) >= 0;
  }

  /** A state near synchronization may come from any grid, so a run begins with an earlier one. */
  private static boolean beginsRunOf(Truth example, PrintedState state) {
    int step = example.find(state);
    return step >= 0 && step <= example.steps();
  }
}

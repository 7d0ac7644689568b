package dumbo.check;

import dumbo.check.Check.Answer;
import dumbo.check.Check.Mistake;
import dumbo.check.Check.Verdict;
import dumbo.engine.Grid;
import dumbo.engine.Watch;
import dumbo.request.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Tries each known mistake, and names those that give what the program gave. */
final class Diagnosis {
  /** Which of the claimed answers a mistake gives. */
  private record Gives(boolean part1, boolean part2) {
    static final Gives PART1 = new Gives(true, false);
    static final Gives PART2 = new Gives(false, true);
  }

  private final Grid grid;
  private final int steps;
  private final @Nullable Answer part1;
  private final @Nullable Answer part2;
  private final Comparison states;
  private final Watch watch;
  private final List<Mistake> mistakes = new ArrayList<>();

  /** Once a mistake gives all that is wrong, one that gives only a part of it is chance. */
  private boolean explained;

  Diagnosis(
      Grid grid,
      int steps,
      @Nullable Answer part1,
      @Nullable Answer part2,
      Comparison states,
      Watch watch) {
    this.grid = grid;
    this.steps = steps;
    this.part1 = part1;
    this.part2 = part2;
    this.states = states;
    this.watch = watch;
  }

  /**
   * The mistakes that fit. One that explains a state in doubt makes that state wrong.
   *
   * @param compare follows the output along another course
   */
  List<Mistake> mistakes(Course right, Function<Course, Comparison> compare) {
    if (!isWrong(part1) && !isWrong(part2) && states.suspect == null) {
      return mistakes;
    }
    for (Rule rule : Rule.values()) {
      boolean named = mistakes.stream().anyMatch(mistake -> mistake.code().equals(rule.code));
      if (rule != Rule.RIGHT && !named && !watch.timeIsUp(0)) {
        Gives gives = fit(grid, rule, compare);
        if (gives != null) {
          name(rule.code, gives, rule.habit);
        }
      }
    }
    Gives ofExample =
        grid.equals(Simulation.EXAMPLE) ? null : fit(Simulation.EXAMPLE, Rule.RIGHT, compare);
    if (ofExample != null) {
      name("example-grid", ofExample, "runs on the puzzle's example. Check which file it reads");
    }
    State suspect = states.suspect;
    if (states.verdict != Verdict.WRONG) {
      tryMiscounts(new Simulation(grid, Rule.RIGHT));
    } else if (mistakes.isEmpty() && suspect != null && !watch.timeIsUp(0)) {
      tryRecharged(right.at(states.suspectStep), suspect.cells());
    }
    return mistakes;
  }

  /** What a run by this rule gives, or null if it does not fit the program's. */
  private @Nullable Gives fit(Grid start, Rule rule, Function<Course, Comparison> compare) {
    Simulation run = new Simulation(start, rule);
    State suspect = states.suspect;
    boolean strayed = suspect != null && suspect.cells().length > 0;
    boolean gives1 = part1 != null && part1.claimed() == run.total(steps);
    if (part1 != null && !gives1 && !(strayed && isWrong(part1))) {
      return null;
    }
    Course course = new Course(start.cells(), run::at);
    int step = states.suspectStep;
    if (suspect != null && strayed && !course.has(step, suspect.cells())) {
      // Only a heading or a state just before pins the step down.
      step = states.pinned || suspect.mayBeMap() ? -1 : course.find(suspect.cells());
      if (step < 0) {
        return null;
      }
    }
    boolean gives2 = false;
    if (part2 != null && part2.claimed() != Option.NEVER) {
      gives2 = part2.claimed() == run.allFlash(1, part2.claimed());
      if (!gives2 && part2.verdict() == Verdict.RIGHT) {
        return null;
      }
    }
    if (!strayed && !(gives1 && isWrong(part1)) && !(gives2 && isWrong(part2))) {
      return null;
    }
    if (states.compared > 0 && compare.apply(course).verdict != Verdict.RIGHT) {
      return null;
    }
    if (strayed && mistakes.isEmpty()) {
      states.verdict = Verdict.WRONG;
      states.suspectStep = step;
    }
    return new Gives(gives1, gives2);
  }

  /** The steps are right, but something else was counted. */
  private void tryMiscounts(Simulation run) {
    if (part1 != null && isWrong(part1)) {
      long claimed = part1.claimed();
      if (claimed == run.total(steps - 1L) || claimed == run.total(steps + 1L)) {
        int counted = claimed == run.total(steps - 1L) ? steps - 1 : steps + 1;
        name(
            "steps-off-by-one",
            Gives.PART1,
            "counts " + counted + " steps. Check the bounds of your loop");
      }
      if (steps == 100 && claimed == run.total(10)) {
        name(
            "ten-steps",
            Gives.PART1,
            "stops after 10 steps, as the puzzle's first total does. Run 100, or check with steps set to 10");
      }
      if (claimed == run.total(run.allFlash(1, Simulation.MOST_STEPS))) {
        name(
            "total-at-sync",
            Gives.PART1,
            "counts flashes until all flash together. Take part 1's total at step " + steps);
      }
      if (steps > 1
          && run.total(steps) >= 0
          && claimed == run.total(steps) - run.total(steps - 1L)) {
        name(
            "last-step-only",
            Gives.PART1,
            "counts only the last step's flashes. Look for = that should be +=");
      }
    }
    long first = part2 != null && isWrong(part2) ? run.allFlash(1, Simulation.MOST_STEPS) : -1;
    if (part2 != null && first > 0) {
      long claimed = part2.claimed();
      if (claimed == first - 1 || claimed == first + 1) {
        name(
            "part2-off-by-one",
            Gives.PART2,
            (claimed < first ? "counts steps from 0" : "counts one step too many")
                + ". The first step is step 1");
      }
      long next = run.allFlash(steps + 1L, Simulation.MOST_STEPS);
      if (next > 0 && (claimed == next - steps || claimed == next)) {
        name(
            "reused-grid",
            Gives.PART2,
            "runs part 2 on the grid that part 1 left. Start from a deep copy of the input");
      }
    }
  }

  /** This mistake depends on the program's order of work, so it is told by its marks instead. */
  private void tryRecharged(byte[] expected, byte[] found) {
    for (int i = 0; i < found.length; i++) {
      if (found[i] != expected[i] && (expected[i] != 0 || found[i] == 9)) {
        return;
      }
    }
    if (states.suspectStep > 0) {
      String detail =
          "Only octopuses that should be 0 differ, as when one is reset and then fed by a later"
              + " flash. Leave those that have flashed alone until the step ends.";
      mistakes.add(new Mistake("recharged", detail));
    }
  }

  private static boolean isWrong(@Nullable Answer answer) {
    return answer != null && answer.verdict() == Verdict.WRONG;
  }

  private void name(String code, Gives gives, String habit) {
    boolean whole = (gives.part1 || !isWrong(part1)) && (gives.part2 || !isWrong(part2));
    if (explained && !whole) {
      return;
    }
    explained = whole;
    String what =
        whole ? "this" : gives.part1 ? "this part 1" : gives.part2 ? "this part 2" : "this state";
    mistakes.add(
        new Mistake(code, "Exactly " + what + " comes from a program that " + habit + "."));
  }
}

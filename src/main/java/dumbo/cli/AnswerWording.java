package dumbo.cli;

import dumbo.api.Solution;
import dumbo.engine.Outcome.Never;
import dumbo.engine.Outcome.Synchronized;
import dumbo.engine.Outcome.Undecided;
import dumbo.request.Option;

/** The two answers in words. */
final class AnswerWording {
  private AnswerWording() {}

  static String part1(Solution solution) {
    Long flashes = solution.answers().part1();
    return flashes == null
        ? "unknown, since the search stopped before step " + solution.steps()
        : part1(flashes, solution.steps());
  }

  static String part1(long flashes, int steps) {
    return flashes
        + (flashes == 1 ? " flash in " : " flashes in ")
        + steps
        + (steps == 1 ? " step" : " steps");
  }

  static String part2(Solution solution) {
    if (solution.answers().outcome() instanceof Synchronized at) {
      return at.step() + " is the first step in which all flash";
    }
    if (solution.answers().outcome() instanceof Never cycle) {
      return "never. " + never("" + cycle.start(), "" + cycle.length());
    }
    Undecided search = (Undecided) solution.answers().outcome();
    String part1 = solution.answers().part1() == null ? "" : " Part 1 is exact all the same.";
    long budget = Math.min(Math.max(10L * search.searched(), solution.steps()), Option.MOST_STEPS);
    String remedy = " Try --max-steps " + budget + ", though a large grid may stay undecided.";
    return "undecided. " + undecided("" + search.searched()) + part1 + remedy;
  }

  static String never(String start, String length) {
    return "From step " + start + " on, the grid repeats every " + length + " steps.";
  }

  static String undecided(String searched) {
    return "No step up to " + searched + " has all flash together.";
  }
}

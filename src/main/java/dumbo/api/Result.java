package dumbo.api;

import dumbo.engine.Watch;
import dumbo.input.Puzzle;
import dumbo.request.Options;
import dumbo.request.Problem;

/** What solving an input comes to: a solution or a refusal. */
public sealed interface Result extends Document permits Solution, Refusal {
  /** Reads and solves {@code input}. */
  static Result of(byte[] input, Options options, Watch watch) {
    try {
      return Solution.of(Puzzle.read(input, options), watch);
    } catch (Problem problem) {
      return new Refusal(problem);
    }
  }

  /** What the log may say of it. */
  Summary summary();
}

package dumbo.api;

import dumbo.check.Check;
import dumbo.check.Checker;
import dumbo.check.output.NumberReader;
import dumbo.engine.Answers;
import dumbo.engine.Search;
import dumbo.engine.SolvedGrid;
import dumbo.engine.grid.Grid;
import dumbo.engine.grid.Watch;
import dumbo.input.InputReader;
import dumbo.input.Puzzle;
import dumbo.request.Note;
import dumbo.request.Option;
import dumbo.request.Options;
import dumbo.request.Problem;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads a puzzle, solves it, and has any claims checked. Every way in comes through here. */
public final class Solver {
  /** Asks the checker about a line beside a grid. A lambda expression would slow the cold start. */
  private static final Predicate<String> IS_CLAIM =
      new Predicate<>() {
        @Override
        public boolean test(String line) {
          return NumberReader.claimsAnswer(line);
        }
      };

  private Solver() {}

  /** Reads a grid in any accepted form. The {@code given} options win over any in the input. */
  public static Puzzle read(byte[] input, Options given) throws Problem {
    return new InputReader(given, IS_CLAIM).read(input);
  }

  /** Reads and solves an input, or says why it is refused. */
  public static Result solve(byte[] input, Watch watch) {
    try {
      return solve(read(input, new Options()), watch);
    } catch (Problem problem) {
      return new Refusal(problem);
    }
  }

  /** Solves a puzzle within its step budget and the watch's time, and checks its claims. */
  public static Solution solve(Puzzle puzzle, Watch watch) {
    Options options = puzzle.options();
    if (options.hasClaims()) {
      return check(puzzle, search(puzzle, watch), watch);
    }
    Grid grid = puzzle.grid();
    Answers answers = Search.solve(grid, options.steps(), options.maxSteps(grid), watch);
    return solution(puzzle, answers, null);
  }

  /** Solves a grid so that claims can be checked, and leaves the check a quarter of the time. */
  public static SolvedGrid search(Puzzle puzzle, Watch watch) {
    Options options = puzzle.options();
    Watch forSearch = watch instanceof Deadline end ? end.leaving(Long.MAX_VALUE) : watch;
    Grid grid = puzzle.grid();
    return new SolvedGrid(grid, options.steps(), options.maxSteps(grid), forSearch, watch);
  }

  /** Checks a puzzle's claims against its grid, which is solved already. */
  public static Solution check(Puzzle puzzle, SolvedGrid solved, Watch watch) {
    return solution(puzzle, solved.answers(), Checker.check(solved, puzzle.options(), watch));
  }

  private static Solution solution(Puzzle puzzle, Answers answers, @Nullable Check check) {
    Grid grid = puzzle.grid();
    int steps = puzzle.options().steps();
    return new Solution(answers, grid.rows(), grid.columns(), steps, notesOn(puzzle), check);
  }

  /** The notes on a puzzle that its solution will have. */
  public static List<Note> notesOn(Puzzle puzzle) {
    return puzzle.notesIgnoring(Option.FROM, Option.TO);
  }
}

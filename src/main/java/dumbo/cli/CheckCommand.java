package dumbo.cli;

import dumbo.api.Refusal;
import dumbo.api.Solution;
import dumbo.api.Solver;
import dumbo.check.Check;
import dumbo.check.HiddenCheck;
import dumbo.check.judge.Verdict;
import dumbo.check.output.Part;
import dumbo.engine.SolvedGrid;
import dumbo.input.Puzzle;
import dumbo.request.Option;
import dumbo.request.Options;
import dumbo.request.Problem;
import dumbo.request.Text;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = "Check a program's answers and states; name its mistake.",
    footer = "  3   all was read, but some verdict is not right")
final class CheckCommand extends PerFileCommand {
  @Parameters(index = "0", paramLabel = "GRID", description = "The program's input.")
  String gridFile = "";

  @Parameters(
      index = "1..*",
      paramLabel = "OUTPUT",
      description = "What a program printed, or a folder of such files; - for standard input.")
  List<String> outputs = List.of();

  @CommandLine.Option(
      names = "--both",
      description = "Give status 3 unless both parts are claimed.")
  boolean both;

  @CommandLine.Option(
      names = "--hide-answers",
      description = "Say too low or too high, and nothing that gives an answer away.")
  boolean hideAnswers;

  @CommandLine.Option(names = "--part1", paramLabel = "N", description = "Your answer to part 1.")
  void part1(String value) {
    put(Option.PART1, value);
  }

  @CommandLine.Option(
      names = "--part2",
      paramLabel = "N",
      description = "Your answer to part 2, or never.")
  void part2(String value) {
    put(Option.PART2, value);
  }

  @Override
  void run() throws IOException {
    if (gridFile.equals(Console.STANDARD_INPUT) && outputs.contains(gridFile)) {
      throw wrongUsage("Standard input can hold the grid or an output, but not both.");
    }
    if (hideAnswers && json) {
      throw wrongUsage("--hide-answers cannot go with --json, which holds the answers.");
    }
    Puzzle puzzle;
    try {
      puzzle = Solver.read(console.read(gridFile), options);
    } catch (Problem problem) {
      show(gridFile, new Refusal(problem));
      return;
    }
    Options claims = puzzle.options();
    SolvedGrid solved = Solver.search(puzzle, progress);
    if (outputs.isEmpty() && !claims.hasClaims()) {
      progress.erase();
      console.tell("Nothing to check: give --part1, --part2, an output file, or - for a pipe.");
      claims = claims.withOutput(new Text(""));
    }
    if (outputs.isEmpty()) {
      show(gridFile, check(puzzle, claims, solved));
    }
    forEachFile(
        outputs,
        (file, output) -> {
          Puzzle.checkSize(output);
          return check(puzzle, puzzle.options().withOutput(new Text(output)), solved);
        });
  }

  private Solution check(Puzzle puzzle, Options claims, SolvedGrid solved) {
    Solution solution =
        Solver.check(new Puzzle(puzzle.grid(), claims, puzzle.notes()), solved, progress);
    Check check = Objects.requireNonNull(solution.check());
    boolean complete = !both || check.answers().size() == Part.values().length;
    boolean right = check.verdict() == Verdict.RIGHT && complete;
    if (!right && status == Main.ANSWERED) {
      status = Main.NOT_RIGHT;
    }
    return solution;
  }

  @Override
  List<String> words(String file, Solution solution) {
    console.tellNotes(file, solution.notes());
    Check whole = Objects.requireNonNull(solution.check());
    if (hideAnswers) {
      Check hidden = HiddenCheck.of(whole, solution.answers().outcome());
      console.tellNotes(file, hidden.notes());
      return CheckWording.lines(hidden, null);
    }
    console.tellNotes(file, whole.notes());
    return CheckWording.lines(whole, solution);
  }
}

package dumbo.cli;

import dumbo.api.Solution;
import dumbo.api.Solver;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "solve", description = "Print both answers for each file, and check its claims.")
final class SolveCommand extends PerFileCommand {
  @Parameters(
      paramLabel = "PATH",
      description = "A grid, or a folder of them; - or none for standard input.")
  List<String> paths = List.of();

  @Override
  void run() throws IOException {
    forEachFile(
        paths.isEmpty() ? List.of(Console.STANDARD_INPUT) : paths,
        (input, watch) -> Solver.solve(Solver.read(input, options), watch));
  }

  @Override
  List<String> words(String file, Solution solution) {
    List<String> lines = new ArrayList<>();
    lines.add("Part 1: " + AnswerWording.part1(solution));
    lines.add("Part 2: " + AnswerWording.part2(solution));
    if (solution.check() != null) {
      console.tellNotes(file, solution.check().notes());
      lines.addAll(CheckWording.lines(solution.check(), solution));
    }
    return lines;
  }
}

package dumbo.cli;

import dumbo.api.Solution;
import dumbo.api.Solver;
import dumbo.engine.grid.Watch;
import dumbo.input.Puzzle;
import dumbo.request.Problem;
import java.io.IOException;
import java.io.UncheckedIOException;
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

  /** Whether part 1 of the present file was printed before its search ended. */
  private boolean part1IsPrinted;

  @Override
  void run() throws IOException {
    try {
      forEachFile(paths.isEmpty() ? List.of(Console.STANDARD_INPUT) : paths, this::solve);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private Solution solve(String file, byte[] input) throws Problem {
    Puzzle puzzle = Solver.read(input, options);
    if (json) {
      return Solver.solve(puzzle, progress);
    }
    progress.erase();
    console.tellNotes(file, Solver.notesOn(puzzle));
    part1IsPrinted = false;
    return Solver.solve(
        puzzle,
        new Watch() {
          @Override
          public boolean timeIsUp(int step) {
            return progress.timeIsUp(step);
          }

          @Override
          public void part1IsKnown(long flashes) {
            printPart1(file, AnswerWording.part1(flashes, puzzle.options().steps()));
          }
        });
  }

  private void printPart1(String file, String words) {
    progress.erase();
    try {
      printLine(file, "Part 1: " + words);
    } catch (IOException e) {
      throw new UncheckedIOException(e); // This ends the search, whose result nobody would read.
    }
    part1IsPrinted = true;
  }

  @Override
  List<String> words(String file, Solution solution) {
    if (!part1IsPrinted) {
      printPart1(file, AnswerWording.part1(solution));
    }
    List<String> lines = new ArrayList<>();
    lines.add("Part 2: " + AnswerWording.part2(solution));
    if (solution.check() != null) {
      console.tellNotes(file, solution.check().notes());
      lines.addAll(CheckWording.lines(solution.check(), solution));
    }
    return lines;
  }
}

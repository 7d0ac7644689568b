package dumbo.cli;

import dumbo.api.Refusal;
import dumbo.api.Result;
import dumbo.api.Solution;
import dumbo.api.StoredResult;
import dumbo.engine.Outcome.Never;
import dumbo.engine.Outcome.Synchronized;
import dumbo.engine.Outcome.Undecided;
import dumbo.request.Option;
import dumbo.request.Problem;
import dumbo.request.Quote;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "solve", description = "Print both answers for each file.")
final class SolveCommand implements Callable<Integer> {
  private final Console console;

  @Mixin final Flags flags = new Flags();

  @Parameters(paramLabel = "FILE", description = "A grid; - or none for standard input.")
  List<String> files = List.of();

  SolveCommand(Console console) {
    this.console = console;
  }

  @CommandLine.Option(
      names = "--steps",
      paramLabel = "N",
      description = "How many steps part 1 counts (default: 100).")
  void steps(String value) {
    flags.put(Option.STEPS, value);
  }

  @CommandLine.Option(
      names = "--max-steps",
      paramLabel = "N",
      description = "How far to look for part 2 (default: 10000000, and less for a large grid).")
  void maxSteps(String value) {
    flags.put(Option.MAX_STEPS, value);
  }

  @Override
  public Integer call() throws IOException {
    int status = Main.ANSWERED;
    for (String file : files.isEmpty() ? List.of(Console.STANDARD_INPUT) : files) {
      Result result = solve(file);
      if (flags.json) {
        console.out().write(new StoredResult(result, null, file, null).toJson() + "\n");
      } else if (result instanceof Solution solution) {
        print(file, solution);
      } else if (result instanceof Refusal refusal) {
        console.tell(file + ": " + refusal.problem().detail());
      }
      console.out().flush();
      status = result instanceof Refusal ? Main.REFUSED : status;
    }
    return status;
  }

  private Result solve(String file) {
    try {
      byte[] input = console.read(file);
      try (Progress progress = new Progress(console, System::nanoTime)) {
        return Result.of(input, flags.options, progress);
      }
    } catch (Problem problem) {
      return new Refusal(problem);
    }
  }

  private void print(String file, Solution solution) throws IOException {
    console.tellNotes(file, solution.notes());
    Long flashes = solution.answers().part1();
    String part1 =
        flashes == null
            ? "unknown, since the search stopped before step " + solution.steps()
            : flashes + " flashes in " + solution.steps() + " steps";
    String prefix = files.size() > 1 ? Quote.printable(file) + ": " : "";
    console.out().write(prefix + "Part 1: " + part1 + "\n");
    console.out().write(prefix + "Part 2: " + part2(solution) + "\n");
  }

  private static String part2(Solution solution) {
    if (solution.answers().outcome() instanceof Synchronized at) {
      return at.step() + " is the first step in which all flash";
    }
    if (solution.answers().outcome() instanceof Never cycle) {
      return "never. " + Wording.never("" + cycle.start(), "" + cycle.length());
    }
    Undecided search = (Undecided) solution.answers().outcome();
    return "undecided. " + Wording.undecided("" + search.searched()) + " Try a larger --max-steps.";
  }
}

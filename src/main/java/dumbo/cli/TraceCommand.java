package dumbo.cli;

import com.google.gson.stream.JsonWriter;
import dumbo.api.Refusal;
import dumbo.api.Solver;
import dumbo.api.Trace;
import dumbo.input.Puzzle;
import dumbo.request.Option;
import dumbo.request.Problem;
import java.io.IOException;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "trace", description = "Print the grid after each step, as the puzzle does.")
final class TraceCommand extends GridCommand {
  private static final Pattern FLASHES = Pattern.compile("0+");
  private static final String BOLD_INVERSE = "\033[1;7m$0\033[0m";

  @Parameters(
      paramLabel = "FILE",
      arity = "0..1",
      description = "A grid; - or none for standard input.")
  String file = Console.STANDARD_INPUT;

  @CommandLine.Option(
      names = "--from",
      paramLabel = "N",
      description = "The first step to print (default: 0, the input).")
  void from(String value) {
    put(Option.FROM, value);
  }

  @CommandLine.Option(
      names = "--to",
      paramLabel = "N",
      description = "The last step to print (default: 10 after the first).")
  void to(String value) {
    put(Option.TO, value);
  }

  @Override
  void run() throws IOException {
    try {
      options.checkRange();
    } catch (Problem backwards) {
      throw wrongUsage(backwards.detail());
    }
    try {
      print(Solver.read(console.read(file), options));
    } catch (Problem problem) {
      status = Main.REFUSED;
      if (json) {
        console.out().write(new Refusal(problem).toJson() + "\n");
      } else {
        console.tell(file + ": " + problem.detail());
      }
    }
  }

  private void print(Puzzle puzzle) throws IOException, Problem {
    Trace trace = new Trace(puzzle, step -> false);
    if (json) {
      trace.write(new JsonWriter(console.out()));
      console.out().write('\n');
      return;
    }
    console.tellNotes(file, trace.notes());
    boolean color =
        console.outIsTerminal() && console.environment().getOrDefault("NO_COLOR", "").isEmpty();
    trace.writeText(
        console.out(), row -> color ? FLASHES.matcher(row).replaceAll(BOLD_INVERSE) : row);
  }
}

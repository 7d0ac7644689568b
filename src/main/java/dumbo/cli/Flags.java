package dumbo.cli;

import dumbo.request.Option;
import dumbo.request.Options;
import dumbo.request.Problem;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The flags of the commands that read a grid, and the options that flags give. */
class Flags {
  /** Those of the commands that solve it, too. */
  static final class Solving extends Flags {
    @CommandLine.Option(
        names = "--steps",
        paramLabel = "N",
        description = "How many steps part 1 counts (default: 100).")
    void steps(String value) {
      put(Option.STEPS, value);
    }

    @CommandLine.Option(
        names = "--max-steps",
        paramLabel = "N",
        description = "How far to look for part 2 (default: 10000000, and less for a large grid).")
    void maxSteps(String value) {
      put(Option.MAX_STEPS, value);
    }
  }

  final Options options = new Options();

  @SuppressWarnings("NullAway.Init") // Set by picocli.
  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @CommandLine.Option(names = "--json", description = "Write JSON, one line for each file.")
  boolean json;

  @CommandLine.Option(
      names = "--columns",
      paramLabel = "N",
      description = "Where to fold a grid that is all on one line.")
  void columns(String value) {
    put(Option.COLUMNS, value);
  }

  /** Takes a flag's value by the rules of every other way in. */
  void put(Option option, String value) {
    try {
      options.put(option, value);
    } catch (Problem problem) {
      throw wrongUsage(problem.detail());
    }
  }

  ParameterException wrongUsage(String why) {
    return new ParameterException(command.commandLine(), why);
  }
}

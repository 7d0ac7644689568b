package dumbo.cli;

import dumbo.request.Option;
import dumbo.request.Options;
import dumbo.request.Problem;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The flags that {@code solve} and {@code trace} share, and the options that flags give. */
final class Flags {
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
      throw wrongUsage(problem);
    }
  }

  ParameterException wrongUsage(Problem problem) {
    return new ParameterException(command.commandLine(), problem.detail());
  }
}

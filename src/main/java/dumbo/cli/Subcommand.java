package dumbo.cli;

import dumbo.request.Option;
import dumbo.request.Options;
import dumbo.request.Problem;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What every command has: its console, the options that its flags give, and its exit status. */
@SuppressWarnings("NullAway.Init") // The fields are set by Main and by picocli.
abstract class Subcommand implements Callable<Integer> {
  final Options options = new Options();
  Console console;
  Progress progress;

  /** The status earned so far. It stands if a closed pipe ends the command. */
  int status = Main.ANSWERED;

  @Spec private CommandSpec command;

  /**
   * Does the command's work. An IOException ends it with its message and the status 1. Any other
   * exception is a bug.
   */
  abstract void run() throws IOException, InterruptedException;

  @Override
  public final Integer call() throws IOException, InterruptedException {
    progress = new Progress(console, System::nanoTime);
    try {
      run();
    } finally {
      progress.erase();
    }
    console.out().flush();
    return status;
  }

  /** Takes a flag's value by the rules of every other way in. */
  final void put(Option option, String value) {
    try {
      options.put(option, value);
    } catch (Problem problem) {
      throw wrongUsage(problem.detail());
    }
  }

  /** Tells why some input is refused. The command goes on, but will end with the status 1. */
  final void refuse(Object place, String why) {
    console.tell(place + ": " + why);
    status = Main.REFUSED;
  }

  final ParameterException wrongUsage(String why) {
    return new ParameterException(command.commandLine(), why);
  }
}

package dumbo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The jar's entry point. */
@Command(
    name = "dumbo-octopus",
    description = "Solves the Dumbo Octopus puzzle (Advent of Code 2021, day 11) for any grid.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {
      "0:answered, whatever the outcome",
      "1:some input was refused, or the call failed",
      "2:wrong usage"
    })
public final class Main {
  static final int ANSWERED = 0;
  static final int REFUSED = 1;
  static final int NOT_RIGHT = 3;

  private Main() {}

  public static void main(String[] args) {
    System.exit(run(Console.system(), args));
  }

  /** Runs one command, and returns its exit status. */
  static int run(Console console, String... args) {
    StringWriter help = new StringWriter(); // A PrintWriter would hide a failed write.
    String version = "dumbo-octopus " + Main.class.getPackage().getImplementationVersion();
    CommandLine commands = new CommandLine(new Main());
    commands.getCommandSpec().version(version);
    for (Subcommand command :
        List.of(
            new SolveCommand(),
            new CheckCommand(),
            new GenerateCommand(),
            new GradeCommand(),
            new TraceCommand(),
            new InvokeCommand(),
            new ServeCommand(),
            new ReportCommand())) {
      command.console = console;
      commands.addSubcommand(command);
    }
    commands
        .setExpandAtFiles(false)
        .setOut(new PrintWriter(help))
        .setErr(new PrintWriter(console.err(), true, UTF_8))
        .setExecutionExceptionHandler(
            (e, line, parsed) -> fail(console, e, line.<Subcommand>getCommand().status));
    int status = commands.execute(args);
    try {
      if (!help.toString().isEmpty()) {
        console.print(help.toString());
      }
      return status;
    } catch (IOException e) {
      return fail(console, e, status);
    }
  }

  private static int fail(Console console, Exception e, int earned) {
    if (e instanceof IOException fault && Console.isClosedPipe(fault)) {
      return earned;
    }
    if (e instanceof IOException) {
      console.tell(e.getMessage() == null ? e.toString() : e.getMessage());
    } else {
      console.tell("This is a bug in dumbo-octopus. Please report it, with your input and this:");
      StringWriter trace = new StringWriter();
      e.printStackTrace(new PrintWriter(trace));
      trace.toString().lines().forEach(console::tell);
    }
    return REFUSED;
  }
}

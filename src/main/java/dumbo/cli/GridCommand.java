package dumbo.cli;

import dumbo.request.Option;
import picocli.CommandLine;

/** The flags of a command that reads a grid and can answer in JSON. */
abstract class GridCommand extends Subcommand {
  @CommandLine.Option(names = "--json", description = "Write JSON, one line for each file.")
  boolean json;

  @CommandLine.Option(
      names = "--columns",
      paramLabel = "N",
      description = "The grid's width: folds one line, or confirms a shape such as 9x10.")
  void columns(String value) {
    put(Option.COLUMNS, value);
  }
}

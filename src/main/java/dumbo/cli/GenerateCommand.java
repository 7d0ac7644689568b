package dumbo.cli;

import dumbo.classroom.GridGenerator;
import dumbo.classroom.Roster;
import dumbo.input.Puzzle;
import dumbo.request.Problem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "generate", description = "Write a grid for each student of a class.")
final class GenerateCommand extends Subcommand {
  @Option(
      names = "--seed",
      paramLabel = "TEXT",
      required = true,
      description = "Any text. The same seed and name give the same grid.")
  String seed = "";

  @Option(names = "--roster", paramLabel = "FILE", description = "The names, one on each line.")
  @Nullable String roster;

  @Option(
      names = "--column",
      paramLabel = "HEADING",
      description = "Take the names from this column of a table. Repeat it to join several.")
  List<String> columns = List.of();

  @Option(names = "--count", paramLabel = "N", description = "Or make student-001 and so on.")
  @Nullable Integer count;

  @Parameters(paramLabel = "DIR", description = "The folder for the grids; made if missing.")
  Path folder = Path.of("");

  @Override
  void run() throws IOException {
    List<String> names = names();
    Map<String, String> grids = new LinkedHashMap<>();
    for (String name : names) {
      progress.begin("Student", grids.size() + 1, names.size());
      grids.put(name, String.join("\n", GridGenerator.grid(seed, name).lines()) + "\n");
    }
    progress.erase();
    List<String> inTheWay = FolderWriter.inTheWay(folder, grids, String::equals);
    for (String name : inTheWay) {
      refuse(FolderWriter.fileFor(folder, name), "It is there already, with other content.");
    }
    if (!inTheWay.isEmpty()) {
      throw new IOException(
          "Nothing was written. Use the same seed as before, a roster of the new names alone, or"
              + " another folder.");
    }
    int known = FolderWriter.write(folder, grids);
    console.tell(
        "Grids in %s: %d new, %d there already. The first is for %s."
            .formatted(folder, names.size() - known, known, names.get(0)));
  }

  private List<String> names() throws IOException {
    if (roster != null && count == null) {
      return namesIn(roster);
    }
    if (roster == null && columns.isEmpty() && count != null && isClassSize(count)) {
      return Roster.numbered(count);
    }
    throw wrongUsage("Give either --roster, with any --column, or --count from 1 to 10000.");
  }

  private static boolean isClassSize(int count) {
    return count >= 1 && count <= Roster.MOST_STUDENTS;
  }

  private List<String> namesIn(String file) throws IOException {
    try {
      byte[] bytes = console.read(file);
      Puzzle.checkSize(bytes);
      return Roster.read(bytes, columns, remark -> console.tell(file + ": " + remark));
    } catch (Problem problem) {
      throw new IOException(file + ": " + problem.detail(), problem);
    }
  }
}

package dumbo.cli;

import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dumbo.input.Json;
import dumbo.request.Problem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "report", description = "Turn result documents into one CSV, a row for each.")
final class ReportCommand implements Callable<Integer> {
  private final Console console;
  private int status = Main.ANSWERED;

  @Parameters(
      paramLabel = "PATH",
      description =
          "A result, a folder of them, or the output of solve --json; - for standard input.")
  List<String> paths = List.of();

  ReportCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    console.out().write(Csv.BYTE_ORDER_MARK + Csv.line(ReportRow.HEADINGS));
    for (String path : paths.isEmpty() ? List.of(Console.STANDARD_INPUT) : paths) {
      for (String file : filesAt(path)) {
        report(file);
      }
    }
    console.out().flush();
    return status;
  }

  /** The path itself, or the JSON files below it in order of name. */
  private List<String> filesAt(String path) {
    try {
      if (path.equals(Console.STANDARD_INPUT) || !Files.isDirectory(Path.of(path))) {
        return List.of(path);
      }
      try (Stream<Path> walk = Files.walk(Path.of(path), FileVisitOption.FOLLOW_LINKS)) {
        List<String> all = walk.filter(Files::isRegularFile).map(Path::toString).sorted().toList();
        List<String> json = all.stream().filter(name -> name.matches("(?is).*\\.jsonl?")).toList();
        if (json.isEmpty()) {
          refuse(path, "The folder holds no .json or .jsonl file.");
        } else if (json.size() < all.size()) {
          console.tell(path + ": left out " + (all.size() - json.size()) + " not named *.json(l).");
        }
        return json;
      }
    } catch (IOException | UncheckedIOException | InvalidPathException e) {
      refuse(path, "Cannot list the folder: " + e.getMessage());
      return List.of();
    }
  }

  private void report(String file) throws IOException {
    JsonReader json;
    try {
      json = Json.reader(console.read(file, Integer.MAX_VALUE));
    } catch (Problem problem) {
      refuse(file, problem.detail());
      return;
    }
    json.setStrictness(Strictness.LENIENT); // One document may follow another.
    StringBuilder rows = new StringBuilder();
    int number = 1;
    try {
      for (; json.peek() != JsonToken.END_DOCUMENT; number++) {
        try {
          rows.append(Csv.line(ReportRow.of(JsonParser.parseReader(json))));
        } catch (IllegalArgumentException notAResult) {
          refuse(file, "Document " + number + " " + notAResult.getMessage());
        }
      }
    } catch (IOException | JsonParseException e) {
      refuse(
          file, "Document " + number + " is not complete JSON, so the file was read no further.");
    }
    console.out().append(rows);
  }

  private void refuse(String path, String why) {
    console.tell(path + ": " + why);
    status = Main.REFUSED;
  }
}

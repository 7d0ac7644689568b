package dumbo.cli;

import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.JsonStreamParser;
import dumbo.request.Problem;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "report", description = "Turn result documents into one CSV, a row for each.")
final class ReportCommand extends Subcommand {

  @Option(names = "--grades", description = "Add the verdict, the claims and the mistakes.")
  boolean grades;

  @Parameters(
      paramLabel = "PATH",
      description = "A result, a folder of them, or the output of --json; - for standard input.")
  List<String> paths = List.of();

  @Override
  void run() throws IOException {
    Spreadsheet.writeHeadings(console.out(), columns(ReportRow.HEADINGS, ReportRow.GRADE_HEADINGS));
    for (String path : paths.isEmpty() ? List.of(Console.STANDARD_INPUT) : paths) {
      for (String file : resultsAt(path)) {
        report(file);
      }
    }
  }

  private List<String> resultsAt(String path) {
    List<String> all = Folders.filesAt(path, true);
    List<String> json =
        all.stream().filter(name -> name.equals(path) || name.matches("(?is).*\\.jsonl?")).toList();
    if (json.isEmpty()) {
      refuse(path, "The folder holds no .json or .jsonl file.");
    } else if (json.size() < all.size()) {
      console.tell(path + ": left out " + (all.size() - json.size()) + " not named *.json(l).");
    }
    return json;
  }

  private void report(String file) throws IOException {
    try (JsonDocumentSplitter splitter = new JsonDocumentSplitter(console, file)) {
      boolean any = false;
      for (String text = splitter.next(); text != null; text = splitter.next()) {
        any = true;
        report(file + ": line " + splitter.line(), text);
      }
      if (!any) {
        refuse(file, "The file is empty.");
      }
    } catch (Problem unreadable) {
      refuse(file, unreadable.detail());
    }
  }

  private void report(String place, String text) throws IOException {
    try {
      for (JsonStreamParser documents = new JsonStreamParser(text); documents.hasNext(); ) {
        JsonElement document = documents.next();
        Spreadsheet.writeRow(
            console.out(), columns(ReportRow.of(document), ReportRow.grades(document)));
      }
    } catch (IllegalArgumentException notAResult) {
      refuse(place, String.valueOf(notAResult.getMessage()));
    } catch (JsonParseException e) {
      refuse(
          place, "This is cut off, or is not JSON. Give report the results of uploads or --json.");
    }
  }

  private List<String> columns(List<String> cells, List<String> gradeCells) {
    return grades ? Stream.concat(cells.stream(), gradeCells.stream()).toList() : cells;
  }
}

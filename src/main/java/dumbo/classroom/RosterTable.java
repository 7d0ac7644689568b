package dumbo.classroom;

import static java.util.stream.Collectors.joining;

import dumbo.request.Problem;
import dumbo.request.Problem.Code;
import dumbo.request.Quote;
import dumbo.request.Text;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Takes the names from a table, as a course system exports it. */
final class RosterTable {
  private static final Pattern SEPARATOR = Pattern.compile("[,;\t]");

  private RosterTable() {}

  /** The name in each row, by its line. The separator is the one that shows the headings. */
  static Map<Integer, String> names(Text text, List<String> columns, Consumer<String> remarks)
      throws Problem {
    List<List<String>> wanted = columns.stream().map(StudentNames::words).toList();
    String broken = "";
    for (char separator : new char[] {',', ';', '\t'}) {
      var format = CSVFormat.DEFAULT.builder().setDelimiter(separator).setTrim(true);
      try (CSVParser table = format.setTrailingData(true).get().parse(text.open())) {
        for (CSVRecord row : table) {
          List<List<String>> headings = row.stream().map(StudentNames::words).toList();
          if (headings.containsAll(wanted)) {
            return namesBelow(
                table, wanted.stream().map(headings::indexOf).toList(), row.size(), remarks);
          }
        }
      } catch (IOException | UncheckedIOException e) {
        broken = " The table cannot be read to its end: " + e.getMessage();
      }
    }
    var lines = new BufferedReader(text.open()).lines();
    String found = lines.filter(SEPARATOR.asPredicate()).findFirst().orElse(text.head());
    String detail = "No row has the headings " + columns + ". The table begins: " + cellsOf(found);
    throw new Problem(Code.BAD_REQUEST, detail + "." + broken);
  }

  private static Map<Integer, String> namesBelow(
      CSVParser table, List<Integer> columns, int width, Consumer<String> remarks) throws Problem {
    Map<Integer, String> names = new LinkedHashMap<>();
    for (CSVRecord row : table) {
      int line = (int) table.getCurrentLineNumber();
      String name = columns.stream().filter(row::isSet).map(row::get).collect(joining(" ")).strip();
      if (row.stream().skip(width).anyMatch(cell -> !cell.isEmpty())) {
        throw Roster.refusal(
            line, name, "has more cells than headings. Put quotes around a comma.");
      } else if (!name.isEmpty()) {
        names.put(line, name);
      } else if (row.stream().anyMatch(cell -> !cell.isEmpty())) {
        remarks.accept("Line " + line + " has no name in that column, so it gets no grid.");
      }
    }
    return names;
  }

  /** The cells of a line, for a message. */
  static String cellsOf(String line) {
    return SEPARATOR
        .splitAsStream(line.replaceAll("[\"\\uFEFF]", ""))
        .limit(30)
        .map(Quote::of)
        .collect(joining(", "));
  }
}

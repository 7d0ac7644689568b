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
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Takes the names from a table, as a course system exports it. */
final class RosterTable {
  private static final Pattern SEPARATOR = Pattern.compile("[,;\t]");

  /** A message quotes this many cells of a line. */
  private static final int MOST_QUOTED_CELLS = 30;

  private RosterTable() {}

  /** The name in each row, by its line. The separator is the one that shows the headings. */
  static Map<Integer, String> names(Text text, List<String> columns, Consumer<String> remarks)
      throws Problem {
    List<List<String>> wanted = columns.stream().map(StudentNames::words).toList();
    String fault = null;
    for (char separator : new char[] {',', ';', '\t'}) {
      try (CSVParser table = format(separator).parse(text.open())) {
        for (CSVRecord row : table) {
          List<List<String>> headings = row.stream().map(StudentNames::words).toList();
          if (headings.containsAll(wanted)) {
            List<Integer> places = wanted.stream().map(headings::indexOf).toList();
            return namesBelow(table, places, headings.size(), remarks);
          }
        }
      } catch (IOException | UncheckedIOException e) {
        // A table may seem broken only because this is not its separator.
        fault = e.getMessage();
      }
    }
    String detail =
        "No row has the headings %s. The table begins: %s."
            .formatted(columns, cellsOf(firstRow(text)));
    if (fault != null) {
      detail += " The table cannot be read to its end: " + fault;
    }
    throw new Problem(Code.BAD_REQUEST, detail);
  }

  private static CSVFormat format(char separator) {
    return CSVFormat.DEFAULT
        .builder()
        .setDelimiter(separator)
        .setTrim(true)
        .setTrailingData(true)
        .get();
  }

  /** The first line of several cells, since a title may stand above the headings. */
  private static String firstRow(Text text) {
    BufferedReader reader = new BufferedReader(text.open());
    Optional<String> row = reader.lines().filter(SEPARATOR.asPredicate()).findFirst();
    return row.orElse(text.head());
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
      }
      if (!name.isEmpty()) {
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
        .limit(MOST_QUOTED_CELLS)
        .map(Quote::of)
        .collect(joining(", "));
  }
}

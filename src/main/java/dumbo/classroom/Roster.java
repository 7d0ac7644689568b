package dumbo.classroom;

import dumbo.request.Problem;
import dumbo.request.Problem.Code;
import dumbo.request.Quote;
import dumbo.request.Text;
import java.io.BufferedReader;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the names of a class, from a list or a table, as an editor or a spreadsheet saves them. */
public final class Roster {
  public static final int MOST_STUDENTS = 10_000;

  /** A file's name may have 255 bytes, and exports add to the student's name. */
  private static final int LONGEST_NAME = 200;

  /** Blanks at either end, and the separators of a spreadsheet's empty columns. */
  private static final Pattern PADDING =
      Pattern.compile("^[\\h\\uFEFF,;]++|(?<![\\h,;])[\\h,;]++$");

  /** A spreadsheet puts a cell in quotes if it holds a comma, and doubles the quotes within. */
  private static final Pattern QUOTED = Pattern.compile("\"((?:[^\"]|\"\")*+)\"");

  /** A second column. "Lee, Ann" is a name, but not with a number or an address in it. */
  private static final Pattern COLUMNS = Pattern.compile("[\t;]|,\\S|, .*[\\d@]|[\\d@].*, ");

  /** A comment, the line by which Excel learns the separator, or a quote that is left open. */
  private static final Pattern NO_NAME = Pattern.compile("^\\uFEFF?(?:# |sep=|\"[^\"]*$)");

  private Roster() {}

  /** The names {@code student-001} and so on. */
  public static List<String> numbered(int count) {
    return IntStream.rangeClosed(1, count)
        .mapToObj(number -> String.format(Locale.ROOT, "student-%03d", number))
        .toList();
  }

  /**
   * The names in a roster, in order. Empty lines are left out.
   *
   * @param columns the headings of a table's columns that make up a name, or none for a plain list
   * @param remarks is told of each row of a table that has no name
   */
  public static List<String> read(byte[] bytes, List<String> columns, Consumer<String> remarks)
      throws Problem {
    Text text = new Text(bytes);
    if (!text.isPlain()) {
      throw new Problem(Code.BAD_REQUEST, Text.NOT_PLAIN);
    }
    Map<Integer, String> byLine =
        columns.isEmpty() ? list(text) : RosterTable.names(text, columns, remarks);
    StudentNames known = new StudentNames();
    for (Map.Entry<Integer, String> line : byLine.entrySet()) {
      String fault = faultOf(line.getValue(), known.add(line.getValue()));
      if (fault != null) {
        throw refusal(line.getKey(), line.getValue(), fault);
      }
    }
    if (byLine.isEmpty()) {
      throw new Problem(Code.BAD_REQUEST, "The roster is empty. Put one name on each line.");
    } else if (byLine.size() > MOST_STUDENTS) {
      throw new Problem(Code.BAD_REQUEST, "The roster has over 10,000 names. Split it.");
    }
    return List.copyOf(byLine.values());
  }

  private static Map<Integer, String> list(Text text) throws Problem {
    Map<Integer, String> names = new LinkedHashMap<>();
    Iterator<String> lines = new BufferedReader(text.open()).lines().iterator();
    for (int number = 1; lines.hasNext() && names.size() <= MOST_STUDENTS; number++) {
      String name = nameOn(lines.next(), number);
      if (!name.isEmpty()) {
        names.put(number, name);
      }
    }
    return names;
  }

  private static String nameOn(String line, int number) throws Problem {
    String name = PADDING.matcher(line).replaceAll("");
    Matcher quoted = QUOTED.matcher(name);
    if (quoted.matches()) {
      name = quoted.group(1).replace("\"\"", "\"").strip();
    } else if (COLUMNS.matcher(name).find()) {
      String remedy = ". Name one with --column, or put a name with a comma in quotes.";
      throw refusal(number, name, "has several columns: " + RosterTable.cellsOf(name) + remedy);
    }
    if (NO_NAME.matcher(line.strip()).find()) {
      throw refusal(
          number, name, "is a comment, a setting or half of a cell. Remove it or mend it.");
    }
    return name;
  }

  /** Why a name cannot be a student's, or null. {@code same} is an earlier one that folds to it. */
  private static @Nullable String faultOf(String name, @Nullable String same) {
    if (name.getBytes(StandardCharsets.UTF_8).length > LONGEST_NAME) {
      return "is too long for a file's name. Put one name on each line.";
    } else if (name.contains("\uFFFD")) {
      return "is not UTF-8. Save the roster as UTF-8 text or CSV UTF-8.";
    } else if (name.contains("/") || name.contains("\\") || name.startsWith(".")) {
      return "is a path, not a name. Remove its slashes or its first dot.";
    } else if (!Quote.printable(name).equals(name)) {
      return "has an invisible character. Type the name again.";
    } else if (StudentNames.words(name).isEmpty()) {
      return "has no letter or digit. Remove the line.";
    }
    String remedy =
        " in a path. Add to each the id that the export puts after it: 'Wei Wang 5001'.";
    return same == null ? null : "could not be told from " + Quote.of(same) + remedy;
  }

  static Problem refusal(int line, String name, String why) {
    return new Problem(Code.BAD_REQUEST, "Line " + line + ": " + Quote.of(name) + " " + why);
  }
}

package dumbo.classroom;

import dumbo.request.Problem;
import dumbo.request.Problem.Code;
import dumbo.request.Quote;
import dumbo.request.Text;
import java.io.BufferedReader;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads the names of a class, from a list or a table, as an editor or a spreadsheet saves them. */
public final class Roster {
  public static final int MOST_STUDENTS = 10_000;

  /** A file's name may have 255 bytes, and exports add to the student's name. */
  private static final int LONGEST_NAME = 200;

  /** Matches blanks at either end, and the separators of a spreadsheet's empty columns. */
  private static final Pattern PADDING =
      Pattern.compile("^[\\h\\uFEFF,;]++|(?<![\\h,;])[\\h,;]++$");

  /** A spreadsheet puts a cell in quotes if it holds a comma, and doubles the quotes within. */
  private static final Pattern QUOTED = Pattern.compile("\"((?:[^\"]|\"\")*+)\"");

  /** Finds a second column. "Lee, Ann" is a name, but not with a number or an address in it. */
  private static final Pattern COLUMNS = Pattern.compile("[\t;]|,\\S|, .*[\\d@]|[\\d@].*, ");

  /**
   * Finds a comment, the line by which Excel learns the separator, or a quote that is left open.
   */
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
    Map<Integer, String> byLine;
    if (columns.isEmpty()) {
      byLine = list(text);
    } else {
      byLine = RosterTable.names(text, columns, remarks);
    }
    if (byLine.isEmpty()) {
      throw new Problem(Code.BAD_REQUEST, "The roster is empty. Put one name on each line.");
    }
    if (byLine.size() > MOST_STUDENTS) {
      throw new Problem(Code.BAD_REQUEST, "The roster has over 10,000 names. Split it.");
    }
    Map<List<String>, String> byWords = new HashMap<>();
    for (Map.Entry<Integer, String> entry : byLine.entrySet()) {
      int line = entry.getKey();
      String name = entry.getValue();
      checkName(line, name);
      String same = byWords.putIfAbsent(StudentNames.words(name), name);
      if (same != null) {
        throw refusal(
            line,
            name,
            "could not be told from "
                + Quote.of(same)
                + " in a path. Add to each the id that the export puts after it: 'Wei Wang 5001'.");
      }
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
      throw refusal(
          number,
          name,
          "has several columns: "
              + RosterTable.cellsOf(name)
              + ". Name one with --column, or put a name with a comma in quotes.");
    }
    if (NO_NAME.matcher(line.strip()).find()) {
      throw refusal(
          number, name, "is a comment, a setting or half of a cell. Remove it or fix it.");
    }
    return name;
  }

  /** Refuses a name that cannot be a file's, or cannot be found in a path. */
  private static void checkName(int line, String name) throws Problem {
    if (name.getBytes(StandardCharsets.UTF_8).length > LONGEST_NAME) {
      throw refusal(line, name, "is too long for a file's name. Put one name on each line.");
    }
    if (name.contains("\uFFFD")) {
      throw refusal(line, name, "is not UTF-8. Save the roster as UTF-8 text or CSV UTF-8.");
    }
    if (name.contains("/") || name.contains("\\") || name.startsWith(".")) {
      throw refusal(line, name, "is a path, not a name. Remove its slashes or its first dot.");
    }
    if (!Quote.printable(name).equals(name)) {
      throw refusal(line, name, "has an invisible character. Type the name again.");
    }
    if (StudentNames.words(name).isEmpty()) {
      throw refusal(line, name, "has no letter or digit. Remove the line.");
    }
  }

  static Problem refusal(int line, String name, String why) {
    return new Problem(Code.BAD_REQUEST, "Line " + line + ": " + Quote.of(name) + " " + why);
  }
}

package dumbo.check.output;

import dumbo.check.output.PrintedState.Heading;
import dumbo.engine.grid.Watch;
import dumbo.request.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the states of a known size in an output, and passes every other line on as text. */
final class StateReader {
  /** More states than this would not fit the heap beside the output itself. */
  private static final int MOST_STATES = 400_000;

  /** A row no wider than this may as well be an answer. */
  private static final int ANSWER_DIGITS = 6;

  /** The start of a row that goes on in the next line, as Node prints arrays. */
  private static final Pattern WRAPPED = Pattern.compile("(?: +\\d\\d?,){3,90}");

  /** A step's number, after a word that says so or at the start of a line. Day 11 is the puzzle. */
  private static final Pattern HEADING =
      Pattern.compile(
          "(?i)(?:(\\b(?:step|after|round|gen[a-z]*|iter[a-z]*|tick|turn|day(?! ?11\\b)|[int])"
              + "\\W{0,3})|^\\W*)(\\d{1,9})(?!\\w|[.:/-]\\d|(?<!step \\d{1,9}) flash)");

  /** A line of the state that is being gathered. Its text may be cut short among the cells. */
  private record Row(PrintedRow printed, PrintedLine line) {
    String prefix() {
      return line.text().substring(0, printed.start());
    }
  }

  private final int rows;
  private final int columns;
  private final TextLines texts;
  private final List<PrintedState> states = new ArrayList<>();
  private final List<Row> gathered = new ArrayList<>();
  private int borderedRows;
  private int emptyLines;
  private boolean afterRow;
  private char mark = PrintedRow.NO_MARK;

  StateReader(int rows, int columns, TextLines texts) {
    this.rows = rows;
    this.columns = columns;
    this.texts = texts;
  }

  /** Reads to the end, or until time is up. */
  List<PrintedState> read(Text output, Watch watch) throws IOException {
    TerminalLines lines = new TerminalLines(output);
    int wrapped = 0;
    while (lines.next() && (lines.number % 256 != 0 || !watch.timeIsUp(0))) {
      StringBuilder line = lines.line;
      String text = line.substring(0, Math.min(line.length(), TextLines.LONGEST));
      PrintedLine place = new PrintedLine(text, lines.start(), lines.number - wrapped, false);
      // A String is quicker to read than the builder, but a long line is not copied into one.
      CharSequence whole = line.length() > text.length() ? line : text;
      int end = endOfCells(line);
      PrintedRow row = PrintedRow.of(whole, end, rows, columns);
      boolean goesOn = row == null && text.endsWith(",") && WRAPPED.matcher(whole).matches();
      wrapped = goesOn ? wrapped + 1 : 0;
      if (wrapped > 0) {
        lines.continueLine();
      } else if (row == null || row.start() > text.length() || isRuler(row, line)) {
        takeText(whole, place);
      } else {
        takeRow(new Row(row, place));
        if (end < line.length()) {
          takeText(line.substring(end), place);
        }
      }
    }
    endRows(true);
    return states;
  }

  /** Where an array's cells end, since fields may follow: "]], dtype=int8)", "]], width: 10 }". */
  private int endOfCells(StringBuilder line) {
    for (int at = line.indexOf("], ", 2 * columns); at >= 0; at = line.indexOf("], ", at + 1)) {
      if (at + 3 < line.length() && Character.isLowerCase(line.charAt(at + 3))) {
        return at;
      }
    }
    return line.length();
  }

  /**
   * A line of one mark is a row of flashes if that mark has been seen among digits or is a symbol
   * such as an emoji, or in the middle of a state. It is none if it underlines a state.
   */
  private boolean isRuler(PrintedRow row, StringBuilder line) {
    for (int at = row.start(); at < line.length(); at++) {
      if (Character.isDigit(line.charAt(at))) {
        mark = row.mark() == PrintedRow.NO_MARK ? mark : row.mark();
        return false;
      }
    }
    boolean underlines =
        gathered.size() == height() && !afterRow && !numbersColumns(gathered.get(0));
    boolean inState = gathered.size() % rows > 0 && "-=_~+".indexOf(row.mark()) < 0;
    return underlines || !(row.mark() == mark || row.mark() == TerminalLines.SYMBOL || inState);
  }

  private void takeRow(Row row) {
    if (row.printed.cells().length == rows * columns) {
      endRows(false);
      addState(List.of(row), true);
      return;
    }
    if (gathered.size() == height() && !afterRow && numbersColumns(gathered.get(0))) {
      borderedRows -= gathered.remove(0).printed.bordered() ? 1 : 0;
    } else if (gathered.size() == height()) {
      addState(gathered, false);
      gathered.clear();
      borderedRows = 0;
      afterRow = true;
    }
    borderedRows += row.printed.bordered() ? 1 : 0;
    gathered.add(row);
    if (gathered.size() == height() && row.line.text().endsWith("]]")) {
      endRows(false); // The array is closed, though another may follow at once.
    }
  }

  /** How many lines the state that is being gathered has at most, with its border. */
  private int height() {
    return !gathered.isEmpty() && borderedRows == gathered.size() ? rows + 2 : rows;
  }

  /** Whether a row counts up in ones, as a line of column numbers does. */
  private static boolean numbersColumns(Row row) {
    byte[] cells = row.printed.cells();
    for (int i = 0; i < Math.min(cells.length, 9); i++) {
      if (cells[i] != cells[0] + i || (cells[0] > 1 && cells.length < 5)) {
        return false;
      }
    }
    return cells.length > 2;
  }

  private void takeText(CharSequence text, PrintedLine place) {
    if (hasLetterOrDigit(text)) {
      boolean cutRow =
          gathered.size() % rows > 0 && columns > ANSWER_DIGITS && place.text().matches("\\d+");
      endRows(false);
      texts.add(cutRow ? "" : text, place);
    } else if (!gathered.isEmpty()) {
      // An empty line or a ruler is within a state only if it follows each of its rows.
      boolean hasHeader = emptyLines + 1 < gathered.size() && numbersColumns(gathered.get(0));
      int rowsSoFar = gathered.size() - (hasHeader ? 1 : 0);
      if (rowsSoFar == height() || ++emptyLines < rowsSoFar) {
        endRows(false);
      }
    }
  }

  private static boolean hasLetterOrDigit(CharSequence text) {
    int at = 0;
    while (at < text.length() && !Character.isLetterOrDigit(text.charAt(at))) {
      at++;
    }
    return at < text.length();
  }

  /** Ends a block of rows. What is left over is a state that cannot be read, or a few numbers. */
  private void endRows(boolean atEndOfOutput) {
    if (gathered.size() == rows || gathered.size() == height()) {
      addState(gathered, !afterRow);
    } else if (gathered.size() > 2 && !atEndOfOutput) {
      addState(gathered, false);
    } else if (gathered.size() <= 2) {
      for (Row row : gathered) {
        texts.add(columns <= ANSWER_DIGITS ? row.line.text() : row.prefix(), row.line);
      }
    }
    gathered.clear();
    borderedRows = 0;
    emptyLines = 0;
    afterRow = false;
  }

  /** Adds the state on these lines. What precedes a state on one line may be its heading. */
  private void addState(List<Row> lines, boolean framed) {
    Row first = lines.get(0);
    Heading heading = lines.size() == 1 ? heading(first.prefix(), null) : null;
    if (heading == null) {
      for (PrintedLine line : texts.lastLinesAboveState()) {
        heading = heading(line.text(), heading);
      }
    }
    // An answer may stand before the first row, as in "All flash at step 195: [[0, 0, ...".
    texts.add(hasLetterOrDigit(first.prefix()) ? first.prefix() : "", first.line);
    texts.stateFollows();
    if (states.size() < MOST_STATES) {
      List<Row> inside = lines.size() == rows + 2 ? lines.subList(1, rows + 1) : lines;
      boolean cutOff = lines.size() > 1 && lines.size() < rows;
      states.add(new PrintedState(join(inside), first.line.number(), heading, framed, cutOff));
    } else {
      texts.recordLoss(first.line, true);
    }
  }

  /** The cells of all the lines, or none if they are not a state's worth. */
  private byte[] join(List<Row> lines) {
    if (lines.size() == 1) {
      byte[] cells = lines.get(0).printed.cells();
      return cells.length == rows * columns ? cells : new byte[0];
    }
    byte[] cells = new byte[rows * columns];
    int count = 0;
    for (Row line : lines) {
      byte[] row = line.printed.cells();
      // A packed row with two numbers above 9 is as wide as one with a border.
      boolean isOdd = line.printed.bordered() != lines.get(0).printed.bordered();
      if (lines.size() != rows || row.length != columns || isOdd) {
        return new byte[0];
      }
      System.arraycopy(row, 0, cells, count, columns);
      count += columns;
    }
    return cells;
  }

  /** The last heading in {@code text}, though one that names a step beats a bare number. */
  private static @Nullable Heading heading(String text, @Nullable Heading earlier) {
    Heading heading = earlier;
    for (Matcher found = HEADING.matcher(text); found.find(); ) {
      boolean namesStep = found.group(1) != null;
      if (namesStep || heading == null || !heading.namesStep()) {
        heading = new Heading(Integer.parseInt(found.group(2)), namesStep);
      }
    }
    return heading;
  }
}

package dumbo.check;

import dumbo.engine.Grid;
import dumbo.engine.Watch;
import dumbo.request.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the states of a known size in an output, and hands on the other lines. */
final class StateReader {
  /** The ways to print a grid: each bit of a turn swaps its axes, or reverses one. */
  static final int TURNS = 8;

  private static final int LONGEST_TEXT = 400;

  /** A row no wider than this may as well be an answer. */
  private static final int ANSWER_DIGITS = 6;

  /** The start of a row that goes on in the next line, as Node prints arrays. */
  private static final Pattern WRAPPED = Pattern.compile("(?: +\\d\\d?,){3,}");

  private static final Pattern WORD = Pattern.compile("\\p{Alnum}");
  private static final Pattern HEADING =
      Pattern.compile(
          "(?i)(?:\\b(?:step|after|round|gen\\w*|iter\\w*|tick|turn|day|[int])\\W{0,3}|^\\W*)"
              + "(\\d{1,9})(?!\\w|[.:/-]\\d| flash)");

  /** A line of the state that is being gathered. */
  private record Row(Cells cells, int line, String text) {}

  private final int rows;
  private final int columns;
  private final int turn;
  private final Consumer<State> states;
  private final Consumer<String> texts;
  private final List<Row> gathered = new ArrayList<>();
  private int emptyLines;
  private boolean afterRow;
  private int heading = State.NO_HEADING;
  private char mark = Cells.NO_MARK;

  StateReader(Grid grid, int turn, Consumer<State> states, Consumer<String> texts) {
    this.rows = turn % 2 == 0 ? grid.rows() : grid.columns();
    this.columns = grid.cells() / rows;
    this.turn = turn;
    this.states = states;
    this.texts = texts;
  }

  /** Reads to the end, or until time is up. */
  void read(Text output, Watch watch) throws IOException {
    Printout printout = new Printout(output);
    int wrapped = 0;
    while (printout.next() && (printout.number % 256 != 0 || !watch.timeIsUp(0))) {
      StringBuilder line = printout.line;
      int type = line.indexOf("], dtype="); // numpy's, after the last row.
      line.setLength(type < 0 ? line.length() : type);
      String text = line.substring(0, Math.min(line.length(), LONGEST_TEXT));
      Cells cells = text.isEmpty() ? null : Cells.of(line, rows, columns);
      int number = printout.number - wrapped;
      wrapped =
          cells == null && WRAPPED.matcher(text).matches() && text.length() < LONGEST_TEXT
              ? wrapped + 1
              : 0;
      if (wrapped > 0) {
        printout.continueLine();
      } else if (cells == null || isRuler(cells, line)) {
        takeText(text);
      } else if (cells.energies().length == rows * columns) {
        end(false);
        takeHeading(text.substring(0, Math.min(text.length(), cells.start())));
        emit(List.of(new Row(cells, number, "")), true);
      } else {
        takeRow(new Row(cells, number, text));
      }
    }
    end(true);
  }

  /** A line of one mark is a row of flashes only once that mark has been seen among digits. */
  private boolean isRuler(Cells cells, StringBuilder line) {
    for (int at = cells.start(); at < line.length(); at++) {
      if (Character.isDigit(line.charAt(at))) {
        mark = Character.isDigit(cells.mark()) ? mark : cells.mark();
        return false;
      }
    }
    return cells.mark() != mark;
  }

  private void takeRow(Row row) {
    if (gathered.size() == rows && !afterRow && numbersColumns(gathered.get(0).cells.energies())) {
      gathered.remove(0);
    } else if (gathered.size() == rows) {
      emit(gathered, false);
      gathered.clear();
      afterRow = true;
    }
    gathered.add(row);
  }

  private static boolean numbersColumns(byte[] cells) {
    for (int i = 0; i < Math.min(cells.length, 9); i++) {
      if (cells[0] > 1 || cells[i] != cells[0] + i) {
        return false;
      }
    }
    return cells.length > 2;
  }

  private void takeText(String text) {
    if (WORD.matcher(text).find()) {
      boolean cutRow =
          gathered.size() % rows > 0 && columns > ANSWER_DIGITS && text.matches("\\d+");
      end(false);
      takeHeading(text);
      texts.accept(cutRow ? "" : text);
    } else if (gathered.size() == rows || ++emptyLines < gathered.size()) {
      end(false); // An empty line or a ruler stands within a state only if it follows each row.
    } else if (gathered.isEmpty()) {
      emptyLines = 0;
    }
  }

  private void takeHeading(String text) {
    for (Matcher step = HEADING.matcher(text); step.find(); ) {
      heading = Integer.parseInt(step.group(1));
    }
  }

  /** Ends a run of rows. What is left over is a state that cannot be read, or a few numbers. */
  private void end(boolean ofOutput) {
    if (gathered.size() == rows) {
      emit(gathered, !afterRow);
    } else if (gathered.size() > 2 && !ofOutput) {
      emit(gathered, false);
    } else if (gathered.size() <= 2 && columns <= ANSWER_DIGITS) {
      gathered.forEach(row -> texts.accept(row.text));
    }
    gathered.clear();
    emptyLines = 0;
    afterRow = false;
  }

  private void emit(List<Row> lines, boolean framed) {
    byte[] cells = new byte[rows * columns];
    char shown = Cells.NO_MARK;
    int count = 0;
    for (Row line : lines) {
      shown = line.cells.mark() == Cells.NO_MARK ? shown : line.cells.mark();
      for (byte energy : line.cells.energies()) {
        int row = (turn & 2) == 0 ? count / columns : rows - 1 - count / columns;
        int column = (turn & 4) == 0 ? count % columns : columns - 1 - count % columns;
        cells[turn % 2 == 0 ? row * columns + column : column * rows + row] = energy;
        count++;
      }
    }
    cells = count == cells.length ? cells : new byte[0];
    states.accept(new State(cells, lines.get(0).line, heading, shown, framed));
    heading = State.NO_HEADING;
  }
}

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

  private static final int LINES_PER_LOOK_AT_CLOCK = 256;

  /** A row no wider than this may as well be an answer. */
  private static final int ANSWER_DIGITS = 6;

  /** This many rows, if they make no state, are rather the two answers. */
  private static final int MOST_ANSWER_LINES = 2;

  /** A line of one of these is a ruler, even in the middle of a state. */
  private static final String RULER_MARKS = "-=_~+";

  /** The start of a row that goes on in the next line, as Node prints arrays. */
  private static final Pattern WRAPPED = Pattern.compile("(?: +\\d\\d?,){3,90}");

  /** A step's number, after a word that says so or at the start of a line. Day 11 is the puzzle. */
  private static final Pattern HEADING =
      Pattern.compile(
          "(?i)(?:(\\b(?:step|after|round|gen[a-z]*|iter[a-z]*|tick|turn|day(?! ?11\\b)|[int])"
              + "\\W{0,3})|^\\W*)(\\d{1,9})(?!\\w|[.:/-]\\d|(?<!step \\d{1,9}) flash)");

  private final int rows;
  private final int columns;
  private final RowReader rowReader;
  private final TextLines texts;
  private final List<PrintedState> states = new ArrayList<>();
  private RowBlock block;

  /** The character that has been seen to stand for a flash. */
  private char flashMark = PrintedRow.NO_MARK;

  /**
   * The lines of one other character right above the block, such as {@code xxxxxxxxxx}. They are
   * rulers, unless that character turns out to stand for a flash.
   */
  private List<RowLine> marksAbove = new ArrayList<>();

  StateReader(int rows, int columns, TextLines texts) {
    this.rows = rows;
    this.columns = columns;
    this.texts = texts;
    rowReader = new RowReader(rows, columns);
    block = new RowBlock(rows, columns, false);
  }

  /** Reads to the end, or until time is up. */
  List<PrintedState> read(Text output, Watch watch) throws IOException {
    TerminalLines lines = new TerminalLines(output);
    while (lines.next()) {
      if (lines.number() % LINES_PER_LOOK_AT_CLOCK == 0 && watch.timeIsUp(0)) {
        break;
      }
      CharSequence whole = lines.text();
      PrintedLine line = lines.line();
      PrintedRow row = rowReader.read(whole);
      if (row == null && line.text().endsWith(",") && WRAPPED.matcher(whole).matches()) {
        lines.continueLine();
      } else if (row == null || row.start() > line.text().length()) {
        takeText(whole, line);
      } else {
        takeCells(RowLine.of(row, line, whole), whole);
      }
    }
    // An output that was cut off, as by the command head, ends in a state that is not complete.
    boolean isCutOff = block.size() > MOST_ANSWER_LINES && !isState() && !lacksMarksAbove();
    if (!isCutOff) {
      endBlock();
    }
    return states;
  }

  private void takeCells(RowLine line, CharSequence whole) {
    PrintedRow row = line.row();
    if (hasDigit(whole, row.start())) {
      if (row.mark() != PrintedRow.NO_MARK) {
        flashMark = row.mark();
      }
      takeRow(line);
    } else if (isRowOfFlashes(row)) {
      takeRow(line);
    } else if (row.mark() == flashMark || row.bordered() || isRulerMark(row.mark())) {
      takeText(whole, line.line());
    } else {
      takeUnknownMarks(line);
    }
  }

  /**
   * A line of one mark is a row of flashes if that mark has been seen among digits or is a symbol
   * such as an emoji, or in the middle of a state. It is none if it underlines a state.
   */
  private boolean isRowOfFlashes(PrintedRow row) {
    boolean underlinesState = block.isFull() && !block.touchesPrevious() && !block.mayHaveHeader();
    boolean isFlashMark = row.mark() == flashMark || row.mark() == TerminalLines.SYMBOL;
    return !underlinesState && (isFlashMark || (block.isInMidState() && !isRulerMark(row.mark())));
  }

  private static boolean isRulerMark(char mark) {
    return RULER_MARKS.indexOf(mark) >= 0;
  }

  /** Holds a line of marks back. A state's worth of them, after another state, is a state. */
  private void takeUnknownMarks(RowLine line) {
    boolean goesOn =
        block.size() == 0 && marksAbove.size() < rows && isMarkAbove(line.row().mark());
    List<RowLine> marks = goesOn ? marksAbove : new ArrayList<>();
    takeText(line.prefix(), line.line());
    marks.add(line);
    marksAbove = marks;
    if (marks.size() == rows && rows > MOST_ANSWER_LINES && !states.isEmpty()) {
      flashMark = line.row().mark();
      takeMarksAbove(rows);
    }
  }

  private boolean isMarkAbove(char mark) {
    return !marksAbove.isEmpty() && marksAbove.get(0).row().mark() == mark;
  }

  /** Whether the block is short of rows, and the lines of marks above it are those rows. */
  private boolean lacksMarksAbove() {
    return isMarkAbove(flashMark)
        && block.size() < rows
        && block.size() + marksAbove.size() >= rows;
  }

  /** Puts the last lines of marks at the top of the block. */
  private void takeMarksAbove(int count) {
    for (int i = 1; i <= count; i++) {
      block.add(0, marksAbove.get(marksAbove.size() - i));
    }
    marksAbove = new ArrayList<>();
  }

  private void takeRow(RowLine line) {
    if (line.row().cells().length == rows * columns) {
      endBlock();
      block.add(line);
      addState(true);
      block = new RowBlock(rows, columns, false);
      return;
    }
    // One line of marks may be a ruler, but several are rows.
    boolean beginsWithMarks = marksAbove.size() > 1 && isMarkAbove(flashMark);
    if (beginsWithMarks && marksAbove.size() + block.size() < rows) {
      takeMarksAbove(marksAbove.size());
    }
    if (block.isFull() && block.mayHaveHeader()) {
      block.dropFirst();
    } else if (block.isFull()) {
      addState(false);
      block = new RowBlock(rows, columns, true);
    }
    block.add(line);
    if (block.isFull() && (line.closesArray() || !line.suffix().isEmpty())) {
      endBlock();
    }
  }

  private void takeText(CharSequence text, PrintedLine line) {
    if (hasLetterOrDigit(text)) {
      boolean isCutRow =
          block.isInMidState() && columns > ANSWER_DIGITS && line.text().matches("\\d+");
      endBlock();
      if (!isCutRow) {
        texts.add(text, line);
      }
    } else if (block.size() > 0 && block.endsAtEmptyLine()) {
      endBlock();
    } else if (block.size() > 0) {
      block.addEmptyLine();
    }
  }

  private boolean isState() {
    return block.size() == rows || block.isFull();
  }

  /** Ends a block of rows. It is a state, a state that cannot be read, or a few numbers. */
  private void endBlock() {
    if (lacksMarksAbove()) {
      takeMarksAbove(rows - block.size());
    }
    marksAbove = new ArrayList<>();
    if (block.size() == 0) {
      return;
    }
    if (isState()) {
      addState(!block.touchesPrevious());
    } else if (block.size() > MOST_ANSWER_LINES) {
      addState(false);
    } else {
      for (RowLine line : block.lines()) {
        String text = columns <= ANSWER_DIGITS ? line.line().text() : line.prefix() + line.suffix();
        texts.add(text, line.line());
      }
    }
    block = new RowBlock(rows, columns, false);
  }

  /** Adds the block as a state, and passes on the text that stands on its first and last lines. */
  private void addState(boolean framed) {
    RowLine first = block.lines().get(0);
    RowLine last = block.lines().get(block.size() - 1);
    Heading heading = heading();
    // An answer may stand before the first row, as in "All flash at step 195: [[0, 0, ...".
    if (hasLetterOrDigit(first.prefix())) {
      texts.add(first.prefix(), first.line());
    }
    texts.stateFollows();
    texts.add(last.suffix(), last.line());
    marksAbove = new ArrayList<>();
    if (states.size() < MOST_STATES) {
      boolean cutOff = block.size() > 1 && block.size() < rows;
      states.add(new PrintedState(block.cells(), first.line().number(), heading, framed, cutOff));
    } else {
      texts.recordLoss(first.line(), true);
    }
  }

  /** The block's heading. It stands before a state on one line, or else in the lines above. */
  private @Nullable Heading heading() {
    Heading heading = block.size() == 1 ? headingIn(block.lines().get(0).prefix(), null) : null;
    if (heading == null) {
      for (PrintedLine line : texts.lastLinesAboveState()) {
        heading = headingIn(line.text(), heading);
      }
    }
    return heading;
  }

  /** The last heading in {@code text}, though one that names a step beats a bare number. */
  private static @Nullable Heading headingIn(String text, @Nullable Heading earlier) {
    Heading heading = earlier;
    Matcher found = HEADING.matcher(text);
    while (found.find()) {
      boolean namesStep = found.group(1) != null;
      if (namesStep || heading == null || !heading.namesStep()) {
        heading = new Heading(Integer.parseInt(found.group(2)), namesStep);
      }
    }
    return heading;
  }

  private static boolean hasDigit(CharSequence text, int from) {
    for (int at = from; at < text.length(); at++) {
      if (CellWords.isDigit(text.charAt(at))) {
        return true;
      }
    }
    return false;
  }

  private static boolean hasLetterOrDigit(CharSequence text) {
    for (int at = 0; at < text.length(); at++) {
      if (Character.isLetterOrDigit(text.charAt(at))) {
        return true;
      }
    }
    return false;
  }
}

package dumbo.check.output;

import dumbo.request.Text;
import java.io.IOException;
import java.io.Reader;

/**
 * The lines of an output as a terminal shows them: without colour codes, and in characters of one
 * byte, so that a line of 40 MiB fits the heap.
 */
final class TerminalLines {
  /** Stands for any character that matters only as a mark for a flash, such as an emoji. */
  static final char SYMBOL = '¤';

  private static final char ESCAPE = 0x1B;
  private static final char EMOJI_SELECTOR = 0xFE0F;
  private static final char BYTE_ORDER_MARK = 0xFEFF;
  private static final int LONG_LINE = 1 << 20;
  private static final int QUOTED = 100;

  private final Reader reader;
  private final int size;
  private final char[] buffer = new char[4096];
  private final StringBuilder line = new StringBuilder();
  private final StringBuilder start = new StringBuilder();
  private int number;
  private int firstNumber;
  private boolean continues;

  /** The text of the line, or of its beginning if it is long. */
  private String head = "";

  private int at;
  private int end;
  private int last;

  TerminalLines(Text text) {
    reader = text.open();
    size = text.size();
  }

  /** How many lines have been read. */
  int number() {
    return number;
  }

  /** All of the line last read. Reading the next one may overwrite it. */
  CharSequence text() {
    // A String is quicker to read than the builder, but a long line is not copied into one.
    return line.length() > head.length() ? line : head;
  }

  /** The line last read, cut short if it is long. */
  PrintedLine line() {
    return new PrintedLine(head, start.toString(), firstNumber, false);
  }

  /** Reads the next line, or tells that there is none. */
  boolean next() throws IOException {
    if (!continues) {
      line.setLength(0);
      firstNumber = number + 1;
    }
    continues = false;
    start.setLength(0);
    boolean afterReturn = last == '\r';
    int c = read();
    if (afterReturn && c == '\n') {
      c = read();
    }
    if (c < 0) {
      return false;
    }
    number++;
    while (c >= 0 && c != '\n' && c != '\r') {
      if (c == ESCAPE) {
        skipColourCode();
      } else if (c >= ' ' || c == '\t') {
        append((char) c);
      }
      c = read();
    }
    head = line.substring(0, Math.min(line.length(), TextLines.LONGEST));
    return true;
  }

  /** Has the next line added to the end of this one. */
  void continueLine() {
    continues = true;
  }

  private void skipColourCode() throws IOException {
    int c = read();
    if (c == '[' || c == '(') {
      do {
        c = read();
      } while (c >= ' ' && c < '@');
    }
    if (c == '\n' || c == '\r') {
      at--; // A code that is cut short does not swallow the end of its line.
    }
  }

  private void append(char c) {
    if (line.length() == LONG_LINE) {
      line.ensureCapacity(size); // Doubling up to 40 MiB would not fit the heap.
    }
    if (start.length() < QUOTED) {
      start.append(c);
    }
    if (c < 0xA0) {
      line.append(c);
    } else if (Character.isDigit(c)) {
      line.append(Character.digit(c, 10));
    } else if (Character.isSpaceChar(c) || drawsBox(c)) {
      line.append(' ');
    } else if (c == 'µ' || c == 'μ') {
      line.append('u');
    } else if (c == '：' || c == '→') {
      line.append(':');
    } else if (!Character.isLowSurrogate(c) && c != EMOJI_SELECTOR && c != BYTE_ORDER_MARK) {
      line.append(SYMBOL);
    }
  }

  private static boolean drawsBox(char c) {
    return c >= '─' && c <= '╿';
  }

  private int read() throws IOException {
    if (at == end) {
      at = 0;
      end = Math.max(0, reader.read(buffer));
    }
    last = at < end ? buffer[at++] : -1;
    return last;
  }
}

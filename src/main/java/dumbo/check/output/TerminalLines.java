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
  private static final int LONG_LINE = 1 << 20;
  private static final int QUOTED = 100;

  /** The line last read. Reading the next one overwrites it. */
  final StringBuilder line = new StringBuilder();

  /** The number of the line last read, from 1. */
  int number;

  private final Reader reader;
  private final int size;
  private final char[] buffer = new char[4096];
  private final StringBuilder start = new StringBuilder();
  private int at;
  private int end;
  private int last;
  private int kept;

  TerminalLines(Text text) {
    reader = text.open();
    size = text.size();
  }

  /** The beginning of the line last read, in its own characters. */
  String start() {
    return start.toString();
  }

  /** Reads the next line, or tells that there is none. */
  boolean next() throws IOException {
    line.setLength(kept);
    start.setLength(0);
    kept = 0;
    boolean afterReturn = last == '\r';
    int c = read();
    c = afterReturn && c == '\n' ? read() : c;
    if (c < 0) {
      return false;
    }
    for (number++; c >= 0 && c != '\n' && c != '\r'; c = read()) {
      if (c == ESCAPE) {
        skipColourCode();
      } else if (c >= ' ' || c == '\t') {
        append((char) c);
      }
    }
    return true;
  }

  /** Has the next line added to the end of this one. */
  void continueLine() {
    kept = line.length();
  }

  private void skipColourCode() throws IOException {
    int c = read();
    if (c == '[' || c == '(') {
      do {
        c = read();
      } while (c >= ' ' && c < '@');
    }
    at -= c == '\n' || c == '\r' ? 1 : 0;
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
    } else if (Character.isSpaceChar(c) || (c >= '─' && c <= '╿')) {
      line.append(' ');
    } else if (c == 'µ' || c == 'μ') {
      line.append('u');
    } else if (c == '：' || c == '→') {
      line.append(':');
    } else if (!Character.isLowSurrogate(c) && c != 0xFE0F && c != 0xFEFF) {
      line.append(SYMBOL);
    }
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

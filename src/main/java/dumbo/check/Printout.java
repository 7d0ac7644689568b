package dumbo.check;

import dumbo.request.Text;
import java.io.IOException;
import java.io.Reader;

/** The lines of an output as a terminal shows them, in one byte a character. */
final class Printout {
  private static final char ESCAPE = 0x1B;
  private static final int LONG_LINE = 1 << 20;

  private final Reader reader;
  private final int size;
  private final char[] buffer = new char[4096];
  private int at;
  private int end;
  private int last;
  private int kept;

  /** The line last read, which the next overwrites, and its number. */
  final StringBuilder line = new StringBuilder();

  int number;

  Printout(Text text) {
    reader = text.open();
    size = text.size();
  }

  /** Reads the next line, or tells that there is none. */
  boolean next() throws IOException {
    line.setLength(kept);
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

  /** Has the next line added to this one. */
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
    if (c < 0xA0) {
      line.append(c);
    } else if (Character.isSpaceChar(c) || (c >= '─' && c <= '╿')) {
      line.append(' ');
    } else if (c == 'µ' || c == 'μ') {
      line.append('u');
    } else if (!Character.isLowSurrogate(c) && c != 0xFE0F && c != 0xFEFF) {
      line.append('¤'); // Any other character may be a mark, and nothing more.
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

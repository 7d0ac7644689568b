package dumbo.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dumbo.request.Problem;
import dumbo.request.Problem.Code;
import dumbo.request.Quote;
import java.util.Locale;

/**
 * UTF-8 text, left as bytes to save time and memory. Places in it are byte offsets, and become
 * lines and columns only when something must be reported.
 */
final class Text {
  /** What {@link #characterAt} gives for a byte that begins no character. */
  static final int STRAY = -1;

  final byte[] bytes;
  final int start;
  final int end;

  Text(byte[] bytes, int start, int end) {
    this.bytes = bytes;
    this.start = start;
    this.end = end;
  }

  static Text of(String string) {
    byte[] bytes = string.getBytes(UTF_8);
    return new Text(bytes, 0, bytes.length);
  }

  /** The byte at this offset, or 0 past the end. */
  int byteAt(int at) {
    return at < end ? bytes[at] : 0;
  }

  /** How many bytes the character at this offset takes. A stray byte counts as a character. */
  int sizeAt(int at) {
    int size = Integer.numberOfLeadingZeros(~(bytes[at] << 24));
    for (int i = 1; i < size; i++) {
      if ((byteAt(at + i) & 0xC0) != 0x80) {
        return 1;
      }
    }
    return size < 2 || size > 4 ? 1 : size;
  }

  int characterAt(int at) {
    int size = sizeAt(at);
    if (size == 1) {
      return bytes[at] >= 0 ? bytes[at] : STRAY;
    }
    int c = bytes[at] & (0x7F >> size);
    for (int i = 1; i < size; i++) {
      c = (c << 6) | (bytes[at + i] & 0x3F);
    }
    return c >= 0x80 && c <= Character.MAX_CODE_POINT ? c : STRAY;
  }

  /** The character at this offset, in words. */
  String describe(int at) {
    int c = characterAt(at);
    return c == STRAY
        ? String.format(Locale.ROOT, "the byte 0x%02X, which is not UTF-8", bytes[at])
        : Quote.character(c);
  }

  String quote(int from, int to) {
    int enough = 4 * (Quote.MOST + 1);
    return Quote.of(new String(bytes, from, Math.min(to - from, enough), UTF_8));
  }

  /** Quotes the whole line that holds this offset. */
  String quoteLine(int at) {
    int to = at;
    while (to < end && !isLineBreak(to)) {
      to++;
    }
    return quote(lineStart(at), to);
  }

  int lineOf(int at) {
    int line = 1;
    for (int i = start; i < at; i++) {
      if (bytes[i] == '\n' || (bytes[i] == '\r' && byteAt(i + 1) != '\n')) {
        line++;
      }
    }
    return line;
  }

  /** A fault in the grid at this offset. {@code what} continues "Line 3, column 5: ". */
  Problem problem(int at, String what) {
    int line = lineOf(at);
    int column = 1;
    for (int i = lineStart(at); i < at; i += sizeAt(i)) {
      column++;
    }
    String detail = "Line " + line + ", column " + column + ": " + what;
    return new Problem(Code.BAD_GRID, detail, line, column);
  }

  private int lineStart(int at) {
    while (at > start && !isLineBreak(at - 1)) {
      at--;
    }
    return at;
  }

  private boolean isLineBreak(int at) {
    return bytes[at] == '\n' || bytes[at] == '\r';
  }
}

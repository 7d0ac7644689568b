package dumbo.input;

import java.io.IOException;
import java.io.Reader;

/** Splits text into words, line breaks, and marks: the single characters that separate words. */
final class Tokenizer {
  /** The kinds of token. */
  enum Token {
    /** A series of characters that are not marks or line breaks. */
    WORD,
    SPACE,
    QUOTE,
    /** A mark that separates cells, such as a comma. Two in a row enclose an empty cell. */
    DELIMITER,
    OPEN,
    CLOSE,
    LINE_BREAK,
    /** A line break spelled with a backslash, as in a string literal. */
    TYPED_BREAK,
    END
  }

  /** A word that is not all digits is cut off at this length, which no damaged row reaches. */
  private static final int LONGEST_TEXT = 2 * GridSizes.MAX_LINES;

  private final Reader reader;
  private final char[] buffer = new char[256];
  private int at;
  private int end;
  private int line = 1;
  private int nextColumn = 1;
  private int column;

  private final StringBuilder word = new StringBuilder();
  private int leadingDigits;
  private char mark;

  Tokenizer(Reader reader) throws IOException {
    this.reader = reader;
    if (peek(0) == 0xFEFF) {
      at++;
    }
  }

  Token next() throws IOException {
    Token token = kind();
    column = nextColumn;
    if (token == Token.WORD) {
      readWord();
    } else if (token == Token.LINE_BREAK) {
      int length = peek(0) == '\r' && peek(1) == '\n' ? 2 : 1;
      at += length;
      line++;
      nextColumn = 1;
    } else if (token != Token.END) {
      int length = token == Token.TYPED_BREAK ? typedBreak() : 1;
      mark = buffer[at];
      at += length;
      nextColumn += length;
    }
    return token;
  }

  /** The last word, which the next one overwrites. */
  CharSequence word() {
    return word;
  }

  /** How many digits the last word begins with. */
  int leadingDigits() {
    return leadingDigits;
  }

  /** The last mark. */
  char mark() {
    return mark;
  }

  /** Where the last word or mark began. */
  Position position() {
    return new Position(line, column);
  }

  private void readWord() throws IOException {
    word.setLength(0);
    int most = GridSizes.MAX_CELLS + 1;
    // Nearly all input is digits, so those that begin a word are taken a buffer at a time.
    for (int c = peek(0); c >= '0' && c <= '9'; c = peek(0)) {
      int past = at + 1;
      while (past < end && buffer[past] >= '0' && buffer[past] <= '9') {
        past++;
      }
      word.append(buffer, at, Math.min(past - at, most - word.length()));
      nextColumn += past - at;
      at = past;
    }
    leadingDigits = word.length();
    for (int c = peek(0); ; c = peek(0)) {
      if (c < '0' || c > '9') {
        if (kind() != Token.WORD && !(c == '+' && endsInExponent())) {
          return;
        }
        most = Math.min(most, Math.max(LONGEST_TEXT, word.length() + 2));
      }
      if (word.length() < most) {
        word.append((char) c);
      }
      if (!Character.isLowSurrogate(buffer[at])) {
        nextColumn++;
      }
      at++;
    }
  }

  private boolean endsInExponent() {
    char last = word.charAt(word.length() - 1);
    return Character.isDigit(word.charAt(0)) && (last == 'e' || last == 'E');
  }

  private Token kind() throws IOException {
    int c = peek(0);
    return switch (c) {
      case -1 -> Token.END;
      case '\n', '\r' -> Token.LINE_BREAK;
      // The last four are next line, zero-width space, word joiner and a stray byte order mark.
      case ' ', '\t', '\f', 0x0B, '+', 0x85, 0x200B, 0x2060, 0xFEFF -> Token.SPACE;
      case '"', '\'', '`', '‘', '’', '“', '”', '„', '«', '»' -> Token.QUOTE;
      case ',', ';', '|', '/' -> Token.DELIMITER;
      case '[', '{', '(' -> Token.OPEN;
      case ']', '}', ')' -> Token.CLOSE;
      case '\\' -> typedBreak() > 0 ? Token.TYPED_BREAK : Token.WORD;
      default -> c > 0x7F && Character.isSpaceChar(c) ? Token.SPACE : Token.WORD;
    };
  }

  /** The length of a typed {@code \n} or {@code \r\n} at this backslash, or 0. */
  private int typedBreak() throws IOException {
    if (peek(1) == 'n') {
      return 2;
    }
    if (peek(1) == 'r' && peek(2) == '\\' && peek(3) == 'n') {
      return 4;
    }
    return 0;
  }

  private int peek(int ahead) throws IOException {
    while (at + ahead >= end) {
      System.arraycopy(buffer, at, buffer, 0, end - at);
      end -= at;
      at = 0;
      int count = reader.read(buffer, end, buffer.length - end);
      if (count < 0) {
        return -1;
      }
      end += count;
    }
    return buffer[at + ahead];
  }
}

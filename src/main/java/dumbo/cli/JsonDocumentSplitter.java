package dumbo.cli;

import dumbo.request.Problem;
import dumbo.request.Problem.Code;
import dumbo.request.Text;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.InvalidPathException;
import org.jspecify.annotations.Nullable;

/**
 * Splits a file of JSON documents before each line that begins with an opening brace. So the file
 * can be of any length, and a broken document does not affect the others. A document may be
 * indented over several lines.
 */
final class JsonDocumentSplitter implements AutoCloseable {
  private static final int LONGEST = 16 << 20;

  private final Reader reader;
  private final char[] buffer = new char[8192];
  private int at;
  private int end;
  private int line = 1;
  private int firstLine;

  JsonDocumentSplitter(Console console, String file) throws Problem {
    try {
      reader = Text.decode(new BufferedInputStream(console.open(file)));
    } catch (IOException | InvalidPathException e) {
      throw Console.unreadable(e);
    }
  }

  /** Returns the text of the next document, or null at the end of the file. */
  @Nullable String next() throws Problem {
    StringBuilder text = new StringBuilder();
    char last = 0;
    while (at < end || fill()) {
      char c = buffer[at];
      if (c == '{' && last == '\n' && !text.isEmpty()) {
        break;
      }
      if (text.length() == LONGEST) {
        throw new Problem(Code.TOO_LARGE, "Line " + firstLine + " begins no result document.");
      }
      if (text.isEmpty()) {
        firstLine = line;
      }
      if (c == '\n') {
        line++;
      }
      if (!text.isEmpty() || !(Character.isWhitespace(c) || c == 0xFEFF)) {
        text.append(c);
      }
      last = c;
      at++;
    }
    return text.isEmpty() ? null : text.toString();
  }

  /** Returns the number of the line on which the last document began. */
  int line() {
    return firstLine;
  }

  private boolean fill() throws Problem {
    try {
      at = 0;
      end = reader.read(buffer);
      return end > 0;
    } catch (IOException e) {
      throw Console.unreadable(e);
    }
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}

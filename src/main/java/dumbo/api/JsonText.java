package dumbo.api;

import java.io.Writer;

/**
 * Collects the text of a document. Gson writes it in many short pieces, and a {@link
 * java.io.StringWriter} takes a lock for each, which was a tenth of a warm call.
 */
final class JsonText extends Writer {
  private final StringBuilder text = new StringBuilder(384);

  @Override
  public void write(int character) {
    text.append((char) character);
  }

  @Override
  public void write(String piece, int start, int length) {
    if (length == piece.length()) {
      text.append(piece); // This copies in bulk, where a range is copied character by character.
    } else {
      text.append(piece, start, start + length);
    }
  }

  @Override
  public void write(char[] piece, int start, int length) {
    text.append(piece, start, length);
  }

  @Override
  public void flush() {}

  @Override
  public void close() {}

  @Override
  public String toString() {
    return text.toString();
  }
}

package dumbo.request;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** A caller's text: UTF-16 with a byte order mark, or else UTF-8, whose mark stays as U+FEFF. */
public final class Text {
  /** What to tell someone whose file is not {@linkplain #isPlain plain text}. */
  public static final String NOT_PLAIN =
      "The input is not plain text. If it is an archive, unzip it and use the file inside. Save a"
          + " workbook (xlsx) or any other document as text or CSV, in UTF-8, and use that.";

  /** Archives, images and other binary files have a zero byte within this many characters. */
  private static final int HEAD = 16;

  /** Longer bytes are decoded as they are read, since 40 MiB would not fit the heap twice. */
  private static final int SHORT = 1 << 16;

  private final byte @Nullable [] bytes;
  private final String string;

  public Text(byte[] bytes) {
    if (bytes.length > SHORT) {
      this.bytes = bytes;
      string = "";
    } else {
      this.bytes = null;
      string = new String(bytes, charset(bytes));
    }
  }

  public Text(String string) {
    bytes = null;
    this.string = string;
  }

  /** How many bytes or characters it is held as. */
  public int size() {
    return bytes == null ? string.length() : bytes.length;
  }

  /** All of it if it is held as a string, and else nothing. */
  public String ifDecoded() {
    return string;
  }

  /** The first few characters that are not blank. */
  public String head() {
    Reader reader = open();
    char[] head = new char[HEAD];
    String start = "";
    try {
      for (int count; start.isEmpty() && (count = reader.read(head)) > 0; ) {
        start = new String(head, 0, count).replace('\uFEFF', ' ').strip();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e); // All is in memory.
    }
    return start;
  }

  /** Whether this is text, and not a binary file or a document such as a PDF. */
  public boolean isPlain() {
    String start = head();
    return start.indexOf(0) < 0 && !start.startsWith("{\\rtf") && !start.startsWith("%PDF-");
  }

  /** Reads from the start. */
  public Reader open() {
    return bytes == null
        ? new StringReader(string)
        : new InputStreamReader(new ByteArrayInputStream(bytes), charset(bytes));
  }

  /** Decodes a stream that can be reset. */
  public static Reader decode(InputStream in) throws IOException {
    in.mark(2);
    byte[] head = in.readNBytes(2);
    in.reset();
    return new InputStreamReader(in, charset(head));
  }

  // commons-io's BOMInputStream measured 30 ms of a 170 ms cold start, and 5 of a call's 23 µs.
  private static Charset charset(byte[] head) {
    if (head.length < 2) {
      return UTF_8;
    }
    int mark = (head[0] & 0xFF) << 8 | (head[1] & 0xFF);
    return mark == 0xFFFE || mark == 0xFEFF ? UTF_16 : UTF_8;
  }
}

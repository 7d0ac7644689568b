package dumbo.request;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import org.jspecify.annotations.Nullable;

/** A caller's text. It is read as a stream, since 40 MiB of it would not fit the heap twice. */
public final class Text {
  private final byte @Nullable [] bytes;
  private final String string;

  public Text(byte[] bytes) {
    this.bytes = bytes;
    string = "";
  }

  public Text(String string) {
    bytes = null;
    this.string = string;
  }

  /** How many bytes or characters it came as. */
  public int size() {
    return bytes == null ? string.length() : bytes.length;
  }

  /** Reads from the start. A UTF-8 byte order mark comes through, as U+FEFF. */
  public Reader open() throws IOException {
    return bytes == null ? new StringReader(string) : decode(new ByteArrayInputStream(bytes));
  }

  /** Decodes a stream that can be reset: UTF-16 with a byte order mark, or else UTF-8. */
  public static Reader decode(InputStream in) throws IOException {
    // commons-io's BOMInputStream measured 30 ms of a 170 ms cold start, and 5 of a call's 23 µs.
    in.mark(2);
    int mark = (in.read() << 8) | in.read();
    in.reset();
    return new InputStreamReader(in, mark == 0xFFFE || mark == 0xFEFF ? UTF_16 : UTF_8);
  }
}

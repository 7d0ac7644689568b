package dumbo.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import dumbo.request.Problem;
import java.io.ByteArrayInputStream;
import java.io.InputStreamReader;
import java.io.StringReader;

/** Opens bytes as strict JSON. */
public final class Json {
  /** Up to this size, decoding all at once is cheaper than a stream's buffer. */
  private static final int SMALL = 1 << 16;

  private Json() {}

  /** Opens UTF-8, or UTF-16 with a byte order mark. */
  public static JsonReader reader(byte[] bytes) throws Problem {
    return reader(Encoding.decode(bytes));
  }

  static JsonReader reader(Text text) {
    int length = text.end - text.start;
    JsonReader json =
        new JsonReader(
            length <= SMALL
                ? new StringReader(new String(text.bytes, text.start, length, UTF_8))
                : new InputStreamReader(
                    new ByteArrayInputStream(text.bytes, text.start, length), UTF_8));
    json.setStrictness(Strictness.STRICT);
    return json;
  }
}

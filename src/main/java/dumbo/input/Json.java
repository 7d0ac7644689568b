package dumbo.input;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import dumbo.request.Problem;
import dumbo.request.Problem.Code;
import dumbo.request.Text;
import java.io.IOException;

/** Opens bytes as strict JSON. */
public final class Json {
  private Json() {}

  /** Opens UTF-8, or UTF-16 with a byte order mark. */
  public static JsonReader reader(byte[] bytes) throws Problem {
    try {
      return reader(new Text(bytes), Strictness.STRICT);
    } catch (IOException e) {
      throw new Problem(Code.BAD_REQUEST, "The JSON cannot be read.");
    }
  }

  static JsonReader reader(Text text, Strictness strictness) throws IOException {
    JsonReader json = new JsonReader(text.open());
    json.setStrictness(strictness);
    return json;
  }
}

package dumbo.input;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import dumbo.request.Text;

/** Opens text as JSON. */
public final class Json {
  private Json() {}

  /** Opens bytes as strict JSON. */
  public static JsonReader reader(byte[] bytes) {
    return reader(new Text(bytes), Strictness.STRICT);
  }

  static JsonReader reader(Text text, Strictness strictness) {
    JsonReader json = new JsonReader(text.open());
    json.setStrictness(strictness);
    return json;
  }
}

package dumbo.api;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Something that is sent, stored or logged as a JSON object. */
public interface Document {
  /** Writes the members, without the braces, so that another document can add to them. */
  void writeMembers(JsonWriter json) throws IOException;

  default void write(JsonWriter json) throws IOException {
    json.beginObject();
    writeMembers(json);
    json.endObject();
  }

  /** The object, on one line. */
  default String toJson() {
    JsonText text = new JsonText();
    try {
      write(new JsonWriter(text));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }
}

package dumbo.lambda;

import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dumbo.input.Json;
import dumbo.request.Problem;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An event or a part of one. Whatever is missing, null or of another type reads as empty. */
final class Event {
  /** A string, a list or a map. Gson's own tree would add twenty classes to the cold start. */
  private final @Nullable Object json;

  private final boolean direct;

  private Event(@Nullable Object json, boolean direct) {
    this.json = json;
    this.direct = direct;
  }

  /** Builds a tree of the members that are needed. A grid is left to the reader, which streams. */
  static Event read(byte[] bytes) {
    try {
      JsonReader reader = Json.reader(bytes);
      Map<String, @Nullable Object> members = new LinkedHashMap<>();
      reader.beginObject();
      while (reader.hasNext()) {
        String name = reader.nextName();
        switch (name) {
          case "grid" -> {
            return new Event(null, true);
          }
          case "version",
              "httpMethod",
              "path",
              "rawPath",
              "rawQueryString",
              "queryStringParameters",
              "multiValueQueryStringParameters",
              "headers",
              "requestContext",
              "body",
              "isBase64Encoded",
              "Records",
              "Event" ->
              members.put(name, readValue(reader));
          default -> reader.skipValue();
        }
      }
      return new Event(members, false);
    } catch (IOException | Problem | IllegalStateException notAnObject) {
      return new Event(null, false);
    }
  }

  /** The reader limits the nesting, and so this recursion. */
  private static @Nullable Object readValue(JsonReader reader) throws IOException {
    JsonToken token = reader.peek();
    if (token == JsonToken.BEGIN_OBJECT) {
      Map<String, @Nullable Object> members = new LinkedHashMap<>();
      for (reader.beginObject(); reader.hasNext(); ) {
        members.put(reader.nextName(), readValue(reader));
      }
      reader.endObject();
      return members;
    }
    if (token == JsonToken.BEGIN_ARRAY) {
      List<@Nullable Object> elements = new ArrayList<>();
      for (reader.beginArray(); reader.hasNext(); ) {
        elements.add(readValue(reader));
      }
      reader.endArray();
      return elements;
    }
    if (token == JsonToken.NULL) {
      reader.nextNull();
      return null;
    }
    return token == JsonToken.BOOLEAN ? String.valueOf(reader.nextBoolean()) : reader.nextString();
  }

  boolean isDirect() {
    return direct;
  }

  boolean isHttp() {
    return !text("httpMethod").isEmpty()
        || !get("requestContext").get("http").text("method").isEmpty();
  }

  boolean isS3() {
    List<Event> records = get("Records").elements();
    for (Event record : records) {
      if (record.get("s3").get("object").text("key").isEmpty()) {
        return false;
      }
    }
    return !records.isEmpty() || text("Event").equals("s3:TestEvent");
  }

  Event get(String name) {
    return new Event(json instanceof Map<?, ?> object ? object.get(name) : null, false);
  }

  String text(String name) {
    return get(name).text();
  }

  /** A value as text. An array's values are joined by commas, as API Gateway joins them. */
  private String text() {
    if (json instanceof String text) {
      return text;
    }
    List<String> texts = new ArrayList<>();
    for (Event element : elements()) {
      texts.add(element.text());
    }
    return String.join(",", texts);
  }

  /** An object's members, each as text. */
  Map<String, String> texts() {
    Map<String, String> texts = new LinkedHashMap<>();
    if (json instanceof Map<?, ?> object) {
      for (Object name : object.keySet()) {
        texts.put((String) name, text((String) name));
      }
    }
    return texts;
  }

  List<Event> elements() {
    List<Event> elements = new ArrayList<>();
    if (json instanceof List<?> array) {
      for (Object element : array) {
        elements.add(new Event(element, false));
      }
    }
    return elements;
  }
}

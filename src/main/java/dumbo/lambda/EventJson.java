package dumbo.lambda;

import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dumbo.input.Json;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A lenient view of an event's JSON, or of a part of it. A member that is missing, null or of the
 * wrong type reads as empty, so adapters need no null checks.
 *
 * <p>It is built with Gson's streaming reader, because Gson's own tree would load 20 more classes
 * at every cold start.
 *
 * @param type the token with which the value begins
 * @param scalar the text of a string, a number or a boolean
 * @param members the members of an object
 * @param elements the elements of an array
 */
record EventJson(
    JsonToken type, String scalar, Map<String, EventJson> members, List<EventJson> elements) {
  /**
   * A tree takes about 100 bytes of heap for each value. No event from AWS has nearly this many.
   */
  private static final int MAX_VALUES = 500_000;

  private static final EventJson EMPTY = new EventJson(JsonToken.NULL, "", Map.of(), List.of());

  /** Parses a payload. The result is empty if the payload is not JSON or has too many values. */
  static EventJson parse(byte[] payload) {
    try {
      return read(Json.reader(payload), new AtomicInteger());
    } catch (IOException notJson) {
      return EMPTY;
    }
  }

  /**
   * Reads one value, and counts it. The reader's limit of 255 nested values keeps the recursion
   * shallow.
   */
  private static EventJson read(JsonReader json, AtomicInteger values) throws IOException {
    if (values.incrementAndGet() > MAX_VALUES) {
      throw new IOException("Too many values");
    }
    JsonToken type = json.peek();
    if (type == JsonToken.BEGIN_OBJECT) {
      Map<String, EventJson> members = new LinkedHashMap<>();
      json.beginObject();
      while (json.hasNext()) {
        members.put(json.nextName(), read(json, values));
      }
      json.endObject();
      return new EventJson(type, "", members, List.of());
    }
    if (type == JsonToken.BEGIN_ARRAY) {
      List<EventJson> elements = new ArrayList<>();
      json.beginArray();
      while (json.hasNext()) {
        elements.add(read(json, values));
      }
      json.endArray();
      return new EventJson(type, "", Map.of(), elements);
    }
    if (type == JsonToken.NULL) {
      json.nextNull();
      return EMPTY;
    }
    String scalar =
        type == JsonToken.BOOLEAN ? String.valueOf(json.nextBoolean()) : json.nextString();
    return new EventJson(type, scalar, Map.of(), List.of());
  }

  EventJson get(String name) {
    return members.getOrDefault(name, EMPTY);
  }

  boolean has(String name) {
    return get(name).type != JsonToken.NULL;
  }

  String text(String name) {
    return get(name).text();
  }

  /** A value as text. An array's values are joined by commas, as API Gateway joins them. */
  private String text() {
    StringJoiner joined = new StringJoiner(",").setEmptyValue(scalar);
    for (EventJson element : elements) {
      joined.add(element.text());
    }
    return joined.toString();
  }

  /**
   * The members of the objects with these names, each as text. An event may have a map of single
   * values and a map of lists, and the later map wins.
   */
  Map<String, String> texts(String... names) {
    Map<String, String> texts = new LinkedHashMap<>();
    for (String name : names) {
      for (Map.Entry<String, EventJson> member : get(name).members.entrySet()) {
        texts.put(member.getKey(), member.getValue().text());
      }
    }
    return texts;
  }
}

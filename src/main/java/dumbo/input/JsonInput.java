package dumbo.input;

import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dumbo.request.Option;
import dumbo.request.Options;
import dumbo.request.Problem;
import dumbo.request.Problem.Code;
import dumbo.request.Quote;
import java.io.IOException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a JSON request, or the bare value of its member {@code grid}. */
final class JsonInput {
  /**
   * The longest JSON that may hold characters outside ASCII. One of them doubles the memory that
   * gson needs for a string, and a string of 40 MiB would then not fit a heap of 256. The largest
   * grid, packed, takes just over 16.
   */
  private static final int MAX_WIDE_BYTES = 18 << 20;

  private final Text input;
  private final JsonReader json;
  private final Options options = new Options();

  // The grid is one or the other.
  private @Nullable Text string;
  private @Nullable JsonRows array;

  private JsonInput(Text input) {
    this.input = input;
    json = Json.reader(input);
  }

  /** The puzzle, or null if the input is not meant as JSON. */
  static @Nullable Puzzle read(Text input, Options given) throws Problem {
    int at = pastSpace(input, input.start);
    int first = input.byteAt(at);
    boolean request = first == '{' && opensRequest(input, at);
    if (!request && !((first == '[' || first == '"') && syntaxError(input) == null)) {
      return null;
    }
    checkFitsMemory(input);
    JsonInput reader = new JsonInput(input);
    try {
      if (request) {
        reader.readRequest();
      } else {
        reader.readGrid();
      }
    } catch (Problem problem) {
      // Broken JSON is the better explanation, wherever in the request it is.
      IOException error = request ? syntaxError(input) : null;
      throw error == null ? problem : broken(error);
    } catch (IOException e) {
      if (request) {
        throw broken(e);
      }
      return null; // A real line break inside a string: skipping over it does not notice.
    }
    Options options = given.over(reader.options);
    if (reader.array != null) {
      return reader.array.puzzle(options);
    }
    if (reader.string != null) {
      return TextInput.read(reader.string, options);
    }
    throw new Problem(Code.BAD_GRID, "The request has no member grid.");
  }

  /** A brace, space and a quoted digit begin a C array of strings, which is read as text. */
  private static boolean opensRequest(Text input, int brace) {
    int quote = pastSpace(input, brace + 1);
    return input.byteAt(quote) == '"'
        && (quote == brace + 1
            || !Character.isDigit(input.byteAt(quote + 1))
            || syntaxError(input) == null);
  }

  private static int pastSpace(Text input, int at) {
    while (" \t\r\n".indexOf(input.byteAt(at)) >= 0) {
      at++;
    }
    return at;
  }

  /** What keeps the input from being one JSON value, or null. */
  private static @Nullable IOException syntaxError(Text input) {
    try {
      JsonReader json = Json.reader(input);
      json.skipValue();
      expectEnd(json);
      return null;
    } catch (IOException e) {
      return e;
    }
  }

  private static void expectEnd(JsonReader json) throws IOException {
    if (json.peek() != JsonToken.END_DOCUMENT) {
      throw new IOException("More follows the value");
    }
  }

  private static void checkFitsMemory(Text input) throws Problem {
    if (input.end - input.start <= MAX_WIDE_BYTES) {
      return;
    }
    for (int at = input.start; at < input.end; at++) {
      if (input.bytes[at] < 0 || (input.bytes[at] == '\\' && input.byteAt(at + 1) == 'u')) {
        throw new Problem(
            Code.TOO_LARGE,
            "JSON of more than 18 MiB must be ASCII, with no \\u escapes. Send the grid as text.");
      }
    }
  }

  private void readRequest() throws IOException, Problem {
    json.beginObject();
    while (json.hasNext()) {
      String name = json.nextName();
      if (name.equals("grid")) {
        readGrid();
      } else {
        readOption(name);
      }
    }
    json.endObject();
    expectEnd(json);
  }

  private void readOption(String name) throws IOException, Problem {
    Option option = Option.named(name);
    if (option == null) {
      // The value may be a failed download's own message. A long name leaves no room to quote it.
      boolean showValue = name.length() <= Quote.MOST && json.peek() == JsonToken.STRING;
      String member = showValue ? name + ": " + json.nextString() : name;
      throw new Problem(
          Code.BAD_OPTION,
          "Found the member " + Quote.of(member) + ", expected only grid, " + Option.NAMES + ".");
    }
    JsonToken token = json.peek();
    if (token == JsonToken.NULL) {
      json.nextNull();
    } else if (token == JsonToken.NUMBER || token == JsonToken.STRING) {
      options.put(option, json.nextString());
    } else {
      throw option.refuse(describe(token));
    }
  }

  private void readGrid() throws IOException, Problem {
    if (string != null || array != null) {
      throw new Problem(Code.BAD_REQUEST, "The request has the member grid twice.");
    }
    JsonToken token = json.peek();
    if (token == JsonToken.STRING) {
      string = Text.of(json.nextString());
    } else if (token == JsonToken.BEGIN_ARRAY) {
      array = new JsonRows(input, json);
    } else {
      throw new Problem(
          Code.BAD_GRID, "Member grid: found " + describe(token) + ", expected a string or array.");
    }
  }

  /** The kind of value that begins with this token, in words. */
  static String describe(JsonToken token) {
    String kind = token.name().toLowerCase(Locale.ROOT);
    return token == JsonToken.NULL
        ? kind
        : kind.startsWith("begin_") ? kind.replace("begin_", "an ") : "a " + kind;
  }

  /** Gson gives the place only in its message, along with advice meant for programmers. */
  private static Problem broken(IOException e) {
    Matcher place = Pattern.compile(" at line (\\d+) column (\\d+)").matcher("" + e.getMessage());
    String advice = "Check quotes, commas and brackets; a line break in a string is written \\n.";
    if (!place.find()) {
      return new Problem(Code.BAD_REQUEST, "The JSON is broken. " + advice);
    }
    return new Problem(
        Code.BAD_REQUEST,
        "The JSON breaks off or goes wrong near" + place.group().substring(3) + ". " + advice,
        Integer.parseInt(place.group(1)),
        Integer.parseInt(place.group(2)));
  }
}

package dumbo.input;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dumbo.request.Option;
import dumbo.request.Options;
import dumbo.request.Problem;
import dumbo.request.Problem.Code;
import dumbo.request.Quote;
import dumbo.request.Text;
import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/**
 * The grid and the options of a JSON input. The input is either a request, such as {@code {"grid":
 * ["12", "34"], "steps": 5}}, or just the value of its member {@code grid}.
 */
final class JsonRequest {
  /**
   * The longest JSON that may hold characters outside ASCII. One such character doubles the memory
   * that Gson needs for a string, and a string of 40 MiB would then not fit a heap of 256 MiB. The
   * largest grid takes just over 16 MiB if its rows are packed.
   */
  static final int MAX_WIDE_CHARACTERS = 18 << 20;

  private final Text input;
  private final JsonReader json;
  private final Options options = new Options();
  private boolean hasMembers;

  // Once the grid has been read, exactly one of these two holds it.
  private @Nullable String string;
  private @Nullable JsonRows array;

  JsonRequest(Text input) throws IOException, Problem {
    checkFitsMemory(input);
    this.input = input;
    json = Json.reader(input, Strictness.LENIENT);
  }

  Options options() {
    return options;
  }

  /** Whether the input began like an object, with at least one member. */
  boolean hasMembers() {
    return hasMembers;
  }

  /** The grid, if it came as a string. */
  @Nullable String gridString() {
    return string;
  }

  /** The grid, if it came as an array. */
  @Nullable JsonRows gridArray() {
    return array;
  }

  private static void checkFitsMemory(Text input) throws IOException, Problem {
    if (input.size() <= MAX_WIDE_CHARACTERS) {
      return;
    }
    Reader reader = input.open();
    char[] piece = new char[1 << 16];
    boolean wide = false;
    int length = 0;
    char last = 0;
    for (int count; (count = reader.read(piece)) > 0; ) {
      for (int i = 0; i < count; i++) {
        // The first character may be a byte order mark, which Gson drops.
        boolean isOutsideAscii = piece[i] > 0x7F && length > 0;
        boolean isUnicodeEscape = piece[i] == 'u' && last == '\\';
        wide |= isOutsideAscii || isUnicodeEscape;
        last = piece[i];
        length++;
      }
    }
    if (wide && length > MAX_WIDE_CHARACTERS) {
      throw new Problem(
          Code.TOO_LARGE,
          "JSON of more than 18 MiB must be ASCII, with no \\u escapes. Send the grid as text.");
    }
  }

  /** Reads an input that is just the value of {@code grid}, which must be strict JSON. */
  void readBareGrid() throws IOException, Problem {
    json.setStrictness(Strictness.STRICT);
    readGrid();
  }

  /** Reads an object with the member {@code grid} and any options, leniently. */
  void readMembers() throws IOException, Problem {
    if (json.peek() != JsonToken.BEGIN_OBJECT) {
      throw new IOException("Not an object");
    }
    Problem wrongMember = null;
    String firstText = null;
    String firstArray = null;
    for (json.beginObject(); json.hasNext(); ) {
      String name = json.nextName();
      JsonToken token = json.peek();
      hasMembers = true;
      Option option = Option.named(name);
      if (name.equals("grid")) {
        readGrid();
      } else if (option != null && token == JsonToken.NUMBER) {
        options.putJsonNumber(option, json.nextString());
      } else if (option != null && token == JsonToken.STRING) {
        options.put(option, json.nextString());
      } else {
        if (wrongMember == null && (option == null || token != JsonToken.NULL)) {
          wrongMember = option == null ? unknown(name) : option.refuse(Json.describe(token));
        }
        if (firstArray == null && token == JsonToken.BEGIN_ARRAY) {
          firstArray = name;
        }
        // An object without a grid may be a failed download, whose message is worth quoting.
        if (firstText == null && token == JsonToken.STRING) {
          firstText = Quote.of(json.nextString());
        } else {
          json.skipValue();
        }
      }
    }
    json.endObject();
    JsonToken next = json.peek();
    if (next == JsonToken.BEGIN_OBJECT && hasGrid()) {
      JsonReader again = Json.reader(input, Strictness.LENIENT);
      again.beginObject();
      throw Position.severalGrids(Json.position(json.toString()), Json.position(again.toString()));
    } else if (next != JsonToken.END_DOCUMENT) {
      throw new IOException("More follows the object in " + json);
    } else if (!hasGrid()) {
      throw noGrid(firstText, firstArray);
    } else if (wrongMember != null) {
      throw wrongMember;
    }
  }

  /**
   * A message has room for one quote, which is the object's first text or its first array's name.
   */
  private static Problem noGrid(@Nullable String firstText, @Nullable String firstArray) {
    String detail = "Found no grid: the object has no such member.";
    String member = "another member";
    if (firstText != null) {
      detail += " Its first text is " + firstText + ".";
    } else if (firstArray != null) {
      member = "its member " + Quote.of(firstArray);
    }
    return new Problem(
        Code.BAD_GRID, detail + " If " + member + " holds the grid, rename it to grid.");
  }

  private static Problem unknown(String name) {
    return new Problem(
        Code.BAD_OPTION,
        "Found the member " + Quote.of(name) + ", expected only grid, " + Option.NAMES + ".");
  }

  private boolean hasGrid() {
    return string != null || array != null;
  }

  private void readGrid() throws IOException, Problem {
    if (hasGrid()) {
      throw new Problem(Code.BAD_REQUEST, "The request has the member grid twice.");
    }
    JsonToken token = json.peek();
    if (token == JsonToken.STRING) {
      string = json.nextString();
    } else if (token == JsonToken.BEGIN_ARRAY) {
      array = new JsonRows(json);
    } else {
      throw new Problem(
          Code.BAD_GRID,
          "Member grid: found " + Json.describe(token) + ", expected a string or array.");
    }
  }
}

package dumbo.input;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dumbo.request.Problem;
import dumbo.request.Problem.Code;
import dumbo.request.Text;
import java.io.IOException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Opens text as JSON, and names its tokens for messages. */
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

  static boolean isStrict(Text input) {
    return syntaxError(input) == null;
  }

  /** Says where a text stops being strict JSON, or returns null if all of it is. */
  public static @Nullable Problem syntaxError(Text input) {
    try {
      JsonReader json = reader(input, Strictness.STRICT);
      json.skipValue();
      var unused = json.peek(); // This throws if anything follows the value.
      return null;
    } catch (IOException e) {
      return broken(e);
    }
  }

  /** Names the kind of value that begins with this token, as in "an array" or "a number". */
  static String describe(JsonToken token) {
    String kind = token.name().toLowerCase(Locale.ROOT);
    return token == JsonToken.NULL
        ? kind
        : kind.startsWith("begin_") ? kind.replace("begin_", "an ") : "a " + kind;
  }

  /** Gson gives a line and a column only inside its messages, so they are parsed from there. */
  static Position position(String words) {
    Matcher at = Pattern.compile(" at line (\\d+) column (\\d+)").matcher(words);
    return at.find()
        ? new Position(Integer.parseInt(at.group(1)), Integer.parseInt(at.group(2)))
        : new Position(1, 1);
  }

  /** Rewords Gson's syntax error, whose own message gives advice that is meant for programmers. */
  static Problem broken(IOException e) {
    Position at = position(String.valueOf(e.getMessage()));
    String detail =
        "The JSON breaks off or goes wrong near line %s, column %s. Check its quotes, commas and brackets.";
    return new Problem(Code.BAD_REQUEST, detail.formatted(at.line(), at.column()))
        .at(at.line(), at.column());
  }
}

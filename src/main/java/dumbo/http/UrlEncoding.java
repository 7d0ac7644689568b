package dumbo.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dumbo.request.Option;
import dumbo.request.Problem;
import java.net.URLDecoder;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.StringTokenizer;

/**
 * Decodes query strings and URL-encoded forms. The values of a form are kept as bytes, because a
 * grid may be in UTF-16.
 */
public final class UrlEncoding {
  private UrlEncoding() {}

  /** The parameters of a raw query string, with the values of a repeated name joined by commas. */
  public static Map<String, String> query(String raw) {
    Map<String, StringJoiner> values = new LinkedHashMap<>();
    var pairs = new StringTokenizer(new String(raw.getBytes(UTF_8), ISO_8859_1), "&");
    while (pairs.hasMoreTokens()) {
      String[] pair = pairs.nextToken().split("=", 2);
      String name = new String(decode(pair, 0), UTF_8);
      values.putIfAbsent(name, new StringJoiner(","));
      values.get(name).add(new String(decode(pair, 1), UTF_8));
    }
    Map<String, String> query = new LinkedHashMap<>();
    for (Map.Entry<String, StringJoiner> parameter : values.entrySet()) {
      query.put(parameter.getKey(), parameter.getValue().toString());
    }
    return query;
  }

  static boolean hasGridField(String text) {
    return text.startsWith(FormFields.GRID + "=") || text.contains("&" + FormFields.GRID + "=");
  }

  /** Whether text is a form by its content alone: it is all encoded, or it sets an option. */
  static boolean isClearlyForm(String text) {
    for (var pairs = new StringTokenizer(text, "&"); pairs.hasMoreTokens(); ) {
      String[] pair = pairs.nextToken().split("=", 2);
      if (pair.length == 2 && Option.named(pair[0]) != null) {
        return true;
      }
    }
    return text.matches("[\\w%+&=.*~-]*\\s*");
  }

  /** Whether the last pair is an option, as {@code curl --data-binary @grid -d steps=10} makes. */
  static boolean endsInOption(String text) {
    int name = text.lastIndexOf('&') + 1;
    int equals = text.indexOf('=', name);
    return name > 0 && equals > 0 && Option.named(text.substring(name, equals)) != null;
  }

  /** Reads a form, given as one character for each byte. */
  static FormFields form(String body) throws Problem {
    FormFields form = new FormFields();
    for (var pairs = new StringTokenizer(body, "&"); pairs.hasMoreTokens(); ) {
      String[] pair = pairs.nextToken().split("=", 2);
      form.addField(new String(decode(pair, 0), UTF_8), decode(pair, 1));
    }
    return form;
  }

  /**
   * Decodes the name (part 0) or the value (part 1) of a pair. A percent sign that does not begin
   * an escape stands for itself, as it does in a browser.
   */
  private static byte[] decode(String[] pair, int part) {
    String text = part < pair.length ? pair[part] : "";
    String escaped = text.contains("%") ? text.replaceAll("%(?!\\p{XDigit}{2})", "%25") : text;
    return URLDecoder.decode(escaped, ISO_8859_1).getBytes(ISO_8859_1);
  }
}

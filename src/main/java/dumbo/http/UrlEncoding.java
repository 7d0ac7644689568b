package dumbo.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dumbo.request.Option;
import dumbo.request.Problem;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A cursor over the pairs of a query string or a URL-encoded form. Unlike {@code URLDecoder} it
 * yields bytes, since a grid may be UTF-16, and leaves a stray percent sign as it is.
 */
public final class UrlEncoding {
  private final byte[] bytes;
  private int start;
  private int equals;
  private int end = -1;

  private UrlEncoding(byte[] bytes) {
    this.bytes = bytes;
  }

  /** The parameters of a raw query string, with the values of a repeated name joined by commas. */
  public static Map<String, String> query(String raw) {
    Map<String, String> query = new LinkedHashMap<>();
    for (UrlEncoding pair = new UrlEncoding(raw.getBytes(UTF_8)); pair.next(); ) {
      String earlier = query.get(pair.name());
      query.put(
          pair.name(), (earlier == null ? "" : earlier + ",") + new String(pair.value(), UTF_8));
    }
    return query;
  }

  static boolean hasGridField(String text) {
    return text.startsWith(Form.GRID + "=") || text.contains("&" + Form.GRID + "=");
  }

  /** Whether the last pair is an option, as {@code curl --data-binary @grid -d steps=10} makes. */
  static boolean endsInOption(String text) {
    int name = text.lastIndexOf('&') + 1;
    int equals = text.indexOf('=', name);
    return name > 0 && equals > 0 && Option.named(text.substring(name, equals)) != null;
  }

  static Form form(byte[] body) throws Problem {
    Form form = new Form();
    for (UrlEncoding pair = new UrlEncoding(body); pair.next(); ) {
      form.addField(pair.name(), pair.value());
    }
    return form;
  }

  private boolean next() {
    do {
      start = end + 1;
      end = find('&', start, bytes.length);
    } while (start == end && end < bytes.length);
    equals = find('=', start, end);
    return start < end;
  }

  private int find(char mark, int from, int to) {
    while (from < to && bytes[from] != mark) {
      from++;
    }
    return from;
  }

  private String name() {
    return new String(decode(start, equals), UTF_8);
  }

  private byte[] value() {
    return decode(Math.min(equals + 1, end), end);
  }

  private byte[] decode(int from, int to) {
    byte[] decoded = new byte[to - from];
    int size = 0;
    for (int at = from; at < to; at++) {
      int escaped =
          bytes[at] == '%' && at + 2 < to
              ? (Character.digit(bytes[at + 1], 16) << 4) | Character.digit(bytes[at + 2], 16)
              : -1;
      if (escaped >= 0) {
        decoded[size++] = (byte) escaped;
        at += 2;
      } else {
        decoded[size++] = bytes[at] == '+' ? (byte) ' ' : bytes[at];
      }
    }
    return Arrays.copyOf(decoded, size);
  }
}

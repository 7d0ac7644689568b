package dumbo.request;

import java.util.Locale;
import java.util.regex.Pattern;

/** Makes users' text safe to show in a message. */
public final class Quote {
  /** The most characters quoted at once. A message holds at most 80 in all. */
  private static final int MOST = 76;

  /** Control and format characters, lone surrogates, and line and paragraph separators. */
  private static final Pattern HIDDEN = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}]");

  private Quote() {}

  /** The start of {@code text}, in quotes. */
  public static String of(String text) {
    int end = 0;
    for (int count = 0; count < MOST && end < text.length(); count++) {
      end = text.offsetByCodePoints(end, 1);
    }
    return "'" + printable(text.substring(0, end)) + (end < text.length() ? "...'" : "'");
  }

  /** Replaces each character that a terminal would obey or hide. */
  public static String printable(String text) {
    return HIDDEN.matcher(text.replace('\t', ' ')).replaceAll("\uFFFD");
  }

  /** One character, with its number if it could be taken for another. */
  public static String character(int c) {
    if (c == 0xFFFD) {
      return "a byte that is not UTF-8";
    }
    String number = String.format(Locale.ROOT, "U+%04X", c);
    if (HIDDEN.matcher(Character.toString(c)).matches()) {
      return "the invisible character " + number;
    }
    return "'" + Character.toString(c) + (c < 0x80 ? "'" : "' (" + number + ")");
  }
}

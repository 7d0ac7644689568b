package dumbo.request;

import java.util.Locale;

/** Makes users' text safe to show in a message. */
public final class Quote {
  /** The most characters quoted at once. A message holds at most 80 in all. */
  private static final int MOST = 76;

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
    StringBuilder shown = new StringBuilder();
    for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
      int c = text.codePointAt(i);
      shown.appendCodePoint(c == '\t' ? ' ' : isHidden(c) ? 0xFFFD : c);
    }
    return shown.toString();
  }

  /** One character, with its number if it could be taken for another. */
  public static String character(int c) {
    if (c == 0xFFFD) {
      return "a byte that is not UTF-8";
    }
    String number = String.format(Locale.ROOT, "U+%04X", c);
    if (isHidden(c)) {
      return "the invisible character " + number;
    }
    return "'" + Character.toString(c) + (c < 0x80 ? "'" : "' (" + number + ")");
  }

  private static boolean isHidden(int c) {
    return switch (Character.getType(c)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          true;
      default -> false;
    };
  }
}

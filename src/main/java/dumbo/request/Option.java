package dumbo.request;

import dumbo.engine.Grid;
import dumbo.request.Problem.Code;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** The options, each a whole number in a range. */
public enum Option {
  STEPS("steps", 0, Option.MOST_STEPS),
  MAX_STEPS("maxSteps", 1, Option.MOST_STEPS),
  COLUMNS("columns", 1, Grid.MAX_SIDE),
  FROM("from", 0, Option.MOST_STEPS),
  TO("to", 0, Option.MOST_STEPS);

  static final int MOST_STEPS = 1_000_000_000;
  public static final String NAMES = "steps, maxSteps, columns, from and to";

  /** Longer values are refused unread, since parsing a decimal takes quadratic time. */
  private static final int LONGEST = 64;

  private final String label;
  private final int min;
  private final int max;

  Option(String label, int min, int max) {
    this.label = label;
    this.min = min;
    this.max = max;
  }

  /** The option with this name in a request, if there is one. */
  public static @Nullable Option named(String name) {
    for (Option option : values()) {
      if (option.label.equals(name)) {
        return option;
      }
    }
    return null;
  }

  /** Reads a value: {@code 100}, {@code 100.0} and {@code 1e2} are the same. */
  int parse(String text) throws Problem {
    long value = wholeNumber(text);
    if (value < min || value > max) {
      throw refuse(Quote.of(text));
    }
    return (int) value;
  }

  /** The number that {@code text} spells, or -1. */
  private static long wholeNumber(String text) {
    boolean digitsOnly = true;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= 0x80 || i == LONGEST) {
        return -1;
      }
      digitsOnly &= c >= '0' && c <= '9';
    }
    try {
      return digitsOnly ? Long.parseLong(text) : new BigDecimal(text).longValueExact();
    } catch (NumberFormatException | ArithmeticException e) {
      return -1;
    }
  }

  public Problem refuse(String found) {
    String expected = "a whole number from " + min + " to " + max;
    return new Problem(
        Code.BAD_OPTION, "Option " + label + ": found " + found + ", expected " + expected + ".");
  }
}

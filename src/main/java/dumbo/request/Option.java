package dumbo.request;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dumbo.engine.grid.Grid;
import dumbo.request.Problem.Code;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** The options. All but {@code output}, which is text, are whole numbers in a range. */
public enum Option {
  STEPS("steps", 0, Option.MOST_STEPS),
  MAX_STEPS("maxSteps", 1, Option.MOST_STEPS),
  COLUMNS("columns", 1, Grid.MAX_SIDE),
  FROM("from", 0, Option.MOST_STEPS),
  TO("to", 0, Option.MOST_STEPS),
  PART1("part1", -Option.MOST_CLAIMED, Option.MOST_CLAIMED),
  PART2("part2", -Option.MOST_CLAIMED, Option.MOST_CLAIMED),
  OUTPUT("output", 0, 0);

  public static final String NAMES = "steps, maxSteps, columns, from, to, part1, part2 and output";

  /** The value of {@code part2} that stands for the word never. */
  public static final long NEVER = Long.MAX_VALUE;

  public static final int MOST_STEPS = 1_000_000_000;
  private static final long MOST_CLAIMED = 1L << 53;

  /** Longer values are refused unread, since parsing a decimal takes quadratic time. */
  private static final int LONGEST = 64;

  private static final String THOUSANDS_WITH_POINT = "[+-]?[1-9]\\d{0,2}\\.\\d{3}";

  private final String label;
  private final long min;
  private final long max;

  Option(String label, long min, long max) {
    this.label = label;
    this.min = min;
    this.max = max;
  }

  /** Its name in a request. */
  String label() {
    return label;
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

  /** Reads a value that someone typed, in which {@code 1.000} may mean a thousand. */
  long parseText(String text) throws Problem {
    if (this == PART2 && text.equalsIgnoreCase("never")) {
      return NEVER;
    }
    if (text.contains(".") && text.matches(THOUSANDS_WITH_POINT)) {
      throw problem(
          "found "
              + Quote.of(text)
              + ", in which the point may be decimal or may mark thousands. Write a whole number"
              + " without it.");
    }
    return parseNumber(text);
  }

  /** Reads a number: {@code 100}, {@code 100.0} and {@code 1e2} are the same. */
  long parseNumber(String text) throws Problem {
    long value = wholeNumber(text);
    if (value < min || value > max) {
      throw refuse(Quote.of(text));
    }
    return value;
  }

  /** The number that {@code text} spells, or one that is in no range. */
  private static long wholeNumber(String text) {
    boolean isReadable = text.length() <= LONGEST && US_ASCII.newEncoder().canEncode(text);
    try {
      return isReadable ? new BigDecimal(text).longValueExact() : Long.MIN_VALUE;
    } catch (NumberFormatException | ArithmeticException e) {
      return Long.MIN_VALUE;
    }
  }

  /** The refusal of a value, which is given in words. */
  public Problem refuse(String found) {
    String expected =
        switch (this) {
          case OUTPUT -> "one text";
          case PART1 -> "a whole number";
          case PART2 -> "a whole number or never";
          default -> "a whole number from " + min + " to " + max;
        };
    return problem("found " + found + ", expected " + expected + ".");
  }

  /** A fault of this option. {@code what} continues "Option steps: ". */
  public Problem problem(String what) {
    return new Problem(Code.BAD_OPTION, "Option " + label + ": " + what).with("option", label);
  }
}

package dumbo.request;

import dumbo.engine.grid.Grid;
import dumbo.request.Problem.Code;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The options that one source gave, and the defaults of the rest. */
public final class Options {
  private static final int DEFAULT_STEPS = 100;
  private static final int DEFAULT_TRACE_STEPS = 10;

  /**
   * The default step budget, in steps times cells. It is more than an upload's two minutes allow,
   * so on a large grid the clock ends a call first. The largest grid gets 5,960 steps.
   */
  private static final long DEFAULT_WORK = 100_000_000_000L;

  private static final int MOST_DEFAULT_BUDGET = 10_000_000;

  /** How many unknown names are kept for the note. */
  private static final int MOST_UNKNOWN = 10;

  private final Map<Option, Long> values = new HashMap<>();
  private final Set<String> unknown = new LinkedHashSet<>();
  private @Nullable Text output;

  /** Takes a query parameter or a form field. An unknown name is kept for a note. */
  public void put(String name, String value) throws Problem {
    Option option = Option.named(name);
    if (option != null) {
      put(option, value);
    } else if (unknown.size() < MOST_UNKNOWN) {
      unknown.add(name);
    }
  }

  /** Takes one value. An empty one means "not given". */
  public void put(Option option, String value) throws Problem {
    if (option == Option.OUTPUT) {
      putOutput(new Text(value));
    } else if (!value.isEmpty()) {
      putOnce(option, option.parseText(value));
    }
  }

  /** Takes a JSON number, in which a point is always decimal. */
  public void putJsonNumber(Option option, String number) throws Problem {
    if (option == Option.OUTPUT) {
      putOutput(new Text(number));
    } else {
      putOnce(option, option.parseNumber(number));
    }
  }

  private void putOnce(Option option, long value) throws Problem {
    if (values.put(option, value) != null) {
      throw option.refuse("a second value");
    }
  }

  /** Takes a program's output. An empty one means "not given". */
  public void putOutput(Text text) throws Problem {
    if (text.size() == 0) {
      return;
    }
    if (output != null) {
      throw Option.OUTPUT.refuse("a second value");
    }
    output = text;
  }

  /** These options, with what they leave open taken from {@code weaker}. */
  public Options over(Options weaker) {
    Options both = new Options();
    both.values.putAll(weaker.values);
    both.values.putAll(values);
    both.output = output != null ? output : weaker.output;
    both.unknown.addAll(unknown);
    both.unknown.addAll(weaker.unknown);
    return both;
  }

  /** These options with another output, which may be empty. */
  public Options withOutput(Text text) {
    Options copy = over(this);
    copy.output = text;
    return copy;
  }

  public boolean hasClaims() {
    return output != null || claim(Option.PART1) != null || claim(Option.PART2) != null;
  }

  /** The caller's own answer to a part. */
  public @Nullable Long claim(Option part) {
    return values.get(part);
  }

  public @Nullable Text output() {
    return output;
  }

  public int steps() {
    return get(Option.STEPS, DEFAULT_STEPS);
  }

  public int maxSteps(Grid grid) {
    int budget = (int) Math.min(DEFAULT_WORK / grid.cells(), MOST_DEFAULT_BUDGET);
    return get(Option.MAX_STEPS, budget);
  }

  /** The width that folds one line or confirms a shape, or 0 if none is given. */
  public int columns() {
    return get(Option.COLUMNS, 0);
  }

  public int from() {
    return get(Option.FROM, 0);
  }

  public int to() {
    return get(Option.TO, Math.min(from() + DEFAULT_TRACE_STEPS, Option.MOST_STEPS));
  }

  /** Refuses a last step that comes before the first. */
  public void checkRange() throws Problem {
    if (to() < from()) {
      throw new Problem(
          Code.BAD_OPTION,
          "Option to: found " + to() + ", expected no less than from, which is " + from() + ".");
    }
  }

  /** Adds the note on unknown names, and on those of {@code unused} that were given. */
  public void noteIgnored(List<Note> notes, Option... unused) {
    Set<String> ignored = new LinkedHashSet<>();
    for (Option option : unused) {
      if (values.containsKey(option) || (option == Option.OUTPUT && output != null)) {
        ignored.add(option.label());
      }
    }
    ignored.addAll(unknown);
    if (ignored.isEmpty()) {
      return;
    }
    String names = Quote.of(String.join(", ", ignored));
    String detail =
        unknown.isEmpty()
            ? "Ignored " + names + ", which this operation does not use."
            : "Ignored " + names + ". Options are " + Option.NAMES + ".";
    notes.add(new Note("unknown-option", detail));
  }

  private int get(Option option, int fallback) {
    Long value = values.get(option);
    return value == null ? fallback : value.intValue();
  }
}

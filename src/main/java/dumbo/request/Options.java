package dumbo.request;

import dumbo.engine.Grid;
import dumbo.request.Problem.Code;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The options that one source gave, and the defaults of the rest. */
public final class Options {
  private static final int NOT_GIVEN = -1;
  private static final int DEFAULT_STEPS = 100;
  private static final int DEFAULT_TRACE_STEPS = 10;

  // The default budget is about this much work, in steps times cells, between these step counts.
  private static final int DEFAULT_WORK = 2_000_000_000;
  private static final int LEAST_DEFAULT_BUDGET = 1_000;
  private static final int MOST_DEFAULT_BUDGET = 10_000_000;

  /** How many unknown names are kept for the note. */
  private static final int MOST_UNKNOWN = 10;

  private final int[] values = new int[Option.values().length];
  private final Set<String> unknown = new LinkedHashSet<>();

  /** No option is given. */
  public Options() {
    Arrays.fill(values, NOT_GIVEN);
  }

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
    if (value.isEmpty()) {
      return;
    }
    if (get(option, NOT_GIVEN) != NOT_GIVEN) {
      throw option.refuse("a second value");
    }
    values[slot(option)] = option.parse(value);
  }

  /** These options, with what they leave open taken from {@code weaker}. */
  public Options over(Options weaker) {
    Options both = new Options();
    for (int i = 0; i < values.length; i++) {
      both.values[i] = values[i] != NOT_GIVEN ? values[i] : weaker.values[i];
    }
    both.unknown.addAll(unknown);
    both.unknown.addAll(weaker.unknown);
    return both;
  }

  public int steps() {
    return get(Option.STEPS, DEFAULT_STEPS);
  }

  public int maxSteps(Grid grid) {
    int budget = Math.min(DEFAULT_WORK / grid.cells(), MOST_DEFAULT_BUDGET);
    return get(Option.MAX_STEPS, Math.max(budget, LEAST_DEFAULT_BUDGET));
  }

  /** The width to fold one line at, or 0 if none is given. */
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

  public void noteUnknown(List<Note> notes) {
    if (!unknown.isEmpty()) {
      String names = Quote.of(String.join(", ", unknown));
      notes.add(
          new Note("unknown-option", "Ignored " + names + ". Options are " + Option.NAMES + "."));
    }
  }

  private int get(Option option, int fallback) {
    int value = values[slot(option)];
    return value == NOT_GIVEN ? fallback : value;
  }

  @SuppressWarnings("EnumOrdinal") // The index never leaves this class.
  private static int slot(Option option) {
    return option.ordinal();
  }
}

package dumbo.cli;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dumbo.engine.grid.Watch;
import java.util.Locale;
import java.util.function.LongSupplier;

/** A watch that never stops the search, but shows on a terminal how far long work has come. */
final class Progress implements Watch {
  private static final long FIRST_NANOS = 1_000_000_000;
  private static final long EVERY_NANOS = 200_000_000;

  private final Console console;
  private final LongSupplier clock;
  private final long began;
  private long due;
  private int shown;
  private String file = "";

  Progress(Console console, LongSupplier clock) {
    this.console = console;
    this.clock = clock;
    began = clock.getAsLong();
    due = began + FIRST_NANOS;
  }

  /** Tells that work begins on one of several files or students, counted from 1. */
  void begin(String what, int number, int count) {
    if (count > 1) {
      file = String.format(Locale.ROOT, "%s %,d of %,d. ", what, number, count);
      timeIsUp(0);
    }
  }

  @Override
  public boolean timeIsUp(int step) {
    if (console.errIsTerminal() && clock.getAsLong() - due >= 0) {
      due = clock.getAsLong() + EVERY_NANOS;
      String line = step == 0 ? file : file + searching(step);
      console.err().print("\r" + line + " ".repeat(Math.max(0, shown - line.length())));
      shown = line.length();
    }
    return false;
  }

  /** The step stands still during an attempt at a proof, so the time shows that work goes on. */
  private String searching(int step) {
    long seconds = NANOSECONDS.toSeconds(clock.getAsLong() - began);
    return String.format(
        Locale.ROOT, "Searching: step %,d, %d s (limit it with --max-steps)", step, seconds);
  }

  /** Clears the line for other text. */
  void erase() {
    if (shown > 0) {
      console.err().print("\r" + " ".repeat(shown) + "\r");
      shown = 0;
    }
  }
}

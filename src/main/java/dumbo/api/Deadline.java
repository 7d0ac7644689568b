package dumbo.api;

import dumbo.engine.grid.Watch;
import java.util.function.LongSupplier;

/** A moment by which work must end. */
public final class Deadline implements Watch {
  /** Nanoseconds. A method reference here would slow the cold start. */
  public static final LongSupplier SYSTEM_CLOCK =
      new LongSupplier() {
        @Override
        public long getAsLong() {
          return System.nanoTime();
        }
      };

  private static final long NANOS_PER_MILLI = 1_000_000;

  private final LongSupplier clock;
  private final long end;

  private Deadline(LongSupplier clock, long end) {
    this.clock = clock;
    this.end = end;
  }

  /** The moment this many milliseconds from now, by a clock that counts nanoseconds. */
  public static Deadline in(long millis, LongSupplier clock) {
    return new Deadline(clock, clock.getAsLong() + millis * NANOS_PER_MILLI);
  }

  public long millisLeft() {
    return (end - clock.getAsLong()) / NANOS_PER_MILLI;
  }

  /** An earlier deadline, which leaves {@code millis} over, or a quarter if time is short. */
  public Deadline leaving(long millis) {
    long spared = Math.min(millis, Math.max(0, millisLeft() / 4));
    return new Deadline(clock, end - spared * NANOS_PER_MILLI);
  }

  /** The end of the first of so many equal parts of the time that is left. */
  public Deadline share(int parts) {
    return in(millisLeft() / parts, clock);
  }

  @Override
  public boolean timeIsUp(int step) {
    return clock.getAsLong() - end >= 0;
  }
}

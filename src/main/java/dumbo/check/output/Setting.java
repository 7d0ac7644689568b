package dumbo.check.output;

import dumbo.request.Option;

/**
 * All that is known of a puzzle when an output is read.
 *
 * @param steps how many steps part 1 counts
 */
public record Setting(int rows, int columns, int steps) {
  /** Every octopus flashes at least once in this many steps. */
  private static final int LONGEST_WAIT = 10;

  int cells() {
    return rows * columns;
  }

  /** Whether a value is the grid's size, or the step at which part 1 ends or part 2 goes on. */
  boolean includes(long value) {
    return value == rows
        || value == columns
        || value == cells()
        || value == steps
        || value == steps + 1L;
  }

  /** Part 1 if a value is large enough to be that, and otherwise part 2. */
  Part partBySize(long value) {
    long leastPart1 = (long) cells() * (steps / LONGEST_WAIT);
    return value != Option.NEVER && value >= leastPart1 ? Part.ONE : Part.TWO;
  }
}

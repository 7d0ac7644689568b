package dumbo.check.output;

import dumbo.check.output.PrintedNumber.Evidence;
import java.util.List;

/** The kinds of series that programs print. */
enum SeriesKind {
  /** Every step in which all flash: 195, 205, 215. */
  EVERY_TENTH_STEP,
  /** The number of each step, or of every so many: 50, 100, 150. */
  STEP_NUMBERS,
  /** The flashes of each step, perhaps in turn with its number: 0, 35, 45, 16. */
  FLASH_COUNTS,
  /** The total so far, or anything else that rises by little: 0, 35, 80, 96, 104. */
  RUNNING_TOTALS;

  /** Once all octopuses have flashed together, they do so again after this many steps. */
  private static final int SYNCHRONIZED_PERIOD = 10;

  /** Whether it rises in equal strides, which seldom happens by chance. */
  boolean isRegular() {
    return this == EVERY_TENTH_STEP || this == STEP_NUMBERS;
  }

  /**
   * How many numbers at the start of a column make a series of this kind.
   *
   * @param cells how many cells the grid has, which is the most flashes that one step can have
   */
  int lengthIn(List<PrintedNumber> column, int cells) {
    int length = 0;
    while (length < column.size() && goesOn(column, length, cells)) {
      length++;
    }
    return length;
  }

  private boolean goesOn(List<PrintedNumber> column, int index, int cells) {
    long value = column.get(index).value();
    if (index == 0 && this != FLASH_COUNTS) {
      // Rivals under a part's label are no series, unless they count up from the start.
      boolean isRival = value > cells && column.get(0).evidence() == Evidence.LABELLED;
      // Counting in tens from 0, 1, 10 or 11 only shows progress.
      boolean showsProgress = this == EVERY_TENTH_STEP && value <= SYNCHRONIZED_PERIOD + 1;
      return !isRival && !showsProgress;
    }
    long rise = index == 0 ? 0 : value - column.get(index - 1).value();
    return switch (this) {
      case EVERY_TENTH_STEP -> rise == SYNCHRONIZED_PERIOD;
      case STEP_NUMBERS -> rise > 0 && rise == column.get(1).value() - column.get(0).value();
      case FLASH_COUNTS -> isCount(column, index, cells) || isNextStepNumber(column, index);
      case RUNNING_TOTALS -> rise >= 0 && rise <= cells;
    };
  }

  private static boolean isCount(List<PrintedNumber> column, int index, int cells) {
    long value = column.get(index).value();
    return value >= 0 && value <= cells && !followsLastCount(column, index, cells);
  }

  /** Counts end when all flash, so one more number is the answer: 7, 0, 0, 3, 100, 95. */
  private static boolean followsLastCount(List<PrintedNumber> column, int index, int cells) {
    if (index <= 3 || index < column.size() - 1 || column.get(index - 1).value() != cells) {
      return false;
    }
    // In 99, 2, 100, 13 the 100 is a step's number.
    return !isNextStepNumber(column, index - 1);
  }

  /** Whether a number counts on from the last but one, as every other does in 101, 30, 102, 44. */
  private static boolean isNextStepNumber(List<PrintedNumber> column, int index) {
    return index > 1 && column.get(index).value() == column.get(index - 2).value() + 1;
  }
}

package dumbo.check.output;

import static dumbo.check.output.PrintedNumber.Evidence.DESCRIBED;
import static dumbo.check.output.PrintedNumber.Evidence.DOUBTFUL;
import static dumbo.check.output.PrintedNumber.Evidence.LABELLED;
import static dumbo.check.output.PrintedNumber.Evidence.LAST_OF_SERIES;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Recognises the numbers that a program prints at every step. A series claims one answer at most,
 * so printing every number gains nothing.
 *
 * @param cells how many cells the grid has, which is the most flashes that one step can have
 * @param steps how many steps part 1 counts
 */
record StepSeries(int cells, int steps) {
  /** Once all octopuses have flashed together, they do so again after this many steps. */
  private static final int SYNCHRONIZED_PERIOD = 10;

  /** A series has at least this many different values. */
  private static final int SHORTEST = 3;

  /** Words that stand with this many values, which follow no rule, are those of a log. */
  private static final int SHORTEST_LOG = 5;

  /** The kinds of series. */
  enum Rule {
    /** Every step in which all flash: 195, 205, 215. The first of them stays. */
    EVERY_TENTH_STEP,
    /** The number of each step, or of every so many: 50, 100, 150. None stays. */
    STEP_NUMBERS,
    /** The flashes of each step, perhaps in turn with its number: 0, 35, 45, 16. None stays. */
    FLASH_COUNTS,
    /** The total so far: 0, 35, 80, 96, 104. The one for the last step of part 1 stays. */
    RUNNING_TOTALS
  }

  /** The numbers in their order, less the members of each series, but with what it claims. */
  List<PrintedNumber> reduce(List<PrintedNumber> numbers, Iterable<List<PrintedNumber>> columns) {
    // Maps each number that stays to what stands in its place.
    IdentityHashMap<PrintedNumber, PrintedNumber> kept = new IdentityHashMap<>();
    for (List<PrintedNumber> column : columns) {
      List<PrintedNumber> rest = new ArrayList<>();
      for (int start = 0; start < column.size(); ) {
        start += takeSeries(column.subList(start, column.size()), kept, rest);
      }
      rest.stream().filter(Predicate.not(inLog(column, rest))).forEach(n -> kept.put(n, n));
    }
    return numbers.stream().map(kept::get).filter(Objects::nonNull).toList();
  }

  /** Tells the numbers that follow no rule, but whose words come with many values or states. */
  private static Predicate<PrintedNumber> inLog(
      List<PrintedNumber> column, List<PrintedNumber> rest) {
    boolean isLog = distinct(column) >= SHORTEST_LOG && distinct(rest) >= SHORTEST;
    boolean headsStates = column.stream().filter(n -> n.line().aboveState()).count() >= SHORTEST;
    return n ->
        n.evidence() != LABELLED
            && !n.isBare()
            && (isLog || (headsStates && n.line().aboveState()));
  }

  /**
   * Takes the series that a column begins with, and returns its length. Numbers that begin none are
   * added to {@code rest}, since the answers may be printed in the words of a series.
   */
  private int takeSeries(
      List<PrintedNumber> column,
      Map<PrintedNumber, PrintedNumber> kept,
      List<PrintedNumber> rest) {
    PrintedNumber first = column.get(0);
    int longest = Math.max(length(Rule.FLASH_COUNTS, column), length(Rule.RUNNING_TOTALS, column));
    for (Rule rule : Rule.values()) {
      List<PrintedNumber> series = column.subList(0, length(rule, column));
      boolean isRegular = rule == Rule.EVERY_TENTH_STEP || rule == Rule.STEP_NUMBERS;
      boolean isCertain = rule == Rule.EVERY_TENTH_STEP && first.evidence() == DESCRIBED;
      if ((isRegular || series.size() == longest)
          && distinct(series) >= (isCertain ? 2 : SHORTEST)) {
        if (rule == Rule.EVERY_TENTH_STEP) {
          kept.put(first, isCertain ? first : first.as(DOUBTFUL));
        } else if (rule == Rule.RUNNING_TOTALS) {
          keepTotalOfPart1(series, kept);
        }
        return series.size();
      }
    }
    // The last two may still begin a series. Skipping the others keeps the work linear.
    int skipped = Math.max(1, longest - 2);
    rest.addAll(column.subList(0, skipped));
    return skipped;
  }

  /** How many numbers at the start of a column follow a rule. */
  private int length(Rule rule, List<PrintedNumber> column) {
    int length = 0;
    while (length < column.size() && follows(rule, column, length)) {
      length++;
    }
    return length;
  }

  private boolean follows(Rule rule, List<PrintedNumber> column, int index) {
    long value = column.get(index).value();
    long previous = index == 0 ? 0 : column.get(index - 1).value();
    // Counts end when all flash, so one more number is the answer, unless 100 was a step's number.
    boolean isLast = index > 3 && index == column.size() - 1;
    boolean followsAll = isLast && previous == cells && column.get(index - 3).value() != cells - 1;
    long rise = value - previous;
    // Rivals under a part's label are no series, unless they count up from the start.
    boolean mayBegin = value <= cells || column.get(0).evidence() != LABELLED;
    return switch (rule) {
      case EVERY_TENTH_STEP ->
          index == 0 ? value > SYNCHRONIZED_PERIOD + 1 && mayBegin : rise == SYNCHRONIZED_PERIOD;
      case STEP_NUMBERS ->
          index == 0 ? mayBegin : rise > 0 && rise == column.get(1).value() - column.get(0).value();
      case FLASH_COUNTS ->
          (value >= 0 && value <= cells && !followsAll)
              || (index > 1 && value == column.get(index - 2).value() + 1);
      case RUNNING_TOTALS -> rise >= 0 && rise <= cells;
    };
  }

  private void keepTotalOfPart1(
      List<PrintedNumber> totals, Map<PrintedNumber, PrintedNumber> kept) {
    // There may be a total for step 0, and the last may be printed again as the answer.
    boolean endsThere = totals.size() >= steps && totals.size() <= steps + 2;
    totals.stream()
        .filter(total -> total.step() == steps)
        .findFirst()
        .or(() -> Optional.ofNullable(endsThere ? totals.get(totals.size() - 1) : null))
        .ifPresent(total -> kept.put(total, total.as(LAST_OF_SERIES, Part.ONE)));
  }

  private static long distinct(List<PrintedNumber> numbers) {
    return numbers.stream().mapToLong(PrintedNumber::value).distinct().limit(SHORTEST_LOG).count();
  }
}

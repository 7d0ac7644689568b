package dumbo.check.output;

import static dumbo.check.output.PrintedNumber.Evidence.ASIDE;
import static dumbo.check.output.PrintedNumber.Evidence.DESCRIBED;
import static dumbo.check.output.PrintedNumber.Evidence.DOUBTFUL;
import static dumbo.check.output.PrintedNumber.Evidence.FIRST_OF_LOG;
import static dumbo.check.output.PrintedNumber.Evidence.LABELLED;
import static dumbo.check.output.PrintedNumber.Evidence.LAST_OF_SERIES;
import static dumbo.check.output.PrintedNumber.Evidence.LEFT_OVER;
import static dumbo.check.output.PrintedNumber.Evidence.TOTAL_IN_LOG;
import static dumbo.check.output.SeriesKind.EVERY_TENTH_STEP;
import static dumbo.check.output.SeriesKind.FLASH_COUNTS;
import static dumbo.check.output.SeriesKind.RUNNING_TOTALS;
import static dumbo.check.output.SeriesKind.STEP_NUMBERS;

import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Sets aside the numbers that a program prints step after step. A <em>column</em> is all the
 * numbers that stand in the same words. It may hold series, which follow a rule, or be a log, which
 * follows none. Either gives a claim only by its place, so printing every number gains nothing.
 */
final class StepSeries {
  /** A series has at least this many different values. */
  static final int SHORTEST = 3;

  /** Words that stand with this many values, which follow no rule, are those of a log. */
  private static final int SHORTEST_LOG = 5;

  private final int cells;
  private final int steps;
  private final StepCounters counters;

  /** Maps each number that stays to what stands in its place. */
  private final IdentityHashMap<PrintedNumber, PrintedNumber> kept = new IdentityHashMap<>();

  private StepSeries(int cells, int steps, StepCounters counters) {
    this.cells = cells;
    this.steps = steps;
    this.counters = counters;
  }

  /**
   * The numbers in their order, less the members of each series or log, but with what it claims.
   *
   * @param columns the same numbers, grouped by their words
   * @param cells how many cells the grid has
   * @param steps how many steps part 1 counts
   */
  static List<PrintedNumber> reduce(
      List<PrintedNumber> numbers, Collection<List<PrintedNumber>> columns, int cells, int steps) {
    StepSeries series = new StepSeries(cells, steps, new StepCounters(columns, cells));
    columns.forEach(series::reduce);
    return numbers.stream().map(series.kept::get).filter(Objects::nonNull).toList();
  }

  private void reduce(List<PrintedNumber> column) {
    // The answers may be printed in the words of a series, so the numbers outside one may stay.
    List<Integer> irregular = new ArrayList<>();
    int logged = 0;
    boolean isRegular = true;
    int start = 0;
    while (start < column.size()) {
      List<PrintedNumber> rest = column.subList(start, column.size());
      int longest =
          Math.max(FLASH_COUNTS.lengthIn(rest, cells), RUNNING_TOTALS.lengthIn(rest, cells));
      SeriesKind kind = kindAtStart(rest, longest);
      // The last few may still begin a series. Skipping the others keeps the work linear.
      int length = kind == null ? Math.max(1, longest - SHORTEST_LOG) : kind.lengthIn(rest, cells);
      List<PrintedNumber> taken = rest.subList(0, length);
      if (kind == null) {
        IntStream.range(start, start + length).forEach(irregular::add);
      } else if (kind == RUNNING_TOTALS) {
        keepLastTotal(taken);
      } else if (kind == EVERY_TENTH_STEP && !continuesLog(column, start, logged)) {
        PrintedNumber first = taken.get(0);
        kept.put(first, first.evidence() == DESCRIBED ? first : first.as(DOUBTFUL));
      }
      if (kind != EVERY_TENTH_STEP) {
        logged += length;
      }
      isRegular &= kind != null && kind.isRegular();
      start += length;
    }
    keepIrregular(column, irregular);
    if (!isRegular) {
      keepFirstStepOfLog(column);
      keepTotalsForPart1(column);
    }
  }

  /**
   * The kind of series that some numbers begin with, or null. A regular series wins, and otherwise
   * the longer one.
   */
  private @Nullable SeriesKind kindAtStart(List<PrintedNumber> numbers, int longestIrregular) {
    for (SeriesKind kind : List.of(EVERY_TENTH_STEP, STEP_NUMBERS, FLASH_COUNTS, RUNNING_TOTALS)) {
      int length = kind.lengthIn(numbers, cells);
      boolean isLongEnough = distinct(numbers.subList(0, length)) >= shortest(kind, numbers.get(0));
      if (isLongEnough && (kind.isRegular() || length == longestIrregular)) {
        return kind;
      }
    }
    return null;
  }

  /** How many different values it takes to show a series that begins with this number. */
  private int shortest(SeriesKind kind, PrintedNumber first) {
    if (kind == EVERY_TENTH_STEP && first.evidence() == DESCRIBED) {
      return 2;
    }
    // A few large numbers that rise a little are rather rivals for one answer.
    return kind == RUNNING_TOTALS && first.value() > cells ? SHORTEST_LOG : SHORTEST;
  }

  /**
   * Whether a log of earlier steps leads up to a number. A log of the steps that have any flash
   * ends in every tenth step too, and its program has not noticed that all flash there.
   */
  private static boolean continuesLog(List<PrintedNumber> column, int index, int logged) {
    return logged >= SHORTEST && column.get(index - 1).value() < column.get(index).value();
  }

  /**
   * Keeps the numbers that follow no rule, unless their words come with many values or states. Bare
   * numbers have no words to tell a log by, so they all stay.
   *
   * @param irregular their places in the column
   */
  private void keepIrregular(List<PrintedNumber> column, List<Integer> irregular) {
    boolean hasManyValues = distinct(column) >= SHORTEST_LOG;
    boolean isLog = hasManyValues && irregular.size() >= SHORTEST;
    boolean headsStates = column.stream().filter(n -> n.line().aboveState()).count() >= SHORTEST;
    for (int index : irregular) {
      PrintedNumber number = column.get(index);
      boolean isLogged = isLog || (headsStates && number.line().aboveState());
      if (isLogged && number.evidence() != LABELLED && !number.isBare()) {
        continue;
      }
      // One more step in the words of a series may be part 2, or only the next one to be logged.
      boolean mayBeLogged = hasManyValues && (number.isStep() || liesInRise(column, index));
      kept.put(
          number, mayBeLogged && number.evidence() == LEFT_OVER ? number.as(DOUBTFUL) : number);
    }
  }

  /**
   * Whether a number lies among rising totals that are too far apart to make a series. The next two
   * rise from it, or it rises from two that are neither counts nor the numbers of successive steps.
   */
  private boolean liesInRise(List<PrintedNumber> column, int index) {
    if (risesTwice(column, index)) {
      return true;
    }
    if (index < 2 || !risesTwice(column, index - 2)) {
      return false;
    }
    long previous = column.get(index - 1).value();
    return previous > cells && previous != column.get(index - 2).value() + 1;
  }

  private static boolean risesTwice(List<PrintedNumber> column, int from) {
    return from + 2 < column.size()
        && column.get(from).value() <= column.get(from + 1).value()
        && column.get(from + 1).value() < column.get(from + 2).value();
  }

  /**
   * Steps in which all are said to flash should come every ten. If not, the test is likely wrong.
   */
  private void keepFirstStepOfLog(List<PrintedNumber> column) {
    PrintedNumber first = column.get(0);
    if (first.evidence() == DESCRIBED && first.part() == Part.TWO) {
      kept.putIfAbsent(first, first.as(FIRST_OF_LOG));
    }
  }

  /** Keeps the last of the running totals, if they end where part 1 does. */
  private void keepLastTotal(List<PrintedNumber> totals) {
    PrintedNumber last = totals.get(totals.size() - 1);
    // There may be a total for step 0, and the last may be printed again as the answer.
    boolean hasOneForEachStep = totals.size() >= steps && totals.size() <= steps + 2;
    boolean goesPast = last.step() > steps;
    if (mayBeTotal(last) && (last.step() == steps || (hasOneForEachStep && !goesPast))) {
      kept.put(last, last.as(LAST_OF_SERIES, Part.ONE));
    }
  }

  /** Keeps the line for part 1's last step from each run of totals that rise with their steps. */
  private void keepTotalsForPart1(List<PrintedNumber> column) {
    // Totals that begin above the first counter may each belong to the counter below them.
    boolean rises = counters.stepOf(column.get(0)) >= 0;
    for (int i = 1; i < column.size(); i++) {
      PrintedNumber number = column.get(i);
      long step = counters.stepOf(number);
      long stepBefore = counters.stepOf(column.get(i - 1));
      if (step < stepBefore) {
        rises = true; // The program has started over.
      } else if (step == stepBefore || number.value() < column.get(i - 1).value()) {
        rises = false;
      }
      // A smaller number may be the flashes of that one step.
      if (rises && step == steps && mayBeTotal(number) && number.value() > cells) {
        keepAsTotalInLog(number);
      }
    }
  }

  /** A number's place in a log says more than a doubt does, and less than any other evidence. */
  private void keepAsTotalInLog(PrintedNumber number) {
    PrintedNumber known = kept.get(number);
    if (known == null || known.evidence() == DOUBTFUL) {
      kept.put(number, number.as(TOTAL_IN_LOG));
    }
  }

  private static boolean mayBeTotal(PrintedNumber number) {
    return !number.isStep() && number.evidence() != ASIDE;
  }

  private static long distinct(List<PrintedNumber> numbers) {
    return numbers.stream().mapToLong(PrintedNumber::value).distinct().limit(SHORTEST_LOG).count();
  }
}

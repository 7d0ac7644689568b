package dumbo.check.output;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * The numbers that count a program's steps, whatever their words: 1, 2, 3 or 10, 20, 30. They tell
 * which step another number is for, where its own words do not.
 */
final class StepCounters {
  private final NavigableMap<Integer, Long> stepsByLine = new TreeMap<>();

  StepCounters(Collection<List<PrintedNumber>> columns, int cells) {
    for (List<PrintedNumber> column : columns) {
      int length = SeriesKind.STEP_NUMBERS.lengthIn(column, cells);
      if (length >= StepSeries.SHORTEST) {
        column.subList(0, length).forEach(n -> stepsByLine.put(n.line().number(), n.value()));
      }
    }
  }

  /** The step that a number's words name, or else the counter on its line or above it, or -1. */
  long stepOf(PrintedNumber number) {
    if (number.step() >= 0) {
      return number.step();
    }
    Map.Entry<Integer, Long> counter = stepsByLine.floorEntry(number.line().number());
    return counter == null ? -1 : counter.getValue();
  }
}

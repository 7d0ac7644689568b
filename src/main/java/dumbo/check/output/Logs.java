package dumbo.check.output;

import dumbo.check.output.Claim.Basis;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the logs of an output. A log is three or more values in the same words, and gives a claim
 * only by its place, so printing every number gains nothing.
 */
final class Logs {
  private static final int SHORTEST = 3;

  /** Once all octopuses have flashed together, they do so again after this many steps. */
  private static final int SYNCHRONIZED_PERIOD = 10;

  private final Setting setting;
  private final Set<String> columns = new HashSet<>();
  private final IdentityHashMap<PrintedNumber, Basis> claims = new IdentityHashMap<>();

  Logs(List<PrintedNumber> numbers, Setting setting) {
    this.setting = setting;
    numbers.stream().collect(Collectors.groupingBy(PrintedNumber::column)).forEach(this::read);
  }

  boolean contains(PrintedNumber number) {
    return columns.contains(number.column());
  }

  /** Why a log's number is a claim all the same, or null if it is none. */
  @Nullable Basis basisOf(PrintedNumber number) {
    return claims.get(number);
  }

  private void read(String name, List<PrintedNumber> column) {
    List<Long> values = column.stream().map(PrintedNumber::value).distinct().toList();
    PrintedNumber first = column.get(0);
    if (values.size() >= SHORTEST && risesByTen(values)) {
      columns.add(name);
      boolean saysSo = first.label() == Part.TWO || first.context().described() == Part.TWO;
      claims.put(first, saysSo ? Basis.UNLABELLED : Basis.DOUBTFUL);
    } else if (values.stream().filter(v -> !Claim.EXAMPLES_ANSWERS.contains(v)).count()
        >= SHORTEST) {
      columns.add(name);
      column.stream().filter(this::isTotalOfLastStep).forEach(this::claimTotal);
      if (first.isBare()) {
        claimAnswersAmongBareNumbers(column);
      }
    }
  }

  /** Whether these may be the steps in which all flash. Counting from 10 or less shows progress. */
  private static boolean risesByTen(List<Long> values) {
    return values.get(0) > SYNCHRONIZED_PERIOD
        && IntStream.range(1, values.size())
            .allMatch(i -> values.get(i) - values.get(i - 1) == SYNCHRONIZED_PERIOD);
  }

  /** A smaller number may be the flashes of that one step. */
  private boolean isTotalOfLastStep(PrintedNumber number) {
    return number.step() == setting.steps() && number.value() > setting.cells();
  }

  /** A log may count anything, so its total is sure only if it is called one. */
  private void claimTotal(PrintedNumber total) {
    boolean saysSo = total.context().described() == Part.ONE || total.wording().contains("total");
    claims.put(total, saysSo ? Basis.TOTAL_OF_STEP : Basis.DOUBTFUL);
  }

  /**
   * Bare numbers have no words to tell the answers from the log. One or two that stand out are
   * claims: they are too large for a step's flashes, and are no part of a series that counts on.
   */
  private void claimAnswersAmongBareNumbers(List<PrintedNumber> column) {
    List<PrintedNumber> standingOut = new ArrayList<>();
    for (int i = 0; i < column.size(); i++) {
      if (column.get(i).value() > setting.cells()
          && !countsOn(column, i)
          && !countsOn(column, i + 1)) {
        standingOut.add(column.get(i));
      }
    }
    if (standingOut.size() < SHORTEST) {
      for (PrintedNumber number : standingOut) {
        boolean isLarge = setting.partBySize(number.value()) == Part.ONE;
        claims.put(number, isLarge ? Basis.UNLABELLED : Basis.DOUBTFUL);
      }
    }
  }

  /** Whether a number follows the one before as a step's number or a running total does. */
  private boolean countsOn(List<PrintedNumber> column, int index) {
    if (index == 0 || index == column.size()) {
      return false;
    }
    long before = column.get(index - 1).value();
    long rise = column.get(index).value() - before;
    // The flashes of each step end in a full count when all flash, and part 2 follows that.
    return before != setting.cells() && rise >= 0 && rise <= setting.cells();
  }
}

package dumbo.check.judge;

import static dumbo.check.output.PrintedNumber.Evidence.DOUBTFUL;
import static dumbo.check.output.PrintedNumber.Evidence.LABELLED;
import static dumbo.check.output.PrintedNumber.Evidence.LAST_OF_SERIES;
import static dumbo.check.output.PrintedNumber.Evidence.LEFT_OVER;
import static dumbo.check.output.PrintedNumber.Evidence.TOTAL_IN_LOG;

import dumbo.check.output.PrintedNumber;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The numbers of an output that may still be answers, once those are set aside that the truth shows
 * to be something else: the grid's size, the example's answers, or a true count of flashes for
 * another step than part 1's.
 */
final class UnexplainedNumbers {
  private final Truth truth;

  /** The step of the last true state that was printed, or -1. */
  private final int lastStep;

  private final List<PrintedNumber> numbers = new ArrayList<>();
  private @Nullable Long otherTotal;

  UnexplainedNumbers(Truth truth, List<PrintedNumber> printed, int lastStep) {
    this.truth = truth;
    this.lastStep = lastStep;
    ExampleAnswers example = new ExampleAnswers(truth, printed);
    List<PrintedNumber> bare =
        printed.stream().filter(n -> n.isBare() && n.evidence() == LEFT_OVER).toList();
    for (PrintedNumber number : printed) {
      // The first of two bare numbers stands in part 1's place, whatever total it is.
      boolean isFirstOfTwo = bare.size() == 2 && bare.get(0).equals(number);
      if (truth.isAnswer(number.value())) {
        numbers.add(weakenedByPlace(number));
      } else if (isOtherTotal(number) && !isFirstOfTwo) {
        otherTotal = number.value();
      } else if (!example.explains(number) && !isSetting(number) && !isOneStepsCount(number)) {
        numbers.add(weakenedByValue(weakenedByPlace(number)));
      }
    }
  }

  /** The numbers in the order in which they were printed. */
  List<PrintedNumber> list() {
    return Collections.unmodifiableList(numbers);
  }

  /** The last total that is true, but for another step than the one that part 1 asks about. */
  @Nullable Long otherTotal() {
    return otherTotal;
  }

  private boolean isSetting(PrintedNumber number) {
    return number.mayBeSetting() && truth.isCommon(number.value());
  }

  /** Whether a number is the true total for the step that it names, or where the run stopped. */
  private boolean isOtherTotal(PrintedNumber number) {
    int step = number.step();
    long value = number.value();
    if (number.evidence() == TOTAL_IN_LOG) {
      return isTotalAround(truth.steps(), value);
    }
    if (step == truth.steps() || !number.mayBeAnswer()) {
      return false;
    }
    boolean isForNamedStep = step >= 0 && isTotalAround(step, value);
    if (number.evidence() == LABELLED) {
      return isForNamedStep && isFarFromPart1(step);
    }
    boolean isForLastState =
        lastStep > 0 && isFarFromPart1(lastStep) && truth.isTotal(lastStep, value);
    return isForNamedStep || isForLastState || isTotalFromPart2On(value);
  }

  /** A program may count its steps from 0, or print the total before each step. */
  private boolean isTotalAround(int step, long value) {
    return truth.isTotal(step - 1, value)
        || truth.isTotal(step, value)
        || truth.isTotal(step + 1, value);
  }

  /** A program may stop at part 2 or run on. On a grid that synchronizes early, so does part 1. */
  private boolean isTotalFromPart2On(long value) {
    return truth.isTotalOnceSynchronized(value) && !isTotalAround(truth.steps(), value);
  }

  /** A run that stops one step away from the last of part 1 was meant to give part 1. */
  private boolean isFarFromPart1(int step) {
    return Math.abs(step - truth.steps()) > 1;
  }

  /** Whether a number may be the flashes of the step that it names, or of the state beside it. */
  private boolean isOneStepsCount(PrintedNumber number) {
    if (number.value() > truth.grid().cells() || number.evidence() == LABELLED) {
      return false;
    }
    if (number.isTotal() && number.line().aboveState()) {
      return true;
    }
    int step = number.step() >= 0 ? number.step() : lastStep;
    return step > 0 && step != truth.steps() && truth.isFlashCount(step, number.value());
  }

  /**
   * A number with less evidence, if it may be a state's caption or be meant for the example. That
   * holds for the true answer too, or it would be picked from among its like by its value.
   */
  private PrintedNumber weakenedByPlace(PrintedNumber number) {
    // Above a state, such a number may be its step or that step's flashes.
    boolean isSmall = number.value() <= Math.max(truth.grid().cells(), lastStep);
    boolean mayBeCaption = number.line().aboveState() && isSmall;
    boolean mayBeForExample = number.forExample() && !truth.isExample();
    if (number.evidence() == LEFT_OVER && (mayBeCaption || mayBeForExample)) {
      return number.as(DOUBTFUL);
    }
    return number;
  }

  /** A number with less evidence, if it is the last state's step or the last step's flashes. */
  private PrintedNumber weakenedByValue(PrintedNumber number) {
    if (number.isTotal() && truth.isFlashCount(truth.steps(), number.value())) {
      return number.as(LAST_OF_SERIES);
    }
    if (number.evidence() == LEFT_OVER && number.value() == lastStep) {
      return number.as(DOUBTFUL);
    }
    return number;
  }
}

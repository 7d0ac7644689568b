package dumbo.check.judge;

import static dumbo.check.output.PrintedNumber.Evidence.DOUBTFUL;
import static dumbo.check.output.PrintedNumber.Evidence.LABELLED;
import static dumbo.check.output.PrintedNumber.Evidence.LAST_OF_SERIES;
import static dumbo.check.output.PrintedNumber.Evidence.LEFT_OVER;

import dumbo.check.output.Part;
import dumbo.check.output.PrintedNumber;
import dumbo.engine.Outcome.Synchronized;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Sets aside the numbers that the truth shows to be something else than an answer: the grid's size,
 * the example's answers, or a true count of flashes for another step than part 1's.
 */
final class Explanations {
  private final Truth truth;
  private final Alignment states;

  /** The numbers that may still be answers, in order. */
  final List<PrintedNumber> unexplained = new ArrayList<>();

  /** The last total that is true, but for another step than the one that part 1 asks about. */
  @Nullable Long otherTotal;

  Explanations(Truth truth, List<PrintedNumber> numbers, Alignment states) {
    this.truth = truth;
    this.states = states;
    boolean ranExample = ranExample(numbers);
    List<PrintedNumber> bare =
        numbers.stream().filter(n -> n.isBare() && n.evidence() == LEFT_OVER).limit(3).toList();
    for (PrintedNumber number : numbers) {
      long value = number.value();
      if (truth.isAnswer(value)) {
        unexplained.add(number);
      } else if (isOtherTotal(number) && !(bare.size() == 2 && bare.get(0).equals(number))) {
        otherTotal = value;
      } else if (!(ranExample && isForExample(number))
          && !(number.mayBeSetting() && truth.isCommon(value))
          && !isOneStepsCount(number)) {
        unexplained.add(weakened(number));
      }
    }
  }

  /** Whether an answer of the example is called so, or stands beside the program's own. */
  private boolean ranExample(List<PrintedNumber> numbers) {
    Map<Part, Integer> lastOwnLine = new EnumMap<>(Part.class);
    for (PrintedNumber number : numbers) {
      Part part = number.part() != null ? number.part() : truth.nearerPart(number.value());
      boolean isNear = number.part() != null || truth.isNear(part, number.value());
      if (isNear && number.mayBeAnswer() && !isForExample(number)) {
        lastOwnLine.put(part, number.line().number());
      }
    }
    for (PrintedNumber number : numbers.stream().filter(this::isForExample).toList()) {
      Part part = number.value() == Example.PART_2 ? Part.TWO : Part.ONE;
      // The total of 10 steps is like many a part 2, so it is the example's only if it is first.
      int after = number.value() == Example.TEN_STEPS ? number.line().number() : 0;
      boolean hasOwn = number.part() != part.other() && lastOwnLine.getOrDefault(part, 0) > after;
      if (hasOwn || (number.forExample() && !lastOwnLine.isEmpty())) {
        return true;
      }
    }
    return false;
  }

  private boolean isForExample(PrintedNumber number) {
    return Example.ANSWERS.contains(number.value()) && !truth.isAnswer(number.value());
  }

  /** Whether a number is the true total for the step that it names, or where the run stopped. */
  private boolean isOtherTotal(PrintedNumber number) {
    int step = number.step();
    long value = number.value();
    boolean isLabelled = number.evidence() == LABELLED;
    if (step == truth.steps() || !number.mayBeAnswer() || (isLabelled && !isFar(step))) {
      return false;
    }
    // The program may count its steps from 0, or print the total before each step.
    if (step >= 0
        && IntStream.of(step - 1, step, step + 1).anyMatch(s -> truth.isTotal(s, value))) {
      return true;
    }
    int last = states.lastStep();
    int end = truth.solved().answers().outcome() instanceof Synchronized at ? at.step() : -1;
    return !isLabelled
        && (truth.isTotal(end, value) || (last > 0 && isFar(last) && truth.isTotal(last, value)));
  }

  /** A run that stops one step away from the last of part 1 was meant to give part 1. */
  private boolean isFar(int step) {
    return Math.abs(step - truth.steps()) > 1;
  }

  /** Whether a number may be the flashes of the step that it names, or of the state beside it. */
  private boolean isOneStepsCount(PrintedNumber number) {
    int step = number.step() >= 0 ? number.step() : states.lastStep();
    return number.value() <= truth.grid().cells()
        && number.evidence() != LABELLED
        && ((number.isTotal() && number.line().aboveState())
            || (step > 0 && step != truth.steps() && truth.isFlashCount(step, number.value())));
  }

  /** A number with less evidence, if the truth shows what else it may be. */
  private PrintedNumber weakened(PrintedNumber number) {
    long value = number.value();
    if (number.isTotal() && truth.isFlashCount(truth.steps(), value)) {
      return number.as(LAST_OF_SERIES);
    }
    // Above a state, such a number may be its step or that step's flashes.
    boolean isSmall = value <= Math.max(truth.grid().cells(), states.lastStep());
    boolean mayNameState = value == states.lastStep() || (number.line().aboveState() && isSmall);
    boolean mayBeForExample = number.forExample() && !truth.grid().equals(Example.GRID);
    boolean isDoubtful = number.evidence() == LEFT_OVER && (mayNameState || mayBeForExample);
    return isDoubtful ? number.as(DOUBTFUL) : number;
  }
}

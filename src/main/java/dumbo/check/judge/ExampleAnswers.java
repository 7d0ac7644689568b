package dumbo.check.judge;

import dumbo.check.output.Part;
import dumbo.check.output.PrintedNumber;
import java.util.List;

/** Tells whether the example's answers in an output stand beside the program's own. */
final class ExampleAnswers {
  private final Truth truth;
  private final boolean standBesideOwn;

  ExampleAnswers(Truth truth, List<PrintedNumber> numbers) {
    this.truth = truth;
    List<PrintedNumber> own = numbers.stream().filter(this::mayBeOwnAnswer).toList();
    standBesideOwn =
        numbers.stream()
            .filter(this::isExamples)
            .anyMatch(example -> own.stream().anyMatch(number -> displaces(number, example)));
  }

  /** Whether a number is one of the example's answers, and so is not the program's own. */
  boolean explains(PrintedNumber number) {
    return standBesideOwn && isExamples(number);
  }

  private boolean isExamples(PrintedNumber number) {
    return Example.ANSWERS.contains(number.value()) && !truth.isAnswer(number.value());
  }

  private boolean mayBeOwnAnswer(PrintedNumber number) {
    boolean isNear = number.part() != null || truth.isNear(partOf(number), number.value());
    return isNear && number.mayBeAnswer() && !isExamples(number);
  }

  /** Whether a number is the program's own answer to the part that one of the example's is for. */
  private boolean displaces(PrintedNumber own, PrintedNumber example) {
    if (example.forExample()) {
      return true;
    }
    Part part = example.value() == Example.PART_2 ? Part.TWO : Part.ONE;
    boolean isSamePart = partOf(own) == part && example.part() != part.other();
    // A stray number amid other words, such as a course's, does not outweigh "Part 1: 1656".
    boolean isAsStrong =
        own.evidence().namesAnswer() || own.isBare() || !example.evidence().namesAnswer();
    // The total of 10 steps is like many a part 2, so it is the example's only if it comes first.
    boolean isInOrder =
        example.value() != Example.TEN_STEPS || own.line().number() > example.line().number();
    return isSamePart && isAsStrong && isInOrder;
  }

  private Part partOf(PrintedNumber number) {
    return number.part() != null ? number.part() : truth.nearerPart(number.value());
  }
}

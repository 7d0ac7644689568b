package dumbo.check.judge;

import dumbo.check.output.Part;
import dumbo.check.output.PrintedNumber;
import java.util.List;

/** What was printed for one part: one value, or several rivals. */
record Claim(Part part, ClaimRule rule, List<PrintedNumber> numbers) {
  /** With more values than this for one part, the output was probably not understood. */
  static final int MOST_RIVALS = 3;

  PrintedNumber last() {
    return numbers.get(numbers.size() - 1);
  }

  boolean hasRivals() {
    return numbers.size() > 1;
  }

  /** Whether a number stands where the other part's answer would: part 1 comes before part 2. */
  boolean leavesPlaceFor(PrintedNumber other) {
    int own = last().line().number();
    return part == Part.ONE ? other.line().number() >= own : other.line().number() <= own;
  }
}

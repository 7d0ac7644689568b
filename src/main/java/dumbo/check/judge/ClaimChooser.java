package dumbo.check.judge;

import static dumbo.check.output.PrintedNumber.Evidence.ASIDE;
import static dumbo.check.output.PrintedNumber.Evidence.DESCRIBED;
import static dumbo.check.output.PrintedNumber.Evidence.DOUBTFUL;
import static dumbo.check.output.PrintedNumber.Evidence.LABELLED;
import static dumbo.check.output.PrintedNumber.Evidence.LAST_OF_SERIES;
import static dumbo.check.output.PrintedNumber.Evidence.LEFT_OVER;
import static java.util.stream.Collectors.groupingBy;

import dumbo.check.output.Part;
import dumbo.check.output.PrintedNumber;
import dumbo.check.output.PrintedNumber.Evidence;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/**
 * Decides which printed numbers are a program's answer to each part, by each {@link ClaimRule} in
 * turn. The truth only says which part a left-over number could be. It never picks among rivals.
 */
final class ClaimChooser {
  /** Simulating the known mistakes takes time, so they are tried on this many numbers at most. */
  private static final int MOST_TRIED = 3;

  /** A larger number that is near no answer is more likely an id than a wrong answer. */
  private static final int MOST_SUSPECTED = 100_000;

  /** What was printed for one part: one value, or several rivals. */
  record Claim(ClaimRule rule, List<PrintedNumber> numbers) {
    PrintedNumber last() {
      return numbers.get(numbers.size() - 1);
    }
  }

  private final Truth truth;
  private final List<PrintedNumber> numbers;
  private final BiPredicate<Part, Long> mistakeGives;
  private final Map<Part, Claim> claims = new EnumMap<>(Part.class);

  /** The values that a part has claimed by an earlier rule. The other part cannot have them. */
  private final Set<Long> taken = new HashSet<>();

  ClaimChooser(Truth truth, List<PrintedNumber> numbers, BiPredicate<Part, Long> mistakeGives) {
    this.truth = truth;
    this.numbers = numbers;
    this.mistakeGives = mistakeGives;
  }

  Map<Part, Claim> choose() {
    for (ClaimRule rule : ClaimRule.values()) {
      Map<Part, Claim> found = new EnumMap<>(Part.class);
      for (Part part : Part.values()) {
        List<PrintedNumber> printed =
            claims.containsKey(part) ? List.of() : distinct(forThisGrid(find(rule, part)));
        if (!printed.isEmpty()) {
          found.put(part, new Claim(rule, printed));
        }
      }
      claims.putAll(found);
      found.values().forEach(claim -> claim.numbers.forEach(number -> taken.add(number.value())));
    }
    return claims;
  }

  private List<PrintedNumber> find(ClaimRule rule, Part part) {
    return switch (rule) {
      case GIVEN -> List.of();
      case LABELLED -> those(LABELLED, number -> number.part() == part);
      case PAIR -> claims.isEmpty() ? pair(part) : List.of();
      case DESCRIBED -> those(DESCRIBED, number -> number.part() == part);
      case NEAR -> those(LEFT_OVER, number -> isCandidate(number, part));
      case LAST_OF_SERIES -> those(LAST_OF_SERIES, number -> number.part() == part);
      case LONE -> those(LEFT_OVER, n -> isLone(n) && truth.nearerPart(n.value()) == part);
      case DOUBTFUL -> those(DOUBTFUL, number -> isCandidate(number, part));
      case SUSPECTED -> suspects(part);
    };
  }

  /** Whether a claim is sure enough to be called wrong. */
  boolean isCertain(Part part, Claim claim, boolean hasStates) {
    PrintedNumber number = claim.last();
    Claim other = claims.get(part.other());
    if (claim.rule != ClaimRule.NEAR) {
      boolean mayBeOther = hasStates || truth.isCommon(number.value());
      return claim.rule.compareTo(mayBeOther ? ClaimRule.LONE : ClaimRule.DOUBTFUL) < 0;
    }
    // Words above part 1 may be a title. Beside a labelled answer, or after states whose total it
    // may be, a number that is only near an answer may well be something else too.
    boolean mayBeTitle = part == Part.TWO && other != null && !isInPlace(number, part, other);
    boolean fitsStyle =
        other == null ? number.isBare() && !hasStates : other.rule != ClaimRule.LABELLED;
    boolean isLikely = fitsStyle || number.part() == part || truth.isClose(part, number.value());
    return claim.numbers.size() == 1
        && (number.isBare() || !mayBeTitle)
        && (isLikely || mistakeGives.test(part, number.value()));
  }

  private boolean isCandidate(PrintedNumber number, Part part) {
    long value = number.value();
    boolean mayBeOther = !claims.containsKey(part.other()) && truth.nearerPart(value) != part;
    return truth.isNear(part, value)
        && (number.part() == null ? !mayBeOther : number.part() == part)
        && !taken.contains(value)
        && !truth.isCommon(value);
  }

  private boolean isLone(PrintedNumber number) {
    return numbers.size() == 1 && claims.isEmpty() && number.isBare();
  }

  /** This part's half of the only two numbers that share their words, if they look like answers. */
  private List<PrintedNumber> pair(Part part) {
    List<PrintedNumber> open =
        numbers.stream().filter(n -> n.mayBeAnswer() && !truth.isCommon(n.value())).toList();
    boolean areAll = distinct(open).size() == 2;
    List<List<PrintedNumber>> pairs =
        open.stream().collect(groupingBy(PrintedNumber::words)).values().stream()
            .map(ClaimChooser::distinct)
            .filter(two -> two.size() == 2 && arePair(two.get(0), two.get(1), areAll))
            .toList();
    return pairs.size() == 1 ? List.of(pairs.get(0).get(part.number() - 1)) : List.of();
  }

  /** Two numbers that are all that was printed may be far off, unless the order is another. */
  private boolean arePair(PrintedNumber first, PrintedNumber second, boolean areAll) {
    boolean firstFits = isCandidate(first, Part.ONE);
    boolean secondFits = isCandidate(second.as(LEFT_OVER, null), Part.TWO);
    boolean isReversed =
        truth.isAnswer(Part.TWO, first.value())
            || truth.isAnswer(Part.ONE, second.value())
            || (isCandidate(first, Part.TWO) && isCandidate(second, Part.ONE));
    boolean mayBeFar = areAll && !first.isTotal() && (first.isBare() || firstFits || secondFits);
    return (firstFits && secondFits) || (mayBeFar && !isReversed);
  }

  private List<PrintedNumber> suspects(Part part) {
    Claim other = claims.get(part.other());
    List<PrintedNumber> far = new ArrayList<>();
    for (PrintedNumber number : numbers) {
      long value = number.value();
      boolean isLeftOver = number.evidence() == LEFT_OVER || number.evidence() == DOUBTFUL;
      if (number.evidence() == ASIDE && truth.isClose(part, value) && value % 50 != 0) {
        return List.of(number);
      }
      // A bare answer has no partner in words, and a labelled one has none without a label.
      if (other != null && isLeftOver && !taken.contains(value) && value <= MOST_SUSPECTED) {
        boolean fitsStyle =
            other.rule != ClaimRule.LABELLED && other.last().isBare() == number.isBare();
        boolean isPossible = !truth.isCommon(value) || (part == Part.TWO && value != 11);
        if (fitsStyle && isPossible && isInPlace(number, part, other)) {
          return List.of(number);
        }
        far.add(number);
      }
    }
    return far.stream().limit(MOST_TRIED).filter(n -> mistakeGives.test(part, n.value())).toList();
  }

  /** Whether a number stands where a part's answer would: part 1 is printed before part 2. */
  private static boolean isInPlace(PrintedNumber number, Part part, Claim other) {
    int distance = number.line().number() - other.last().line().number();
    return part == Part.TWO ? distance >= 0 : distance <= 0;
  }

  /** Of answers for the example and for another input, those that are meant for this grid. */
  private List<PrintedNumber> forThisGrid(List<PrintedNumber> printed) {
    boolean isExample = truth.grid().equals(Example.GRID);
    List<PrintedNumber> own = printed.stream().filter(n -> n.forExample() == isExample).toList();
    return own.isEmpty() ? printed : own;
  }

  private List<PrintedNumber> those(Evidence evidence, Predicate<PrintedNumber> wanted) {
    return numbers.stream().filter(n -> n.evidence() == evidence && wanted.test(n)).toList();
  }

  /** The first number with each value. */
  private static List<PrintedNumber> distinct(List<PrintedNumber> printed) {
    Set<Long> seen = new HashSet<>();
    return printed.stream().filter(number -> seen.add(number.value())).toList();
  }
}

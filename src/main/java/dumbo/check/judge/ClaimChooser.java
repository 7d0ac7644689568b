package dumbo.check.judge;

import static dumbo.check.output.PrintedNumber.Evidence.ASIDE;
import static dumbo.check.output.PrintedNumber.Evidence.DESCRIBED;
import static dumbo.check.output.PrintedNumber.Evidence.DOUBTFUL;
import static dumbo.check.output.PrintedNumber.Evidence.FIRST_OF_LOG;
import static dumbo.check.output.PrintedNumber.Evidence.LABELLED;
import static dumbo.check.output.PrintedNumber.Evidence.LAST_OF_SERIES;
import static dumbo.check.output.PrintedNumber.Evidence.LEFT_OVER;
import static dumbo.check.output.PrintedNumber.Evidence.TOTAL_IN_LOG;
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
import java.util.function.Predicate;

/**
 * Decides which printed numbers are a program's answer to each part, by each {@link ClaimRule} in
 * turn. The truth says which part a left-over number could be, and which are too far off to be
 * either. All that could be the same part are rivals, and it never picks among those.
 */
final class ClaimChooser {
  /** Simulating the known mistakes takes time, so they are tried on this many numbers at most. */
  private static final int MOST_TRIED = 3;

  /** A larger number that is near no answer is more likely an id than a wrong answer. */
  private static final int MOST_SUSPECTED = 100_000;

  /** A multiple of this is rather a limit than an answer. */
  private static final int ROUND = 50;

  /** The first of these rules that finds anything for a part decides it. */
  private static final List<ClaimRule> RULES_IN_ORDER =
      List.of(
          ClaimRule.LABELLED,
          ClaimRule.PAIR,
          ClaimRule.DESCRIBED,
          ClaimRule.NEAR,
          ClaimRule.LAST_OF_SERIES,
          ClaimRule.IN_LOG,
          ClaimRule.LONE,
          ClaimRule.DOUBTFUL,
          ClaimRule.SUSPECTED);

  private final Truth truth;
  private final List<PrintedNumber> numbers;
  private final KnownMistakes mistakes;
  private final Map<Part, Claim> claims = new EnumMap<>(Part.class);

  /** The values that a part has claimed by an earlier rule. The other part cannot have them. */
  private final Set<Long> taken = new HashSet<>();

  private ClaimChooser(Truth truth, List<PrintedNumber> numbers, KnownMistakes mistakes) {
    this.truth = truth;
    this.numbers = numbers;
    this.mistakes = mistakes;
  }

  /** The claim for each part that has one. */
  static Map<Part, Claim> choose(Truth truth, List<PrintedNumber> numbers, KnownMistakes mistakes) {
    ClaimChooser chooser = new ClaimChooser(truth, numbers, mistakes);
    for (ClaimRule rule : RULES_IN_ORDER) {
      chooser.apply(rule);
    }
    return chooser.claims;
  }

  /**
   * Applies a rule to both parts at once, so that what it finds for one does not sway the other.
   */
  private void apply(ClaimRule rule) {
    List<Claim> found = new ArrayList<>();
    for (Part part : Part.values()) {
      if (claims.containsKey(part)) {
        continue;
      }
      List<PrintedNumber> rivals = distinct(forThisGrid(find(rule, part)));
      if (rivals.size() > Claim.MOST_RIVALS && rule.goesByValue()) {
        found.add(crowd(part, rivals.get(0).evidence()));
      } else if (!rivals.isEmpty()) {
        found.add(new Claim(part, rule, rivals));
      }
    }
    for (Claim claim : found) {
      claims.put(claim.part(), claim);
      claim.numbers().forEach(number -> taken.add(number.value()));
    }
  }

  /**
   * Where many numbers are near an answer, to show one of them would show what the answer is near.
   * So the first of all such numbers is suspected, whatever its value.
   */
  private Claim crowd(Part part, Evidence evidence) {
    return new Claim(part, ClaimRule.CROWD, those(evidence, number -> true).subList(0, 1));
  }

  private List<PrintedNumber> find(ClaimRule rule, Part part) {
    return switch (rule) {
      case GIVEN, CROWD -> throw new IllegalArgumentException(rule + " finds no numbers");
      case LABELLED -> those(LABELLED, number -> number.part() == part);
      case PAIR -> claims.isEmpty() ? halfOfPair(part) : List.of();
      case DESCRIBED -> those(DESCRIBED, number -> number.part() == part);
      case NEAR -> those(LEFT_OVER, number -> isCandidate(number, part));
      case LAST_OF_SERIES -> those(LAST_OF_SERIES, number -> number.part() == part);
      case IN_LOG -> those(TOTAL_IN_LOG, number -> part == Part.ONE && mayBePart1(number));
      case LONE -> those(LEFT_OVER, n -> isLone(n) && truth.nearerPart(n.value()) == part);
      case DOUBTFUL -> those(DOUBTFUL, number -> isCandidate(number, part));
      case SUSPECTED -> suspects(part);
    };
  }

  private boolean isCandidate(PrintedNumber number, Part part) {
    if (number.part() != null) {
      return number.part() == part && isFreeAndNear(number.value(), part);
    }
    return fits(number.value(), part);
  }

  /** Whether a value may be this part's, and is not rather the other's. */
  private boolean fits(long value, Part part) {
    boolean isOtherTaken = claims.containsKey(part.other());
    return isFreeAndNear(value, part) && (isOtherTaken || truth.nearerPart(value) == part);
  }

  private boolean isFreeAndNear(long value, Part part) {
    return truth.isNear(part, value) && !taken.contains(value) && !truth.isCommon(value);
  }

  /** A log may count anything, so its total must be called flashes or be near part 1. */
  private boolean mayBePart1(PrintedNumber total) {
    return total.part() == Part.ONE || truth.isNear(Part.ONE, total.value());
  }

  private boolean isLone(PrintedNumber number) {
    return numbers.size() == 1 && claims.isEmpty() && number.isBare();
  }

  /** This part's half of the only two numbers that share their words, if they look like answers. */
  private List<PrintedNumber> halfOfPair(Part part) {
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

  /**
   * Whether two numbers in the same words are parts 1 and 2. The second may be called flashes,
   * since some programs print both with one message.
   *
   * @param areAll whether no other number may be an answer, so that these may be far off
   */
  private boolean arePair(PrintedNumber first, PrintedNumber second, boolean areAll) {
    boolean firstFits = isCandidate(first, Part.ONE);
    boolean secondFits = fits(second.value(), Part.TWO);
    if (firstFits && secondFits) {
      return true;
    }
    // Where one is far off, two totals are rather those of two steps, and a step is no part 1.
    boolean hasOwnMeaning = first.isTotal() || first.isStep() || first.step() != second.step();
    boolean looksLikeAnswers = !hasOwnMeaning && (first.isBare() || firstFits || secondFits);
    return areAll && looksLikeAnswers && !areReversed(first, second);
  }

  private boolean areReversed(PrintedNumber first, PrintedNumber second) {
    return truth.isAnswer(Part.TWO, first.value())
        || truth.isAnswer(Part.ONE, second.value())
        || (isCandidate(first, Part.TWO) && isCandidate(second, Part.ONE));
  }

  /** The numbers that could be a missing answer, though no other rule took them for it. */
  private List<PrintedNumber> suspects(Part part) {
    List<PrintedNumber> suspects = new ArrayList<>();
    suspects.addAll(those(FIRST_OF_LOG, number -> number.part() == part));
    suspects.addAll(
        those(ASIDE, number -> truth.isClose(part, number.value()) && number.value() % ROUND != 0));
    Claim other = claims.get(part.other());
    if (!suspects.isEmpty() || other == null) {
      return suspects;
    }
    List<PrintedNumber> far = numbers.stream().filter(this::isFarLeftOver).toList();
    for (PrintedNumber number : far) {
      if (isPartnerOf(other, number)) {
        return List.of(number);
      }
    }
    return far.stream().limit(MOST_TRIED).filter(n -> mistakes.give(part, n.value())).toList();
  }

  private boolean isFarLeftOver(PrintedNumber number) {
    boolean isLeftOver = number.evidence() == LEFT_OVER || number.evidence() == DOUBTFUL;
    return isLeftOver && !taken.contains(number.value()) && number.value() <= MOST_SUSPECTED;
  }

  /** Whether a number stands beside a claim as the other part would, in its place and its style. */
  private boolean isPartnerOf(Claim claim, PrintedNumber number) {
    // A bare answer has no partner in words, and a labelled one has none without a label.
    boolean fitsStyle =
        claim.rule() != ClaimRule.LABELLED && claim.last().isBare() == number.isBare();
    // A broken search for part 2 often gives 1, 10 or 100, which mean something else too.
    boolean mayBePart2 = claim.part() == Part.ONE && number.value() != Truth.DAY;
    boolean isPossible = mayBePart2 || !truth.isCommon(number.value());
    return fitsStyle && isPossible && claim.leavesPlaceFor(number);
  }

  /** Of answers for the example and for another input, those that are meant for this grid. */
  private List<PrintedNumber> forThisGrid(List<PrintedNumber> printed) {
    boolean isExample = truth.isExample();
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

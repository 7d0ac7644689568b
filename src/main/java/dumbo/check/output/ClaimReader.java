package dumbo.check.output;

import dumbo.check.output.Claim.Basis;
import java.util.ArrayList;
import java.util.List;

/**
 * Decides which numbers of an output are claimed for each part. It knows no answer, so an output
 * can be right for one answer to a part at most.
 */
final class ClaimReader {
  /** A number up to this only counts what follows it: a row, or the answer in "1) 1656". */
  private static final int MOST_INDEX = 10;

  private final List<PrintedNumber> numbers;
  private final Logs logs;
  private final Setting setting;
  private final boolean hasStates;
  private final boolean hasLabels;
  private final boolean hasDescriptions;

  ClaimReader(List<PrintedNumber> numbers, Logs logs, Setting setting, boolean hasStates) {
    this.numbers = numbers;
    this.logs = logs;
    this.setting = setting;
    this.hasStates = hasStates;
    hasLabels = numbers.stream().anyMatch(number -> number.label() != null);
    hasDescriptions =
        numbers.stream().anyMatch(n -> !logs.contains(n) && n.context().described() != null);
  }

  /** The claims that count, for both parts. */
  List<Claim> read() {
    List<PrintedNumber> candidates = numbers.stream().filter(this::mayBeAnswer).toList();
    List<PrintedNumber> own =
        candidates.stream().filter(n -> !Vocabulary.has(Vocabulary.EXAMPLE, n.wording())).toList();
    List<Claim> all = claimsOf(own.isEmpty() ? candidates : own);
    List<Claim> claims = new ArrayList<>(Claim.strongest(all));
    if (all.stream()
        .anyMatch(claim -> claim.isExamplesAnswer() && isFollowedByOwn(claim, claims))) {
      claims.removeIf(Claim::isExamplesAnswer); // The program ran on the example as well.
    }
    if (claims.size() == 1 && !claims.get(0).isLabelled()) {
      // A doubtful number cannot give way here, since it may be the answer to the other part.
      long value = claims.get(0).value();
      all.stream()
          .filter(c -> c.basis() == Basis.DOUBTFUL && c.value() != value)
          .limit(1)
          .forEach(doubtful -> claims.add(0, doubtful));
    }
    return List.copyOf(claims);
  }

  /** Whether a later line claims another value in the same way. */
  private static boolean isFollowedByOwn(Claim example, List<Claim> claims) {
    return claims.stream()
        .filter(own -> own.part() == example.part() && own.basis() == example.basis())
        .anyMatch(own -> !own.isExamplesAnswer() && own.line().number() > example.line().number());
  }

  private boolean mayBeAnswer(PrintedNumber number) {
    NumberContext context = number.context();
    if ((logs.contains(number) && logs.basisOf(number) == null) || context.isSomethingElse()) {
      return false;
    }
    boolean isSetting = setting.includes(number.value());
    if (number.label() != null) {
      return !isSetting || (context.isAssigned() && !context.isFollowedByWord());
    }
    if (context.isStep() && context.described() == Part.TWO) {
      return true;
    }
    boolean headsState = number.line().aboveState() && context.isStep();
    boolean isIndex =
        number.value() <= MOST_INDEX && (context.isKey() || number.line().aboveState());
    return !headsState && !isIndex && (!isSetting || mayEndBrokenSearch(number));
  }

  /** A broken search often ends at step 10 or 100, which are the usual size and steps too. */
  private boolean mayEndBrokenSearch(PrintedNumber number) {
    boolean isLast = number.equals(numbers.get(numbers.size() - 1));
    return isLast && (number.isBare() || number.value() != setting.steps());
  }

  private List<Claim> claimsOf(List<PrintedNumber> candidates) {
    if (candidates.size() == 2 && areInOrder(candidates.get(0), candidates.get(1))) {
      return List.of(
          claim(candidates.get(0), Part.ONE, Basis.FIRST_OF_TWO),
          claim(candidates.get(1), Part.TWO, Basis.UNLABELLED));
    }
    return candidates.stream().map(n -> claim(n, partOf(n), basisOf(n))).toList();
  }

  private static Claim claim(PrintedNumber number, Part part, Basis basis) {
    return new Claim(part, number.value(), basis, number.step(), number.line());
  }

  /** Whether the only two numbers are parts 1 and 2, printed in the same words. */
  private boolean areInOrder(PrintedNumber first, PrintedNumber second) {
    if (hasLabels || !first.column().equals(second.column()) || first.value() == second.value()) {
      return false;
    }
    boolean areCounts = isSmall(first) && isSmall(second) && (hasStates || !first.isBare());
    boolean areSteps = first.context().isStep() || first.context().described() == Part.TWO;
    if (areCounts || areSteps || namesOtherStep(first)) {
      return false;
    }
    Part firstBySize = setting.partBySize(first.value());
    Part secondBySize = setting.partBySize(second.value());
    boolean areReversed = firstBySize == Part.TWO && secondBySize == Part.ONE;
    boolean exampleComesFirst =
        firstBySize == secondBySize
            && Claim.EXAMPLES_ANSWERS.contains(first.value())
            && !Claim.EXAMPLES_ANSWERS.contains(second.value());
    return !areReversed && !exampleComesFirst;
  }

  private Part partOf(PrintedNumber number) {
    if (number.label() != null) {
      return number.label();
    }
    Part described = number.context().described();
    return described != null ? described : setting.partBySize(number.value());
  }

  private Basis basisOf(PrintedNumber number) {
    Basis inLog = logs.basisOf(number);
    if (inLog != null) {
      return inLog;
    }
    if (number.label() != null) {
      return Basis.LABEL;
    }
    if (isDoubtful(number)) {
      return Basis.DOUBTFUL;
    }
    if (namesOtherStep(number) && partOf(number) == Part.ONE) {
      return Basis.TOTAL_OF_STEP;
    }
    if (number.hasKnownWords()) {
      return Basis.UNLABELLED;
    }
    // A program that names one answer would name the other too, and states have words around them.
    boolean isOffTopic =
        hasDescriptions && !Vocabulary.has(Vocabulary.PUZZLE_WORD, number.wording());
    boolean isStray = hasLabels || hasStates || isOffTopic;
    return isStray ? Basis.STRAY : Basis.UNKNOWN_WORDS;
  }

  private boolean isDoubtful(PrintedNumber number) {
    NumberContext context = number.context();
    if (context.described() == Part.TWO) {
      // "After 100 steps all octopuses flashed 1656 times" names no part 2.
      return number.value() == setting.steps();
    }
    if (context.isKey() || setting.includes(number.value())) {
      return true;
    }
    if (isSmall(number)) {
      // It may count the flashes of one step, or anything else.
      boolean saysSo = context.described() != null || (number.isBare() && numbers.size() == 1);
      return !saysSo || hasStates || namesOtherStep(number);
    }
    // It may only say what a total is for: "After 200 steps there were 3300 flashes".
    return context.isStep() && !context.isAssigned() && !number.isAlone();
  }

  private boolean isSmall(PrintedNumber number) {
    return number.value() <= setting.cells();
  }

  /** The 1 and the 2 in "1: 1656" and "2: 195" are the parts' numbers, not steps. */
  private boolean namesOtherStep(PrintedNumber number) {
    return number.step() > Part.TWO.number() && number.step() != setting.steps();
  }
}

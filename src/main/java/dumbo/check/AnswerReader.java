package dumbo.check;

import dumbo.engine.Grid;
import dumbo.request.Option;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the answers in the lines of an output. The better evidence wins: a part's label, then a
 * sentence that describes it, then one or two numbers that stand alone or under one label. Any
 * other lone number is taken for a missing answer, though never as a wrong one.
 */
final class AnswerReader implements Consumer<String> {
  /** A number that was printed as an answer. One that is not {@code sure} is never called wrong. */
  record Found(long value, boolean sure) {}

  private static final int MOST_LABELS = 64;

  private static final Pattern LABEL =
      Pattern.compile(
          "(?<![a-z])(?:(?:part|pt|star|solution|answer|task|puzzle)[ _#.-]?|p)"
              + "(?:(1|one|i|a)|2|two|ii|b)(?![a-z\\d]|\\.[a-z]|[,.]\\d{3}\\b(?!,))"
              + "(?<!(?:solution|answer)[ .-][a-z]|\\bp[a-z])");

  private static final Pattern BOTH_LABELS =
      Pattern.compile("parts? ?1 ?(?:and|[,&+]) ?(?:part ?)?2\\b");

  /** It may be a thousand and more, or a time. */
  private static final Pattern DOTTED = Pattern.compile("\\W+([1-9]\\d?)\\.(\\d{3})\\W*");

  private static final Pattern SYNCHRONY =
      Pattern.compile("sync|simultan|\\ball\\b.{0,30}flash|flash.{0,20}\\ball\\b|first step");
  private static final Pattern ANSWER_WORD = Pattern.compile("answer|result|solution|^ans\\b");
  private static final Pattern LETTERS = Pattern.compile("[a-z]+");

  private final int steps;
  private final long[] truth;

  /** Numbers that a program has other reasons to print. */
  private final List<Long> dull = new ArrayList<>();

  private final List<Numbers> labelled = List.of(new Numbers(), new Numbers());
  private final List<Numbers> described = List.of(new Numbers(), new Numbers());
  private final Map<String, Numbers> plain = new LinkedHashMap<>();
  private final Map<String, Numbers> aboutSteps = new LinkedHashMap<>();
  private @Nullable Numbers lastKind;
  private int otherTotals;
  private int awaited = -1;

  /** The latest numbers of one kind, and the right answers if they were ever among them. */
  private final class Numbers {
    final List<Found> last = new ArrayList<>();
    final boolean[] right = new boolean[2];
    int count;
    boolean headsStates;

    void add(long value, boolean sure) {
      if (count++ >= 4) { // Both parts, for the example and for this grid.
        last.remove(0);
      }
      last.add(new Found(value, sure));
      right[0] |= value == truth[0];
      right[1] |= value == truth[1];
    }
  }

  /** {@code truth} has each part's answer, or a number that nobody can claim. */
  AnswerReader(Grid grid, int steps, long[] truth) {
    IntStream.of(steps, grid.rows(), grid.columns(), grid.cells()).forEach(n -> dull.add((long) n));
    this.steps = steps;
    this.truth = truth;
  }

  /** Tells that a state has come, so that the line before may have been its heading. */
  void stateFollows() {
    if (lastKind != null) {
      lastKind.headsStates = true;
    }
    lastKind = null;
    awaited = -1;
  }

  @Override
  public void accept(String printed) {
    String line = BOTH_LABELS.matcher(printed.toLowerCase(Locale.ROOT)).replaceAll("answers");
    lastKind = null;
    Matcher label = LABEL.matcher(line);
    boolean more = label.find();
    if (!more) {
      takeUnlabelled(Numerals.withoutNoise(" " + line));
    }
    while (more) {
      int part = label.group(1) != null ? 0 : 1;
      int start = label.end();
      more = label.find();
      takeLabelled(part, line.substring(start, more ? label.start() : line.length()));
    }
  }

  private void takeLabelled(int part, String text) {
    Matcher dotted = DOTTED.matcher(text);
    boolean isDotted = dotted.matches();
    String plainText = isDotted ? dotted.replaceAll("$1$2") : Numerals.withoutNoise(text);
    List<Long> values = Numerals.answersIn(part, plainText);
    awaited = values.isEmpty() ? part : -1;
    boolean sure = values.size() == 1 && countsOurSteps(part, text) && !isDotted;
    // Among several guesses the right one does not count.
    if (values.stream().anyMatch(value -> isGuess(value, truth[part]))) {
      values.remove(Long.valueOf(truth[part]));
    }
    values.forEach(value -> labelled.get(part).add(value, sure));
  }

  private boolean isGuess(long value, long right) {
    return value != right && value > right / 2 && value / 2 < right && !dull.contains(value);
  }

  private void takeUnlabelled(String line) {
    List<Long> values = Numerals.numbersIn(line);
    String words = words(line);
    boolean bare = words.isEmpty() || words.equals("never");
    int part = SYNCHRONY.matcher(line).find() ? 1 : words.contains("flash") ? 0 : -1;
    if (awaited >= 0
        && values.size() == 1
        && (bare
            || words(Numerals.withoutAsides(line)).isEmpty()
            || ANSWER_WORD.matcher(words).find())) {
      // Below a bare label. With more numbers below it, it may be the first of a series.
      labelled.get(awaited).add(values.get(0), false);
    }
    awaited = -1;
    if (part == 1 || (part == 0 && words.matches(".*(total|after|number|count).*"))) {
      List<Long> answers = Numerals.answersIn(part, line);
      boolean plainly =
          part == 0
              ? !Numerals.stepCount(line).isEmpty() && !words.matches(".*\\bstep\\b.*")
              : words.contains("step") && !words.matches(".*(flashes|total|no|false).*");
      if (countsOurSteps(part, line)) {
        answers.forEach(value -> described.get(part).add(value, plainly && answers.size() == 1));
      } else {
        otherTotals++;
      }
    } else if (!values.isEmpty() && values.size() <= 2) {
      Map<String, Numbers> kinds = words.contains("step") ? aboutSteps : plain;
      if (kinds.size() < MOST_LABELS || kinds.containsKey(words) || bare) {
        Numbers kind = kinds.computeIfAbsent(bare ? "" : words, key -> new Numbers());
        values.forEach(value -> kind.add(value, true));
        lastKind = kind;
      }
    }
  }

  private static String words(String line) {
    return String.join(" ", LETTERS.matcher(line).results().map(MatchResult::group).toList());
  }

  /** Whether the text names no number of steps, or the one that part 1 counts here. */
  private boolean countsOurSteps(int part, String text) {
    return part == 1 || List.of("", "" + steps).contains(Numerals.stepCount(text));
  }

  /** What the output gives for a part, 0 or 1. */
  @Nullable Found answer(int part) {
    Found found = evident(part);
    if (found != null && (labelled.get(part).count > 0 || found.value == truth[part])) {
      return found;
    }
    // A number that nothing accounts for may be this answer, and must not pass unseen.
    List<Long> spare = spare();
    Found other = evident(1 - part);
    boolean asPart1 = part == 1 && other == null && !spare.contains(truth[0]);
    spare.removeIf(value -> value == truth[1 - part] || (other != null && value == other.value));
    if (spare.contains(truth[part]) && (found == null || described.get(part).count > 0)) {
      return new Found(truth[part], true);
    }
    return found != null || spare.isEmpty() || asPart1
        ? found
        : new Found(spare.get(spare.size() - 1), false);
  }

  /** The numbers on unlabelled lines that are neither a series nor a state's heading. */
  private List<Long> spare() {
    List<Long> spare = new ArrayList<>();
    for (Map<String, Numbers> kinds : List.of(aboutSteps, plain)) {
      kinds.forEach(
          (words, kind) -> {
            if (kind.count <= 2 && (words.isEmpty() || !kind.headsStates)) {
              kind.last.forEach(number -> spare.add(number.value));
            }
          });
    }
    spare.removeIf(value -> dull.contains(value) || value < 2);
    return spare;
  }

  private @Nullable Found evident(int part) {
    Found named = choose(labelled.get(part), part);
    Found told = choose(described.get(part), part);
    Found unnamed = unnamed(part);
    if (named != null) {
      boolean confirmed = unnamed != null && unnamed.sure && unnamed.value == named.value;
      return confirmed ? unnamed : named;
    }
    boolean series = described.get(part).count > 2 && told != null && told.value != truth[part];
    if (told != null && !series && (told.value == truth[part] || unnamed == null)) {
      // A line for every step may give that step's own flashes, or count the steps from 0.
      return new Found(told.value, told.sure && (part == 1 || otherTotals <= 2));
    }
    return labelled.get(1 - part).last.stream().anyMatch(Found::sure) ? null : unnamed;
  }

  /** The last number counts, since a program may answer for the example first. */
  private @Nullable Found choose(Numbers numbers, int part) {
    if (numbers.count == 0) {
      return null;
    }
    Found last = numbers.last.get(numbers.last.size() - 1);
    boolean settled = last.sure && last.value != Simulation.EXAMPLE_ANSWERS.get(part);
    if (!numbers.right[part] || last.value == truth[part]) {
      return last;
    }
    return settled && numbers.count == 2
        ? new Found(last.value, false)
        : new Found(truth[part], true);
  }

  private @Nullable Found unnamed(int part) {
    Found doubtful = null;
    for (Map.Entry<String, Numbers> entry : plain.entrySet()) {
      Numbers numbers = entry.getValue();
      List<Long> values = numbers.last.stream().map(Found::value).toList();
      boolean afterExample = values.size() == 4 && values.containsAll(Simulation.EXAMPLE_ANSWERS);
      boolean answers = entry.getKey().isEmpty() || ANSWER_WORD.matcher(entry.getKey()).find();
      boolean sure = answers && !numbers.headsStates && (numbers.count <= 2 || afterExample);
      long second = values.get(values.size() - 1);
      long first = values.get(Math.max(0, values.size() - 2));
      if (values.contains(truth[0]) && values.contains(truth[1])) {
        return new Found(truth[part], true);
      } else if (answers && (sure ? numbers.count == 1 : second == truth[part])) {
        boolean isPart2 = (second == truth[1] && second != truth[0]) || second == Option.NEVER;
        boolean couldBePart2 = truth[1] == Long.MIN_VALUE;
        if (isPart2 == (part == 1)) {
          return new Found(second, !couldBePart2);
        }
      } else if (numbers.count > 1 && (sure || !numbers.headsStates || first == truth[0])) {
        boolean swapped =
            first != truth[0] && second != truth[1] && (first == truth[1] || second == truth[0]);
        long value = swapped == (part == 0) ? second : first;
        Found found = new Found(value, sure && !dull.contains(value));
        if (sure) {
          return found;
        }
        doubtful = first == truth[0] || second == truth[1] ? found : doubtful;
      }
    }
    return doubtful;
  }
}

package dumbo.check;

import dumbo.request.Option;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the answers in the lines of an output. The better evidence wins: a part's label, then a
 * sentence that describes it, then one or two numbers that stand alone or under one label.
 */
final class AnswerReader implements Consumer<String> {
  /** A number that was printed as an answer. One that is not {@code sure} is never called wrong. */
  record Found(long value, boolean sure) {}

  private static final int MOST_LABELS = 64;

  private static final Pattern LABEL =
      Pattern.compile(
          "(?<![a-z])(?:(?:part|pt|star|solution|answer|task|puzzle)[ _#.-]?|p)"
              + "(?:(1|one|i|a)|2|two|ii|b)(?![a-z\\d]|[,.]\\d{3}\\b(?!,))"
              + "(?<!(?:solution|answer)[ .-][a-z]|\\bp[a-z])");

  /** Numbers that are no answer: times, dates, the day, parts of a name, counts of octopuses. */
  private static final Pattern NOISE =
      Pattern.compile(
          "\\d[\\d,.]* ?(?:[mun]?s|[a-z]*sec[a-z]*|millis?|micros?|nanos?|min[a-z]*|octop[a-z]*)\\b"
              + "|\\d+(?:[:/x-]\\d+)+(?:[.,]\\d+)?|\\d*\\.\\d*[1-9]\\d*(?:e-?\\d+)?|[a-z_]+\\d+(?<!step\\d{1,9})"
              + "|\\b(?:day|of|aoc|code|year|line|time|took|elapsed|duration|runtime)\\W*\\d+");

  private static final Pattern NUMBER =
      Pattern.compile(
          "(?<![\\d.])((?<![\\w-])-)?(\\d{1,3}(?:[,_']\\d{3}){1,4}|\\d{1,15})(?:\\.0+)?(?![\\d%]|[a-km-z])"
              + "|\\bnever\\b");
  private static final Pattern ASIDE = Pattern.compile("\\([^()]*\\)|\\[[^\\[\\]]*]");
  private static final Pattern STEP_COUNT =
      Pattern.compile(
          "(?:after )?(\\d+) (?:steps|days|rounds|iterations)|(?:after|steps?)[ #=]*(\\d+)");
  private static final Pattern SYNCHRONY =
      Pattern.compile("sync|simultan|\\ball\\b.{0,30}flash|flash.{0,20}\\ball\\b|first step");
  private static final Pattern ANSWER_WORD = Pattern.compile("answer|result|solution|^ans\\b");
  private static final Pattern LETTERS = Pattern.compile("[a-z]+");

  private final int steps;
  private final long[] truth;
  private final List<Numbers> labelled = List.of(new Numbers(), new Numbers());
  private final List<Numbers> described = List.of(new Numbers(), new Numbers());
  private final Map<String, Numbers> plain = new LinkedHashMap<>();
  private String lastLabel = "";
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
  AnswerReader(int steps, long[] truth) {
    this.steps = steps;
    this.truth = truth;
  }

  /** Tells that a state has come, so that the line before may have been its heading. */
  void stateFollows() {
    if (plain.containsKey(lastLabel)) {
      plain.get(lastLabel).headsStates = true;
    }
    lastLabel = "-";
    awaited = -1;
  }

  @Override
  public void accept(String printed) {
    String line = printed.toLowerCase(Locale.ROOT);
    lastLabel = "-";
    Matcher label = LABEL.matcher(line);
    boolean more = label.find();
    if (!more) {
      takeUnlabelled(NOISE.matcher(line).replaceAll(" "));
    }
    while (more) {
      int part = label.group(1) != null ? 0 : 1;
      int start = label.end();
      more = label.find();
      String text = line.substring(start, more ? label.start() : line.length());
      List<Long> values = answersIn(part, NOISE.matcher(text).replaceAll(" "));
      awaited = values.isEmpty() ? part : -1;
      boolean sure = values.size() == 1 && countsOurSteps(part, text);
      values.forEach(value -> labelled.get(part).add(value, sure));
    }
  }

  private void takeUnlabelled(String line) {
    List<Long> values = numbersIn(line);
    String words = String.join(" ", LETTERS.matcher(line).results().map(m -> m.group()).toList());
    boolean bare = words.isEmpty() || words.equals("never");
    int part = SYNCHRONY.matcher(line).find() ? 1 : words.contains("flash") ? 0 : -1;
    if (awaited >= 0 && values.size() == 1 && (bare || ANSWER_WORD.matcher(words).find())) {
      // Below a bare label. With more numbers below it, it may be the first of a series.
      labelled.get(awaited).add(values.get(0), false);
    }
    awaited = -1;
    if (part == 1 || (part == 0 && words.matches(".*(total|after|number|count).*"))) {
      List<Long> answers = answersIn(part, line);
      boolean plainly =
          part == 0
              ? STEP_COUNT.matcher(line).find() && !words.matches(".*\\bstep\\b.*")
              : words.contains("step") && !words.matches(".*(flashes|total|no|false).*");
      if (countsOurSteps(part, line)) {
        answers.forEach(value -> described.get(part).add(value, plainly && answers.size() == 1));
      }
    } else if (!values.isEmpty() && values.size() <= 2 && !words.contains("step")) {
      lastLabel = bare ? "" : words;
      if (plain.size() < MOST_LABELS || plain.containsKey(lastLabel) || bare) {
        values.forEach(v -> plain.computeIfAbsent(lastLabel, key -> new Numbers()).add(v, true));
      }
    }
  }

  /** Whether the text names no number of steps, or the one that part 1 counts here. */
  private boolean countsOurSteps(int part, String text) {
    Matcher count = STEP_COUNT.matcher(text);
    return part == 1
        || !count.find()
        || count.group(count.group(1) != null ? 1 : 2).equals("" + steps);
  }

  /** The numbers that may be the answer: not part 1's count of steps, nor an aside. */
  private static List<Long> answersIn(int part, String text) {
    String rest = part == 0 ? STEP_COUNT.matcher(text).replaceAll(" ").replace("never", "") : text;
    List<Long> outside = numbersIn(ASIDE.matcher(rest).replaceAll(" "));
    return outside.isEmpty() && rest.matches(".*[:=].*") ? numbersIn(rest) : outside;
  }

  private static List<Long> numbersIn(String text) {
    List<Long> values = new ArrayList<>();
    for (Matcher number = NUMBER.matcher(text); number.find(); ) {
      String digits = number.group(2) == null ? "" : number.group(2).replaceAll("\\D", "");
      long sign = number.group(1) == null ? 1 : -1;
      values.add(digits.isEmpty() ? Option.NEVER : sign * Long.parseLong(digits));
    }
    return values;
  }

  /** What the output gives for a part, 0 or 1. */
  @Nullable Found answer(int part) {
    Found named = choose(labelled.get(part), part);
    Found told = choose(described.get(part), part);
    Found unnamed = unnamed(part);
    if (named != null) {
      boolean confirmed = unnamed != null && unnamed.sure && unnamed.value == named.value;
      return confirmed ? unnamed : named;
    }
    boolean series = described.get(part).count > 2 && told != null && told.value != truth[part];
    if (told != null && !series && (told.value == truth[part] || unnamed == null)) {
      return told;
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
        Found found = new Found(swapped == (part == 0) ? second : first, sure);
        if (sure) {
          return found;
        }
        doubtful = first == truth[0] || second == truth[1] ? found : doubtful;
      }
    }
    return doubtful;
  }
}

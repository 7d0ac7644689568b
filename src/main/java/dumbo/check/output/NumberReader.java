package dumbo.check.output;

import static dumbo.check.output.Vocabulary.has;

import dumbo.request.Option;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the numbers in lines of text, each with its label, and the parts that are announced. */
public final class NumberReader {
  private final List<PrintedNumber> numbers = new ArrayList<>();
  private final Set<Part> announced = EnumSet.noneOf(Part.class);

  /** The part whose label stood alone on the line before. */
  private @Nullable Part heading;

  NumberReader() {}

  /** Whether one line, taken alone, says what an answer is, as {@code Part 1: 1656} does. */
  public static boolean claimsAnswer(String line) {
    NumberReader reader = new NumberReader();
    reader.read(new PrintedLine(line, line, 1, false));
    return reader.numbers.stream()
        .filter(number -> !number.context().isSomethingElse())
        .anyMatch(number -> number.label() != null || number.context().described() != null);
  }

  List<PrintedNumber> numbers() {
    return Collections.unmodifiableList(numbers);
  }

  /** The parts that have been mentioned, whether or not an answer followed. */
  Set<Part> announced() {
    return Collections.unmodifiableSet(announced);
  }

  void read(PrintedLine line) {
    if (Vocabulary.CODE_LINES.stream().anyMatch(code -> has(code, line.text()))) {
      return;
    }
    Wording wording = Wording.of(line.text());
    String text = wording.text();
    List<NumberContext> contexts = NumberContext.ofEach(text);
    List<@Nullable Part> labels = labels(wording, contexts);
    // Numbers share a column if they stand at one place among the same words, as a list's do.
    String[] words = text.replaceAll("[^a-zAB¤#]", "").split("#", -1);
    String allWords = String.join("", words);
    int stepIndex = indexOfStep(contexts);
    int place = 0;
    for (int i = 0; i < contexts.size(); i++) {
      place += words[i].length();
      long value = wording.values().get(i);
      long step = i == stepIndex ? -1 : wording.values().get(stepIndex);
      // A key or a labelled number is no part of the list that may follow it.
      boolean standsApart =
          contexts.get(i).isKey() || (labels.get(i) != null && contexts.size() > 1);
      String column = allWords + place + (standsApart ? ":" : "");
      numbers.add(
          new PrintedNumber(value, labels.get(i), step, contexts.get(i), text, column, line));
    }
    noteAnnouncedParts(text, contexts);
    heading = text.matches("\\W*[AB]\\W*") && contexts.isEmpty() ? Wording.labelIn(text) : null;
  }

  /** The number that is called a step, or else the first, as in a table's row. */
  private static int indexOfStep(List<NumberContext> contexts) {
    return IntStream.range(0, contexts.size())
        .filter(i -> contexts.get(i).isStep())
        .findFirst()
        .orElse(0);
  }

  /** The label of each number on a line, or null for one that has none. */
  private List<@Nullable Part> labels(Wording wording, List<NumberContext> contexts) {
    String text = wording.text();
    boolean labelsFollow = text.matches("(?s)[^AB#]*#.*[AB][^#]*");
    boolean answersHeading = contexts.size() == 1 && Wording.isPlain(text);
    List<@Nullable Part> labels = new ArrayList<>();
    // A label reaches the first number that takes it, and then only a list of alternatives.
    Part waiting = answersHeading ? heading : null;
    Part previous = null;
    for (NumberContext number : contexts) {
      if (Wording.labelIn(number.before()) != null) {
        waiting = Wording.labelIn(number.before());
      }
      Part label = null;
      if (labelsFollow) {
        label = number.labelAfter();
      } else if (previous != null && Vocabulary.ALTERNATIVE.matcher(number.before()).matches()) {
        label = previous;
      } else if (number.takesLabelBefore() && !number.isKey() && !number.isSomethingElse()) {
        label = waiting;
      }
      boolean isNever = wording.values().get(labels.size()) == Option.NEVER;
      if (label == Part.ONE && (isNever || number.isStep())) {
        label = null; // Part 1 is no step, so the number in "Part 1: 100 steps" is not its answer.
      }
      if (label != null) {
        waiting = null;
      }
      labels.add(label);
      previous = label;
    }
    return labels;
  }

  private void noteAnnouncedParts(String text, List<NumberContext> contexts) {
    if (text.contains("A")) {
      announced.add(Part.ONE);
    }
    boolean searchedInVain =
        has(Vocabulary.NOTHING, text) || contexts.stream().anyMatch(NumberContext::isDenied);
    if (text.contains("B") || searchedInVain || has(Vocabulary.ALL_FLASH, text)) {
      announced.add(Part.TWO);
    }
  }
}

package dumbo.check.output;

import static dumbo.check.output.PrintedNumber.Evidence.ASIDE;
import static dumbo.check.output.PrintedNumber.Evidence.DOUBTFUL;
import static dumbo.check.output.PrintedNumber.Evidence.LABELLED;
import static dumbo.check.output.PrintedNumber.Evidence.LEFT_OVER;
import static dumbo.check.output.Vocabulary.has;

import dumbo.check.output.PrintedNumber.Evidence;
import dumbo.check.output.Wording.Numeral;
import dumbo.request.Option;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the numbers in lines of text, each with its meaning, and the parts that are announced. */
public final class AnswerReader {
  /** From this many lines of source code on, the whole text is taken for a source file. */
  private static final int SOURCE_FILE_LINES = 3;

  /** On a line with more numbers than this they form a list, and not the columns of a table. */
  private static final int MOST_COLUMNS = 6;

  /** A step that is a multiple of this, in words that say no more, may be a limit. */
  private static final int ROUND_STEP = 50;

  /** The same for any other number. */
  private static final int ROUND_NUMBER = 500;

  /**
   * All that a line's wording tells, whatever its numbers are.
   *
   * @param columns for each number, a name that it shares with its like on other lines
   * @param heading the part whose label is all that the line says
   */
  private record Reading(
      List<NumberMeaning> meanings,
      String words,
      List<String> columns,
      boolean isPlain,
      boolean forExample,
      @Nullable Part heading) {
    static Reading of(String text) {
      String words = text.replaceAll("[^a-zAB¤]+", "");
      boolean isOneWord = words.length() == 1 && !text.contains("#");
      return new Reading(
          NumberMeaning.ofEach(text),
          words,
          columnsOf(text, words),
          Vocabulary.PLAIN.matcher(text).matches(),
          has(Vocabulary.EXAMPLE, text),
          isOneWord ? Wording.labelIn(words) : null);
    }

    private static List<String> columnsOf(String text, String words) {
      int count = (int) text.chars().filter(c -> c == '#').count();
      if (count > MOST_COLUMNS) {
        return Collections.nCopies(count, words);
      }
      // Spaces may pad a table, and a total of 2021 in a series is taken for the year.
      String layout = text.replace(" ", "").replace('~', '#');
      List<String> columns = new ArrayList<>();
      String slots = text.replaceAll("[^#~]+", "");
      for (int slot = slots.indexOf('#'); slot >= 0; slot = slots.indexOf('#', slot + 1)) {
        columns.add(layout + slot);
      }
      return columns;
    }
  }

  private final List<PrintedNumber> numbers = new ArrayList<>();
  private final Map<String, List<PrintedNumber>> columns = new LinkedHashMap<>();
  private final Set<Part> announced = EnumSet.noneOf(Part.class);

  /** Most lines share their wording with many others, so each wording is read only once. */
  private final Map<String, Reading> readings = new HashMap<>();

  /** The part whose label stood alone on the line before. */
  private @Nullable Part heading;

  private int sourceLines;

  AnswerReader() {}

  /** Whether one line, taken alone, says what an answer is, as {@code Part 1: 1656} does. */
  public static boolean claimsAnswer(String line) {
    AnswerReader reader = new AnswerReader();
    reader.read(new PrintedLine(line, line, 1, false));
    return reader.numbers.stream().anyMatch(number -> number.evidence().namesAnswer());
  }

  /** The numbers so far, in order, less those that head a state. */
  List<PrintedNumber> numbers() {
    return Collections.unmodifiableList(numbers);
  }

  /** All numbers so far, grouped by their words, so that the members of a series are together. */
  Collection<List<PrintedNumber>> columns() {
    return Collections.unmodifiableCollection(columns.values());
  }

  /** The parts that have been mentioned, whether or not an answer followed. */
  Set<Part> announced() {
    return Collections.unmodifiableSet(announced);
  }

  boolean isSourceFile() {
    return sourceLines >= SOURCE_FILE_LINES;
  }

  void read(PrintedLine line) {
    Wording wording = Wording.of(line.text());
    Reading reading = readings.computeIfAbsent(wording.text(), Reading::of);
    boolean isCode = has(Vocabulary.SOURCE_CODE, line.text());
    if (isCode) {
      sourceLines++;
    } else {
      noteAnnouncedParts(wording.text());
    }
    List<Numeral> numerals = wording.numerals();
    int step = namedStep(numerals, reading);
    for (int i = 0; i < numerals.size(); i++) {
      NumberMeaning meaning = reading.meanings.get(i);
      PrintedNumber number =
          new PrintedNumber(
              numerals.get(i).value(),
              isCode ? ASIDE : evidence(numerals.get(i), meaning, reading),
              meaning.part(),
              meaning.isStep(),
              meaning.isStep() ? -1 : step,
              meaning.mayBeSetting(),
              reading.words,
              reading.forExample,
              line);
      if (answersHeading(number, reading)) {
        number = number.as(meaning.isStep() ? LEFT_OVER : LABELLED, heading);
      }
      columns.computeIfAbsent(reading.columns.get(i), key -> new ArrayList<>()).add(number);
      boolean headsState =
          line.aboveState() && meaning.isStep() && reading.isPlain && number.part() == null;
      if (!headsState) {
        numbers.add(number);
      }
    }
    // Two headings in a row are those of a table or a menu.
    heading = heading == null ? reading.heading : null;
  }

  private void noteAnnouncedParts(String wording) {
    if (wording.contains("A")) {
      announced.add(Part.ONE);
    }
    if (wording.contains("B") || Vocabulary.NOT_FOUND.matcher(wording).lookingAt()) {
      announced.add(Part.TWO);
    }
  }

  /** The last number of a line that is called a step, or -1. */
  private static int namedStep(List<Numeral> numerals, Reading reading) {
    int step = -1;
    for (int i = 0; i < numerals.size(); i++) {
      if (reading.meanings.get(i).isStep() && numerals.get(i).value() <= Integer.MAX_VALUE) {
        step = (int) numerals.get(i).value();
      }
    }
    return step;
  }

  /** Whether a number is all that the line under a part's label says, as "Answer: 1656" is. */
  private boolean answersHeading(PrintedNumber number, Reading reading) {
    return heading != null
        && number.evidence() == LEFT_OVER
        && reading.isPlain
        && reading.meanings.size() == 1;
  }

  /** The evidence of a number's own words, weakened by how it is written. */
  private static Evidence evidence(Numeral numeral, NumberMeaning meaning, Reading reading) {
    Evidence evidence = meaning.evidence();
    if (numeral.value() == Option.NEVER) {
      boolean mayBePart2 = meaning.part() == Part.TWO || reading.isPlain;
      return mayBePart2 ? evidence : ASIDE;
    }
    boolean isRound = numeral.value() % (meaning.isStep() ? ROUND_STEP : ROUND_NUMBER) == 0;
    boolean mayBeLimit = evidence == LEFT_OVER && isRound && !reading.words.isEmpty();
    if (mayBeLimit || (numeral.ambiguous() && evidence != ASIDE)) {
      return DOUBTFUL;
    }
    return evidence;
  }
}

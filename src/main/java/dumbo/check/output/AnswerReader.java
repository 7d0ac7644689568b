package dumbo.check.output;

import static dumbo.check.output.PrintedNumber.Evidence.ASIDE;
import static dumbo.check.output.PrintedNumber.Evidence.DESCRIBED;
import static dumbo.check.output.PrintedNumber.Evidence.DOUBTFUL;
import static dumbo.check.output.PrintedNumber.Evidence.LABELLED;
import static dumbo.check.output.PrintedNumber.Evidence.LEFT_OVER;
import static dumbo.check.output.Vocabulary.has;

import dumbo.check.output.PrintedNumber.Evidence;
import dumbo.check.output.Wording.Numeral;
import dumbo.request.Option;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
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

  /**
   * All that a line's wording tells, whatever its numbers are.
   *
   * @param layout the wording without its spaces, which may pad a table
   * @param heading the part whose label is all that the line says
   */
  private record Reading(
      List<NumberMeaning> meanings,
      String words,
      String layout,
      boolean isPlain,
      boolean forExample,
      @Nullable Part heading) {
    static Reading of(String text) {
      String words = text.replaceAll("[^a-zAB¤]+", "");
      return new Reading(
          NumberMeaning.of(text),
          words,
          text.replace(" ", ""),
          Vocabulary.PLAIN.matcher(text).matches(),
          has(Vocabulary.EXAMPLE, text),
          words.length() == 1 && !text.contains("#") ? NumberMeaning.labelIn(words) : null);
    }
  }

  /** The numbers so far, in order. */
  final List<PrintedNumber> numbers = new ArrayList<>();

  /** The same numbers, grouped so that the members of a series are together. */
  final Map<String, List<PrintedNumber>> columns = new HashMap<>();

  final Set<Part> announced = EnumSet.noneOf(Part.class);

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
    return reader.numbers.stream().anyMatch(number -> number.evidence().compareTo(DESCRIBED) <= 0);
  }

  boolean isSourceFile() {
    return sourceLines >= SOURCE_FILE_LINES;
  }

  void read(PrintedLine line) {
    boolean isCode = has(Vocabulary.SOURCE_CODE, line.text());
    sourceLines += isCode ? 1 : 0;
    Wording wording = Wording.of(line.text());
    Reading reading = readings.computeIfAbsent(wording.text(), Reading::of);
    if (!isCode && wording.text().contains("A")) {
      announced.add(Part.ONE);
    }
    if ((!isCode && wording.text().contains("B"))
        || Vocabulary.NOT_FOUND.matcher(wording.text()).lookingAt()) {
      announced.add(Part.TWO);
    }
    List<Numeral> numerals = wording.numerals();
    int step = -1;
    for (int i = 0; i < numerals.size(); i++) {
      if (reading.meanings.get(i).isStep() && numerals.get(i).value() <= Integer.MAX_VALUE) {
        step = (int) numerals.get(i).value();
      }
    }
    for (int i = 0; i < numerals.size(); i++) {
      NumberMeaning meaning = reading.meanings.get(i);
      Evidence evidence = isCode ? ASIDE : evidence(numerals.get(i), meaning, reading);
      Part part = meaning.part();
      if (heading != null && evidence == LEFT_OVER && reading.isPlain && numerals.size() == 1) {
        evidence = meaning.isStep() ? evidence : LABELLED;
        part = heading;
      }
      boolean headsState = line.aboveState() && meaning.isStep() && reading.isPlain && part == null;
      PrintedNumber number =
          new PrintedNumber(
              numerals.get(i).value(),
              evidence,
              part,
              meaning.isStep() ? -1 : step,
              meaning.mayBeSetting(),
              reading.words,
              reading.forExample,
              line);
      String column = numerals.size() > MOST_COLUMNS ? reading.words : reading.layout + i;
      columns.computeIfAbsent(column, key -> new ArrayList<>()).add(number);
      if (!headsState) {
        numbers.add(number);
      }
    }
    // Two headings in a row are those of a table or a menu.
    heading = heading == null ? reading.heading : null;
  }

  /** The evidence of a number's own words, weakened by how it is written. */
  private static Evidence evidence(Numeral numeral, NumberMeaning meaning, Reading reading) {
    Evidence evidence = meaning.evidence();
    if (numeral.value() == Option.NEVER) {
      return meaning.part() == Part.TWO || reading.isPlain ? evidence : ASIDE;
    }
    boolean mayBeLimit =
        evidence == LEFT_OVER
            && !reading.words.isEmpty()
            && numeral.value() % (meaning.isStep() ? 50 : 500) == 0;
    return evidence != ASIDE && (numeral.ambiguous() || mayBeLimit) ? DOUBTFUL : evidence;
  }
}

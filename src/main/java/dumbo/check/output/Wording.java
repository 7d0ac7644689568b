package dumbo.check.output;

import dumbo.request.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A line of text, split into its numbers and the words around them.
 *
 * <p>For example, {@code Part 1, after 100 steps: 1,656 (12 ms)} has the numbers 100 and 1656, and
 * the text {@code A, after # steps: # (~)}. The words are in lower case, so that {@code A} and
 * {@code B} can stand for the labels of the two parts. A {@code ~} stands for a number whose own
 * form shows that it is no answer.
 */
record Wording(String text, List<Numeral> numerals) {
  /** A number. It is {@code ambiguous} if it could also be a fraction or two numbers: 1.656. */
  record Numeral(long value, boolean ambiguous) {}

  private static final String NEVER_AN_ANSWER =
      String.join(
          "|",
          // Durations, memory sizes and percentages.
          "\\d[\\d,.]* ?(?:%|(?:[mun]?s|(?:[mun]|milli|micro|nano)?se(?:c|k|gundo)[a-z]*|millis?"
              + "|micros?|nanos?|min(?:s|ut[a-z]*)?|[kmg]i?b|bytes)\\b)",
          // Dates, versions, times of day, and sizes such as 10x10.
          "\\d++(?:[:/.-]\\d++){2,}(?:[.,]\\d+)?|\\d\\d:\\d\\d\\b|\\d++(?: ?x ?| by )\\d+",
          // The puzzle's day and year.
          "(?<!on |at |after )(?:day|puzzle|problem|dec|december)[ :]{0,3}11(?:th)?\\b",
          "(?<![:=] |[:=]|is |was |^)2021\\b(?! flash)|2021(?= ?[:-]| day)",
          // What a test expected, and the cells in "all 100 flash".
          "(?:expect[a-z]*|should be|want)\\W{0,3}\\d+|(?<=\\ball )\\d+(?= [a-z])",
          // A place in a source file, and a name such as int64, 1b6d3586 or Point@1234567.
          "(?<=[a-z]\\.(?:[a-z]|py|rs|go|js|ts|rb|kt|cs|cpp|java):)\\d+(?::\\d+)?",
          "(?<=[a-z])(?<![a-z]{4}|day)\\d\\d?\\b|\\d++[a-f]++\\d[\\da-f]*|@[\\da-f]{5,}",
          // A folder, a user or a host, as in a shell's prompt: /home/s2026>, s2026@lab-214.
          "(?<=[\\w\\\\/@.-])(?<=(?:[a-z:][\\\\/]|\\w@)[\\w.-]{0,20})(?<!\\\\n)\\d+",
          "(?<=[a-z])\\d++(?=[a-z]{0,9}@[a-z])",
          // A row of another grid, and an item's number: "1. ", R's "[1] ", a notebook's "[5]:".
          "^0\\d{4,}|^\\d(?=\\. )|(?<=^\\[)\\d(?=\\] \\S)|(?<=\\[)\\d+(?=\\]:)");

  private static final Pattern NUMBER =
      Pattern.compile(
          "(?=[-\\d.@nedpsw])(?:(?<other>"
              + NEVER_AN_ANSWER
              + ")|(?<ambiguous>[1-9]\\d?\\.(?!000)\\d{3}\\b|(?<=[:=] )[1-9]\\d? \\d{3}\\b)"
              + "|(?:\\d++|(?<![\\w.]))\\.0*+\\d++(?:e-?\\d+)?"
              // A dash that touches a label, as in "Part 1:-1656", is no minus sign.
              + "|(?<minus>(?<=^|[\\s=(\\[,])(?<!^(?=-\\d\\d))-|(?<![\\w-])-(?=1\\b))?"
              + "(?<digits>\\d{1,3}(?:[,_']\\d{3}(?!\\d)){1,4}|\\d{1,15}+(?!\\d))(?:\\.0+)?"
              + "(?:(?:st|nd|rd|th|n|l|[ui](?:size|32|64))\\b)?"
              + "|(?<never>\\bnever\\b)|\\d+)");

  /** Within a name, but not in 1_656 or AoC. The marks # and ~ have a meaning here. */
  private static final Pattern WORD_BREAK =
      Pattern.compile("(?=[A-Z_#~])(?:(?<=[a-np-z])(?=[A-Z])|(?<!\\d)_|_(?!\\d)|[#~])");

  private static final Pattern NO_DIGIT = Pattern.compile("\\D");

  static Wording of(String line) {
    String text = Vocabulary.NO_LABEL.matcher(inWords(line)).replaceAll(" ");
    text = Vocabulary.LABEL.matcher(text).replaceAll(label -> label.start(1) >= 0 ? "A" : "B");
    StringBuilder wording = new StringBuilder();
    List<Numeral> numerals = new ArrayList<>();
    int done = 0;
    Matcher number = NUMBER.matcher(text);
    while (number.find()) {
      Numeral numeral = numeralOf(number);
      wording.append(text, done, number.start()).append(numeral == null ? '~' : '#');
      if (numeral != null) {
        numerals.add(numeral);
      }
      done = number.end();
    }
    return new Wording(wording.append(text, done, text.length()).toString(), numerals);
  }

  /** The number that was matched, or null if its form shows that it is no answer. */
  private static @Nullable Numeral numeralOf(Matcher number) {
    if (number.start("digits") >= 0) {
      long value = digitsOf(number.group("digits"));
      return new Numeral(number.start("minus") >= 0 ? -value : value, false);
    }
    if (number.start("ambiguous") >= 0) {
      return new Numeral(digitsOf(number.group()), true);
    }
    return number.start("never") >= 0 ? new Numeral(Option.NEVER, false) : null;
  }

  /** The part whose label stands in a piece of a wording's text, or the later one if both do. */
  static @Nullable Part labelIn(String text) {
    int one = text.lastIndexOf('A');
    int two = text.lastIndexOf('B');
    if (one == two) {
      return null;
    }
    return one > two ? Part.ONE : Part.TWO;
  }

  /** Puts a line in lower case, with names such as totalFlashes and part_1 split into words. */
  static String inWords(String line) {
    return WORD_BREAK.matcher(line).replaceAll(" ").toLowerCase(Locale.ROOT);
  }

  private static long digitsOf(String numeral) {
    return Long.parseLong(NO_DIGIT.matcher(numeral).replaceAll(""));
  }
}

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
 * <p>For example, {@code Part 1, after 100 steps: 1,656 (12 ms)} has the values 100 and 1656, and
 * the text {@code A, after # steps: # (~)}. The words are in lower case, so that {@code A} and
 * {@code B} can stand for the labels of the two parts. A {@code ~} stands for a number whose own
 * form shows that it is no answer.
 */
record Wording(String text, List<Long> values) {
  /** No answer has more digits than this. A number of this length always fits a long. */
  private static final int MOST_DIGITS = 17;

  static Wording of(String line) {
    String text =
        Vocabulary.LABEL
            .matcher(inWords(line))
            .replaceAll(label -> label.group(2) != null ? "A" : "B");
    for (Pattern form : Vocabulary.OTHER_FORMS) {
      text = form.matcher(text).replaceAll("~");
    }
    StringBuilder wording = new StringBuilder();
    List<Long> values = new ArrayList<>();
    Matcher number = Vocabulary.NUMBER.matcher(text);
    while (number.find()) {
      Long value = valueOf(number);
      number.appendReplacement(wording, value == null ? "~" : "#");
      if (value != null) {
        values.add(value);
      }
    }
    return new Wording(number.appendTail(wording).toString(), values);
  }

  /** Puts a line in lower case, with names such as totalFlashes and part_1 split into words. */
  static String inWords(String line) {
    return Vocabulary.WORD_BREAK.matcher(line).replaceAll(" ").toLowerCase(Locale.ROOT);
  }

  private static @Nullable Long valueOf(Matcher number) {
    if (number.group("digits") == null) {
      return Option.NEVER;
    }
    String digits = number.group("digits").replaceAll("\\D", "");
    if (digits.length() > MOST_DIGITS) {
      return null;
    }
    return Long.parseLong(number.group("minus") == null ? digits : "-" + digits);
  }

  /** The part whose label stands last in a piece of a wording's text, or null. */
  static @Nullable Part labelIn(String text) {
    int one = text.lastIndexOf('A');
    int two = text.lastIndexOf('B');
    if (one == two) {
      return null;
    }
    return one > two ? Part.ONE : Part.TWO;
  }

  /** Whether a text has no words, other than labels and those that only introduce an answer. */
  static boolean isPlain(String text) {
    return !Vocabulary.FILLER.matcher(text).replaceAll("").matches("(?s).*[a-z¤].*");
  }
}

package dumbo.check;

import dumbo.request.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the numbers in a line of lower-case output that could be answers. */
final class Numerals {
  /** Numbers that are no answer: times, dates, the day, parts of a name, counts of octopuses. */
  private static final Pattern NOISE =
      Pattern.compile(
          "\\d[\\d,.]* ?(?:[mun]?s|[a-z]*sec[a-z]*|millis?|micros?|nanos?|min[a-z]*|octop[a-z]*)\\b"
              + "|\\d+(?:[:/x-]\\d+)+(?:[.,]\\d+)?|\\d*\\.\\d*[1-9]\\d*(?:e-?\\d+)?"
              + "|[a-z_]+\\d+(?<!step\\d{1,9})|\\b(?:out of|(?<![a-z] )of)\\W*\\d+"
              + "|\\b(?:day|aoc|code|year|line|time|took|elapsed|duration|runtime)\\W*\\d+");

  /** A dash that touches a label, as in "Part 1:-1656", is no sign. A suffix may be 195th or 7L. */
  private static final Pattern NUMBER =
      Pattern.compile(
          "(?<![\\d.])((?<=[\\s=(\\[,])-|(?<![\\w-])-(?=1\\b))?"
              + "(\\d{1,3}(?:[,_']\\d{3}){1,4}|\\d{1,15})(?:\\.0+)?"
              + "(?:(?<=\\d\\d)(?:st|nd|rd|th|n)\\b|(?![\\d%]|[a-km-z]))|\\bnever\\b");

  private static final Pattern ASIDE = Pattern.compile("\\([^()]*\\)|\\[[^\\[\\]]*]");
  private static final Pattern STEP_COUNT =
      Pattern.compile(
          "(?:after )?(\\d+) (?:steps|days|rounds|iterations)|(?:after|steps?)[ #=]*(\\d+)");

  private Numerals() {}

  static String withoutNoise(String text) {
    return NOISE.matcher(text).replaceAll(" ");
  }

  static String withoutAsides(String text) {
    return ASIDE.matcher(text).replaceAll(" ");
  }

  /** The digits of the number of steps that the text names, or none. */
  static String stepCount(String text) {
    Matcher count = STEP_COUNT.matcher(text);
    return count.find() ? count.group(count.group(1) != null ? 1 : 2) : "";
  }

  /** The numbers that may answer a part, 0 or 1: not part 1's count of steps, nor an aside. */
  static List<Long> answersIn(int part, String text) {
    String rest = part == 0 ? STEP_COUNT.matcher(text).replaceAll(" ").replace("never", "") : text;
    List<Long> outside = numbersIn(withoutAsides(rest.replace("(step", " step")));
    return outside.isEmpty() && rest.matches(".*[:=].*") ? numbersIn(rest) : outside;
  }

  static List<Long> numbersIn(String text) {
    List<Long> values = new ArrayList<>();
    for (Matcher number = NUMBER.matcher(text); number.find(); ) {
      String digits = number.group(2) == null ? "" : number.group(2).replaceAll("\\D", "");
      long sign = number.group(1) == null ? 1 : -1;
      values.add(digits.isEmpty() ? Option.NEVER : sign * Long.parseLong(digits));
    }
    return values;
  }
}

package dumbo.check.output;

import java.util.List;
import java.util.regex.Pattern;

/**
 * The patterns by which a number is known to be an answer, or something else. The lists of words
 * need not be complete, since a number in any other words is still a claim.
 *
 * <p>The patterns after {@link #LABEL} are for the text of a {@link Wording}. That is in lower
 * case, with A and B for the labels of the two parts, and # for a number.
 */
final class Vocabulary {
  private Vocabulary() {}

  /** {@code at Cave.step(Cave.java:31)}, {@code File "a.py", line 3}, {@code IndexError: 10}. */
  private static final Pattern STACK_TRACE =
      Pattern.compile("^\\s+at \\S|^\\s*File \"|\\w(Error|Exception)\\b|\\bpanic|more times]");

  /** {@code int steps = 500;}, {@code for step in range(500):}. */
  private static final Pattern KEYWORD =
      Pattern.compile(
          "^\\s*((def|fn|let|var|const|int|return|assert|print)[ (]|(for|while|if) .*[:{]$)");

  /** {@code total += 1}, {@code part1 = 0}, or an indented {@code feed(y + 1, x)}. */
  private static final Pattern STATEMENT =
      Pattern.compile("\\w [-+=!:]= \\w|\\w = 0;?$|^\\s+[\\w.]+\\(.*[a-z].*\\);?$");

  /** What a shell or an IDE adds: {@code $ ./part2 1000}, {@code Day11.exe (process 14232)}. */
  private static final Pattern COMMAND = Pattern.compile("^(\\$|PS) |\\.exe\\b|-javaagent");

  /** The lines of a stack trace, of source code or of a command, which hold no answer. */
  static final List<Pattern> CODE_LINES = List.of(STACK_TRACE, KEYWORD, STATEMENT, COMMAND);

  /** Where a name such as totalFlashes or part_1 is split into words. */
  static final Pattern WORD_BREAK = Pattern.compile("(?<=[a-z]{2})(?=[A-Z])|(?<=[a-zA-Z])_|[#~]");

  /**
   * {@code part 1}, {@code part ii}, {@code solution two}, {@code p1}, {@code first star}. Neither
   * {@code part1.py} nor {@code answer 1,656} holds one. The second group is set for part 1.
   */
  static final Pattern LABEL =
      Pattern.compile(
          "(?<![a-z])((%s)|%s)(?![a-z\\d]|\\.[a-z]|[,.]\\d{3}\\b)"
              .formatted(
                  label("0?1|one", "i|a", "first|1st"), label("0?2|two", "ii|b", "second|2nd")));

  /** {@code 12 ms}, {@code 2 hours}, {@code 110 bytes}, {@code 12 mb}. */
  private static final Pattern TIME_OR_MEMORY =
      Pattern.compile(
          "\\d[\\d,.]*+ ?([mun]?s|m?sec[a-z]*|(mi[lcn]|nano)[a-z]*|hours?|[kmg]i?b|bytes)\\b");

  /** {@code 45%}. After a label, a % is the mark by which zsh shows a missing line break. */
  private static final Pattern PERCENTAGE = Pattern.compile("(?<![AB]: )\\b(\\d\\d?|100) ?%");

  /** {@code 2021-12-11}, {@code 06:00:01,532}, {@code 3.11.7}, {@code 10 x 10}. */
  private static final Pattern DATE_OR_DIMENSIONS =
      Pattern.compile("\\d++([:/.-]\\d++){2,}(,\\d+)?|\\d++ ?x ?\\d+");

  /** {@code 0.0312}, {@code 3/10}, but not {@code 1656.0}. Nor is {@code : 1 656} one number. */
  private static final Pattern FRACTION =
      Pattern.compile("\\d++(\\.0*+[1-9]\\d*(e-?\\d+)?|/\\d+)|(?<=: )\\d \\d{3}\\b");

  /** {@code s2026}, {@code input11}, {@code 0x1d}, {@code ann@lab-214}, but not {@code step195}. */
  private static final Pattern DIGITS_IN_NAME =
      Pattern.compile("(?<=[a-z])(?<!step)\\d[\\da-z]*|\\d++[a-z]++\\d\\w*|@[\\w.-]+");

  /** {@code day 11}, {@code advent of code 2021}, but not {@code flashes: 2021} or a bare 11. */
  private static final Pattern DAY_OR_YEAR =
      Pattern.compile("(?<![:=] )(?!^\\d+$)\\b(11[ab]?|2021)\\b");

  /** The number in {@code all 100 octopuses}. */
  private static final Pattern ALL_CELLS = Pattern.compile("(?<=\\ball )\\d+(?= [a-z])");

  /** The numbers whose own form shows that they are no answer. */
  static final List<Pattern> OTHER_FORMS =
      List.of(
          DATE_OR_DIMENSIONS,
          TIME_OR_MEMORY,
          PERCENTAGE,
          FRACTION,
          DIGITS_IN_NAME,
          DAY_OR_YEAR,
          ALL_CELLS);

  /** {@code 1656}, {@code 1,656}, {@code 1656.0}, {@code -1} after a colon, or {@code never}. */
  static final Pattern NUMBER =
      Pattern.compile(
          "(?<minus>(?<=^|[:=] )-)?(?<digits>\\d{1,3}([,_']\\d{3}\\b)+|\\d+)(\\.0+)?"
              + "|\\bnever\\b(?! [a-z])");

  private static final String STEP = "(step|round|day|iter[a-z]*|tick|turn|generation|cycle)s?";

  /** {@code step #}, {@code at #}, {@code rounds: #}, but not the last of {@code # steps: #}. */
  static final Pattern STEP_BEFORE =
      Pattern.compile("\\b((?<!# )" + STEP + "( number)?[^\\w#~]*|(at|on|after):? )$");

  /** {@code # steps}. */
  static final Pattern STEP_AFTER = Pattern.compile("^[\\])*]? ?" + STEP + "\\b");

  /** {@code flashes #}, {@code flashes after # steps: #}. */
  static final Pattern FLASHES_BEFORE = Pattern.compile("flashe[sd]\\b([^,;]*[:=?])?\\W*$");

  /** {@code # flashes}, {@code # total flashes}. */
  static final Pattern FLASHES_AFTER = Pattern.compile("^[\\])*]? ([a-z]+ )?flashe[sd]\\b");

  /** {@code in sync}, {@code first step}, {@code all octopuses flashed}, {@code all zero}. */
  static final Pattern ALL_FLASH =
      Pattern.compile(
          "(?<!a)sync|simul(?!at)|together|unison|at once|same time|first (step|round)"
              + "|\\b(all|every[a-z]*)\\b.{0,30}(flash(?!es)|zero)");

  /** {@code not found after # steps}, {@code step #: in sync? false}. */
  static final Pattern DENIAL =
      Pattern.compile("\\b(not|no(?!\\W*$)|false|without|gave up)\\b|n't");

  /** A line that is only {@code none} or {@code null}, as when a search returns nothing. */
  static final Pattern NOTHING = Pattern.compile("^\\W*(none|null|nil|undefined)\\W*$");

  /** {@code max #}, {@code from step #}, {@code expected: #}. */
  static final Pattern LIMIT_BEFORE =
      Pattern.compile(
          "\\b(max[a-z]*|limit|up to|at most|within|from|expected)( steps?)?[^\\w#~]*$");

  /** {@code width: #}, {@code line #}, {@code exit code #}. */
  static final Pattern SIZE_OR_ID_BEFORE =
      Pattern.compile(
          "\\b(size|length|width|height|rows?|columns?|line|seed|code|status)[^\\w#~]*$");

  /** {@code # rows}, {@code # threads}, {@code # more steps}, {@code # points}. */
  static final Pattern COUNT_AFTER =
      Pattern.compile("^ (more|(row|column|line|thread|worker|point|pt|mark)s?)\\b(?! ?[:=])");

  /** {@code elapsed: #}, {@code time for B: #}. */
  static final Pattern DURATION_BEFORE =
      Pattern.compile("(time|took|elapsed|duration)\\b[a-zAB ()]{0,12}[^\\w#~]*$");

  /** What gives a number as a value: {@code : #}, {@code = #}, {@code -> #}, {@code is #}. */
  static final Pattern ASSIGNMENT = Pattern.compile("([:=>?]|\\bis|\\bwas)[^\\w#¤]*$");

  /** What follows a number that introduces the next: {@code # steps: #}, {@code #) #}. */
  static final Pattern INTRODUCTION =
      Pattern.compile("[a-z¤ ]{0,20}([)\\]]?\\s*([:=?]|->)|[).\\]] )\\W*");

  /**
   * What leads from a number to a label after it: {@code # (A)}, {@code # <- A}, {@code # for A}.
   */
  static final Pattern LEADS_TO_LABEL = Pattern.compile("^\\s*(\\(|<-|for |is )");

  /** What separates several values under one label: {@code # or #}, {@code #, #}. */
  static final Pattern ALTERNATIVE = Pattern.compile("[ ,;]*(or )?");

  /** Words that say only that an answer follows: {@code the answer is}, {@code ok(#)}. */
  static final Pattern FILLER =
      Pattern.compile(
          "\\b(the|is|for|to|gives|ok|some|final|answer|result|solution|total|count)\\b");

  /** What shows that a line is about the puzzle: {@code steps needed}, {@code flash count}. */
  static final Pattern PUZZLE_WORD = Pattern.compile("flash|" + STEP);

  /** {@code example: #}, {@code # (demo)}, {@code self-test}, but not {@code test_day11.py}. */
  static final Pattern EXAMPLE = Pattern.compile("example|sample|demo|\\btest(?![ \\w~]*\\.py)");

  static boolean has(Pattern words, String text) {
    return words.matcher(text).find();
  }

  private static String label(String number, String letter, String ordinal) {
    return String.join(
        "|",
        "(part(e|ie)?|pt?|star|teil|deel|task|solution|answer|result|puzzle|problem)[ .-]{0,2}("
            + number
            + ")",
        "(part|star|teil)[ .-]{0,2}(" + letter + ")",
        "(" + ordinal + ") (part|star|half|answer|solution|puzzle|task)");
  }
}

package dumbo.check.output;

import java.util.regex.Pattern;

/**
 * The words by which a number is known to be an answer, or something else. These lists need not be
 * complete, since a number in any other words is left over and still counts. The patterns from
 * {@link #CLAUSE_END} on are for the text of a {@link Wording}, in which {@code #} is a number, and
 * {@code N} an earlier number that is part of its label.
 */
final class Vocabulary {
  private Vocabulary() {}

  /**
   * A part's label, such as {@code Part 1}, {@code PART II}, {@code p2} or {@code 11a}. The first
   * group is set for part 1. The lookahead only saves time, since every line is searched for one.
   */
  static final Pattern LABEL =
      Pattern.compile(
          "(?=[ac-go-t12][a-z.12])(?<![a-z])(?:("
              + label("1", "one", "i|a", "first|1st", "silver")
              + ")|"
              + label("2", "two", "ii|b", "second|2nd", "gold")
              + ")(?:/2| of 2)?(?![a-z\\d]|\\.[a-z]|[,.]\\d{3}\\b(?!,))");

  /** Both labels at once, and an item of a menu such as "1: Part 1". They announce no answer. */
  static final Pattern NO_LABEL =
      Pattern.compile(
          "parts? ?1 ?(?:and|or|[,&+]) ?(?:part ?)?2\\b"
              + "|([12])(?<![\\d.]\\d)\\W{1,4}(?:[a-z]+ ){0,2}part ?(?:\\1|one|two)\\b(?!\\W*[:=])");

  /** A line of source code, of a stack trace or of a benchmark's table. */
  static final Pattern SOURCE_CODE =
      Pattern.compile(
          "^\\s*+(?:(?:def|fn|func|fun|let|var|const|int|long|return|assert\\w*|import|package"
              + "|public|private|static|class|#include|#define|elif|printf?|println!?)[ (]"
              + "|(?:for|while|if|else)\\b.*[:{)]\\s*$|at \\S+\\(|File \"|\\w+ = 0;?\\s*$)"
              + "|[\\w\\])] ?(?:[-+*!=<>]=(?![=>])|:=) ?[\\w(-]|\\) ?\\{\\s*$"
              + "|s/(?:op|iter)\\b|per loop|ops/s");

  /** Where one statement ends and the next begins. */
  static final Pattern CLAUSE_END = Pattern.compile("[,;|\t]|[.!] | and ");

  /** A line that says, with no label, that part 2 was looked for in vain. */
  static final Pattern NOT_FOUND =
      Pattern.compile("\\W*+(?:(?:none|null|nil|undefined)\\W*$|no (?:sync|simul))");

  private static final String STEP =
      "(?:steps?|rounds?|days?|iter[a-z]*|ticks?|turns?|gen|generations?|cycles?|epochs?)";

  /** The words before a step's number: "step #", "at #", "iteration number: #". */
  static final Pattern STEP_BEFORE =
      Pattern.compile(
          "\\b(?<!N )(?:"
              + STEP
              + "(?: (?:number|no|nr|count|is|was))*[^\\w~]*|(?:at|on|after) )$");

  /** The word after a number of steps: "# steps". */
  static final Pattern STEP_AFTER = Pattern.compile(" ?" + STEP + "\\b");

  /** The words before a number of flashes: "flashes #", "flashes after N steps: #". */
  static final Pattern FLASHES_BEFORE =
      Pattern.compile("(?:flash|blink)(?:[a-z]*\\W*|[^,;]*(?:[:=>?]|\\bis|\\bwas)\\W*)$");

  /** The words after a number of flashes: "# flashes", "# total flashes". */
  static final Pattern FLASHES_AFTER = Pattern.compile(" ?(?:[a-z]+ )?(?:flashe[sd]|blinks)");

  /** Words for the step in which all octopuses flash. */
  static final Pattern SYNCHRONY =
      Pattern.compile(
          "(?<!a)sync|simul(?!at)|together|unison|at once|same time|first "
              + STEP
              + "|\\b(?:all|every(?:one|body|thing| octopus)|whole|entire|full)(?! ~ "
              + STEP
              + ").{0,30}(?:flash|zero)|flash.{0,20}\\ball\\W*$");

  /** Words that deny a statement, or show work in progress, as "searching" does. */
  static final Pattern NOT_YET =
      Pattern.compile(
          "\\b(?:not|no(?!\\W*$)|false|yet|without"
              + "|(?!flashing|everything|during|blinking|sync)[a-z]{2,}ing)\\b|n't");

  /** Words before a limit, a setting, a line number or a count of progress. */
  static final Pattern OTHER_BEFORE =
      Pattern.compile(
          "(?:\\b(?:size|width|height|rows?|columns?|lines?|limit|max[a-z]*|budget|threads?|seed"
              + "|pid|port|version|code|status|errors?|memory|depth|progress|from|up to|within"
              + "|every|than|out of)(?: (?:of )?"
              + STEP
              + ")?[^\\w~]*|\\b(?:this|per|each|last|current|to) "
              + STEP
              + "(?: flashes)?\\W*|^/|^ of )$");

  /** Words before a duration that has no unit. */
  static final Pattern DURATION_BEFORE =
      Pattern.compile(
          "\\b(?:time|took|elapsed|dur[a-z]*|runtime|[mun]s|seconds|zeit|dauer|t[ie]+mp[os])\\b"
              + "[a-zAB ()]{0,12}[^\\w~]*$");

  /** Words after a number that make it a count of something else. */
  static final Pattern OTHER_AFTER =
      Pattern.compile(
          "/#| (?:more|further|passed|failed|skipped|ignored|(?:out )?of #"
              + "|(?:row|column|line|thread|worker|core|test|char|character|error|warning|file"
              + "|point|mark)s?)(?![a-z]| ?[:=])");

  /** Text with no words other than those that usually stand with an answer or in a heading. */
  static final Pattern PLAIN =
      Pattern.compile(
          "(?:[^a-z¤]++|(?:the|my|is|was|of|for|to|in|at|on|after|or|final|gives|ok|some|answers?"
              + "|results?|solutions?|total|flashes|grid|state|"
              + STEP
              + ")(?![a-z]))*+");

  /** What stands between a label and its value. */
  static final Pattern ASSIGNED = Pattern.compile("(?:[:=>?]|\\.\\.\\.|\\bis|\\bwas)[^\\w¤]*+$");

  /** What follows a number that is itself a label: "11: #", "100 steps -> #", "1) #". */
  static final Pattern LEADS_TO_VALUE =
      Pattern.compile("[a-z¤ ]{0,20}(?:\\)?\\s*+[:=?]|\\s*+->|\\))\\W*+");

  /** A word or a label right after a number. */
  static final Pattern WORD_AFTER = Pattern.compile(" ?[a-z¤]|[ ,-]*[AB]");

  static final Pattern EXAMPLE = Pattern.compile("example|sample|demo|\\btest");

  static boolean has(Pattern words, String text) {
    return words.matcher(text).find();
  }

  private static String label(String digit, String word, String letters, String nth, String metal) {
    return String.join(
            "|",
            "(?:part[ei]{0,2}|pt|star|teil|deel|del)[ .-]{0,2}(?:0?%1$s|%2$s|%3$s)",
            "(?:solution|answer|result|task|puzzle|problem|question|challenge|exercise)[ .-]{0,2}"
                + "(?:%1$s|%2$s|(?:%3$s)(?= ?[:=]))",
            "[pq]\\.?%1$s",
            "(?<!\\d)(?:%4$s) (?:part|star|half|answer|solution|result|puzzle|task)",
            "(?:%5$s|(?<!\\w )(?<!\\d)(?:%4$s|%2$s))(?= ?[:=])",
            "(?<![\\d.:/-])(?:day ?)?11(?:[ .-]?(?:%3$s)|[./-]%1$s)(?= ?[:=]| \\d)")
        .formatted(digit, word, letters, nth, metal);
  }
}

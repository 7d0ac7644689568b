package dumbo.check;

import dumbo.check.judge.Answer;
import dumbo.check.mistake.Mistake;
import dumbo.check.output.Part;
import dumbo.engine.SolvedGrid;
import dumbo.engine.grid.Grid;
import dumbo.engine.grid.Watch;
import dumbo.request.Options;
import dumbo.request.Text;
import java.util.List;
import java.util.stream.Stream;

/** Short ways to check an output in a test. */
public final class Checking {
  private Checking() {}

  public static Check check(Grid grid, String output) {
    return check(grid, new Options().withOutput(new Text(output)), step -> false);
  }

  public static Check check(Grid grid, Options options, Watch watch) {
    SolvedGrid solved =
        new SolvedGrid(grid, options.steps(), options.maxSteps(grid), step -> false, watch);
    return Checker.check(solved, options, watch);
  }

  /** A run of 100 steps as the puzzle prints it, with both answers. */
  public static String printedRun(Grid grid, String mistake) {
    Program program = new Program(grid, mistake, 500);
    String part2 = program.part2 == 0 ? "" : "Part 2: " + program.part2 + "\n";
    return Style.PUZZLE.print(program) + "Part 1: " + program.totals.get(100) + "\n" + part2;
  }

  /** Part 1 by each mistake in the rule, and by one step fewer and more. */
  public static List<Long> totalsWithMistakes(Grid grid) {
    List<Integer> right = new Program(grid, "", 101).totals;
    return Stream.concat(
            Stream.of(right.get(99), right.get(101)),
            Program.RULE_MISTAKES.stream()
                .map(code -> new Program(grid, code, 100).totals.get(100)))
        .map(Long::valueOf)
        .toList();
  }

  /** The text of the note on what was not understood, or an empty string. */
  public static String unread(Check check) {
    return check.notes().stream()
        .filter(note -> note.code().equals("unread-output"))
        .map(note -> note.detail())
        .findAny()
        .orElse("");
  }

  /** Both answers, each as its value and + - or ? for right, wrong or unknown, or as "none". */
  public static String answers(Check check) {
    return words(check.answers().get(Part.ONE)) + " " + words(check.answers().get(Part.TWO));
  }

  static String words(Answer answer) {
    if (answer == null) {
      return "none";
    }
    String value = Answer.inWords(answer.claimed());
    return switch (answer.verdict()) {
      case RIGHT -> value + "+";
      case WRONG -> value + "-";
      case UNKNOWN -> value + "?";
    };
  }

  public static List<Remark.Topic> topics(Check check) {
    return check.remarks().stream().map(Remark::topic).toList();
  }

  static List<String> codes(Check check) {
    return check.mistakes().stream().map(Mistake::code).toList();
  }
}

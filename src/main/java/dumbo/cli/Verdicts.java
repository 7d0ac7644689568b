package dumbo.cli;

import dumbo.api.Solution;
import dumbo.check.Check;
import dumbo.check.Check.Answer;
import dumbo.check.Check.Difference;
import dumbo.check.Check.States;
import dumbo.check.Check.Verdict;
import dumbo.request.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A check in words. */
final class Verdicts {
  /** The most rows and columns shown. Three such columns of digits fit a terminal. */
  private static final int SHOWN = 24;

  private Verdicts() {}

  static List<String> words(Solution solution, Check check) {
    List<String> lines = new ArrayList<>();
    addAnswer(lines, 1, check.part1(), Wording.part1(solution));
    addAnswer(lines, 2, check.part2(), Wording.part2(solution));
    States states = check.states();
    if (states != null && states.firstWrong() != null) {
      addDifference(lines, states.firstWrong());
    } else if (states != null) {
      String verdict = states.verdict() == Verdict.RIGHT ? "right" : "not all understood";
      lines.add("Your states are " + verdict + ": " + states.compared() + " compared.");
    }
    check.mistakes().forEach(found -> lines.add("Mistake " + found.code() + ": " + found.detail()));
    if (check.verdict() == Verdict.WRONG && check.mistakes().isEmpty()) {
      String hint = states == null ? " Print the grid after each step, and check that." : "";
      lines.add("No known mistake gives this." + hint);
    }
    lines.add("Verdict: " + check.verdict().label());
    return lines;
  }

  private static void addAnswer(
      List<String> lines, int part, @Nullable Answer answer, String truth) {
    if (answer != null) {
      String claimed = answer.claimed() == Option.NEVER ? "never" : "" + answer.claimed();
      String verdict =
          switch (answer.verdict()) {
            case RIGHT -> "is right.";
            case WRONG -> "is wrong. Ours: " + truth;
            case UNKNOWN -> "cannot be judged. Ours: " + truth;
          };
      lines.add(
          "Your part "
              + part
              + ", "
              + claimed
              + ", "
              + verdict
              + (verdict.endsWith(".") ? "" : "."));
    }
  }

  private static void addDifference(List<String> lines, Difference wrong) {
    List<String> found = wrong.found().lines();
    List<String> right = wrong.expected().lines();
    int columns = wrong.found().columns();
    int row = wrong.cell() / columns;
    int column = wrong.cell() % columns;
    lines.add(
        String.format(
            Locale.ROOT,
            "Your first wrong state is %s, from line %d: row %d, column %d is %c and should be %c.",
            wrong.step() == 0 ? "the input" : "after step " + wrong.step(),
            wrong.line(),
            row + 1,
            column + 1,
            found.get(row).charAt(column),
            right.get(row).charAt(column)));
    int top = Math.max(0, Math.min(row - 2, found.size() - SHOWN));
    int left = Math.max(0, Math.min(column - SHOWN / 2, columns - SHOWN));
    int end = Math.min(columns, left + SHOWN);
    if (found.size() > SHOWN || columns > SHOWN) {
      lines.add("  From row " + (top + 1) + " and column " + (left + 1) + " on:");
    }
    String layout = ("  %-" + Math.max(end - left, 5) + "s ").repeat(2) + "  %s";
    lines.add(String.format(Locale.ROOT, layout, "yours", "right", "differs"));
    for (int y = top; y < Math.min(found.size(), top + SHOWN); y++) {
      String yours = found.get(y).substring(left, end);
      String ours = right.get(y).substring(left, end);
      StringBuilder marks = new StringBuilder();
      for (int x = 0; x < yours.length(); x++) {
        marks.append(yours.charAt(x) == ours.charAt(x) ? '.' : 'x');
      }
      lines.add(String.format(Locale.ROOT, layout, yours, ours, marks));
    }
  }
}

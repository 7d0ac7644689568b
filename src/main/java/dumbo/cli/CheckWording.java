package dumbo.cli;

import dumbo.api.Solution;
import dumbo.check.Check;
import dumbo.check.Check.States;
import dumbo.check.judge.Answer;
import dumbo.check.judge.Difference;
import dumbo.check.judge.Difference.Cell;
import dumbo.check.judge.Difference.Excerpt;
import dumbo.check.judge.Verdict;
import dumbo.check.mistake.Mistake;
import dumbo.check.output.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts a check into words. It says all that the check holds, so hiding is not its job. */
final class CheckWording {
  private CheckWording() {}

  /** The lines that tell a check. With {@code ours}, a wrong answer has the right one beside it. */
  static List<String> lines(Check check, @Nullable Solution ours) {
    List<String> lines = new ArrayList<>();
    check.answers().forEach((part, answer) -> lines.add(answer(part, answer, ours)));
    States states = check.states();
    if (states != null && states.firstWrong() != null) {
      lines.addAll(difference(states.firstWrong()));
    } else if (states != null && states.verdict() != Verdict.WRONG) {
      String verdict = states.verdict() == Verdict.RIGHT ? "right" : "not all understood";
      String count = states.compared() == null ? "" : ": " + states.compared() + " compared";
      lines.add("Your states are " + verdict + count + ".");
    }
    for (Mistake mistake : check.mistakes()) {
      lines.add("Mistake " + mistake.code() + ": " + mistake.detail());
    }
    if (!check.advice().isEmpty()) {
      lines.add(check.advice());
    }
    lines.add("Verdict: " + check.verdict().label() + unclaimed(check));
    return lines;
  }

  private static String unclaimed(Check check) {
    return switch (check.answers().size()) {
      case 0 -> " (neither part was claimed)";
      case 1 -> " (part " + (check.answers().containsKey(Part.ONE) ? 2 : 1) + " was not claimed)";
      default -> "";
    };
  }

  private static String answer(Part part, Answer answer, @Nullable Solution ours) {
    String side = answer.direction() == Answer.Direction.TOO_LOW ? ": too low." : ": too high.";
    String verdict =
        switch (answer.verdict()) {
          case RIGHT -> "is right.";
          case UNKNOWN -> "cannot be judged.";
          case WRONG -> "is wrong" + (answer.direction() == null ? "." : side);
        };
    if (answer.verdict() != Verdict.RIGHT && ours != null) {
      String right = part == Part.ONE ? AnswerWording.part1(ours) : AnswerWording.part2(ours);
      verdict += " Ours: " + right + (right.endsWith(".") ? "" : ".");
    }
    return "Your part " + part.number() + ", " + Answer.inWords(answer.claimed()) + ", " + verdict;
  }

  private static List<String> difference(Difference wrong) {
    List<String> lines = new ArrayList<>();
    String when = wrong.step() == 0 ? "the input" : "after step " + wrong.step();
    lines.add("Your first wrong state is " + when + ", from line " + wrong.line() + ":");
    addExcerpt(lines, wrong.excerpt());
    lines.add(sum(wrong) + " You have " + wrong.found() + ". Rows and columns count from 1.");
    return lines;
  }

  /** How the right energy of the first wrong cell comes about. */
  private static String sum(Difference wrong) {
    String cell = "Row " + wrong.cell().row() + ", column " + wrong.cell().column();
    if (wrong.before() == null) {
      return cell + " is " + wrong.expected() + " in the grid.";
    }
    List<Cell> fedBy = wrong.fedBy();
    String places = fedBy.stream().map(Cell::toString).collect(Collectors.joining("; "));
    String flashes =
        switch (fedBy.size()) {
          case 0 -> ", and no neighbour flashes";
          case 1 -> " and 1 from the flash at " + places;
          default -> " and " + fedBy.size() + " from the flashes at " + places;
        };
    int sum = wrong.before() + 1 + fedBy.size();
    String end = sum > 9 ? ", so it flashes and becomes 0." : ".";
    return "%s was %s. It gains 1 from the step%s, which makes %s%s"
        .formatted(cell, wrong.before(), flashes, sum, end);
  }

  private static void addExcerpt(List<String> lines, Excerpt excerpt) {
    if (!excerpt.isWhole()) {
      lines.add("  From " + excerpt.corner() + " on:");
    }
    // Every cell gets the width of the widest, since a number above 9 may have stayed in the grid.
    int largest = excerpt.found().stream().flatMap(List::stream).reduce(0, Math::max);
    int width = largest > 9 ? Integer.toString(largest).length() + 1 : 1;
    String column = "  %-" + Math.max(width * excerpt.found().get(0).size(), 5) + "s ";
    String layout = column + column + "  %s";
    lines.add(layout.formatted("yours", "right", "differs"));
    for (int row = 0; row < excerpt.found().size(); row++) {
      List<Integer> yours = excerpt.found().get(row);
      List<Integer> right = excerpt.expected().get(row);
      Stream<String> marks =
          Stream.iterate(0, i -> i < yours.size(), i -> i + 1)
              .map(i -> yours.get(i).equals(right.get(i)) ? "." : "x");
      lines.add(
          layout.formatted(
              join(yours.stream(), width), join(right.stream(), width), join(marks, width)));
    }
  }

  private static String join(Stream<?> cells, int width) {
    return cells.map(cell -> ("%" + width + "s").formatted(cell)).collect(Collectors.joining());
  }
}

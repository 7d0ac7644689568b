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
    } else if (states != null) {
      lines.add(states(states));
    }
    for (Mistake mistake : check.mistakes()) {
      lines.add("Mistake " + mistake.code() + ": " + mistake.detail());
    }
    if (!check.advice().isEmpty()) {
      lines.add(check.advice());
    }
    lines.add(verdict(check));
    return lines;
  }

  private static String states(States states) {
    String verdict =
        switch (states.verdict()) {
          case RIGHT -> "Your states are right";
          case UNKNOWN -> "Your states are not all understood";
          case WRONG -> "Your states are not all right";
        };
    if (states.compared() == null) {
      return verdict + ".";
    }
    return verdict + ": " + states.compared() + " compared.";
  }

  private static String verdict(Check check) {
    String verdict = "Verdict: " + check.verdict().label();
    if (check.answers().isEmpty()) {
      return verdict + " (neither part was claimed)";
    }
    for (Part part : Part.values()) {
      if (!check.answers().containsKey(part)) {
        return verdict + " (part " + part.number() + " was not claimed)";
      }
    }
    return verdict;
  }

  private static String answer(Part part, Answer answer, @Nullable Solution ours) {
    String judged = sentenceFor(answer).formatted(part.number(), Answer.inWords(answer.claimed()));
    if (answer.verdict() == Verdict.RIGHT || ours == null) {
      return judged;
    }
    String right = part == Part.ONE ? AnswerWording.part1(ours) : AnswerWording.part2(ours);
    return judged + " Ours: " + (right.endsWith(".") ? right : right + ".");
  }

  private static String sentenceFor(Answer answer) {
    if (answer.direction() != null) {
      return switch (answer.direction()) {
        case TOO_LOW -> "Your part %s, %s, is wrong: too low.";
        case TOO_HIGH -> "Your part %s, %s, is wrong: too high.";
      };
    }
    return switch (answer.verdict()) {
      case RIGHT -> "Your part %s, %s, is right.";
      case UNKNOWN -> "Your part %s, %s, cannot be judged.";
      case WRONG -> "Your part %s, %s, is wrong.";
    };
  }

  private static List<String> difference(Difference wrong) {
    List<String> lines = new ArrayList<>();
    if (wrong.step() == 0) {
      lines.add("Your first wrong state is the input, from line %s:".formatted(wrong.line()));
    } else {
      lines.add(
          "Your first wrong state is after step %s, from line %s:"
              .formatted(wrong.step(), wrong.line()));
    }
    addExcerpt(lines, wrong.excerpt());
    lines.add(sum(wrong) + " You have " + wrong.found() + ". Rows and columns count from 1.");
    return lines;
  }

  /** How the right energy of the first wrong cell comes about. */
  private static String sum(Difference wrong) {
    Cell cell = wrong.cell();
    if (wrong.before() == null) {
      return "Row %s, column %s is %s in the grid."
          .formatted(cell.row(), cell.column(), wrong.expected());
    }
    int sum = wrong.before() + 1 + wrong.fedBy().size();
    String sentences =
        sum > 9
            ? "Row %s, column %s was %s. It gains %s, which makes %s, so it flashes and becomes 0."
            : "Row %s, column %s was %s. It gains %s, which makes %s.";
    return sentences.formatted(
        cell.row(), cell.column(), wrong.before(), gains(wrong.fedBy()), sum);
  }

  private static String gains(List<Cell> fedBy) {
    String places = fedBy.stream().map(Cell::toString).collect(Collectors.joining("; "));
    return switch (fedBy.size()) {
      case 0 -> "1 from the step, and no neighbour flashes";
      case 1 -> "1 from the step and 1 from the flash at " + places;
      default -> "1 from the step and " + fedBy.size() + " from the flashes at " + places;
    };
  }

  private static void addExcerpt(List<String> lines, Excerpt excerpt) {
    if (!excerpt.isWhole()) {
      lines.add("  From " + excerpt.corner() + " on:");
    }
    // Every cell gets the width of the widest, since a number above 9 may have stayed in the grid.
    int largest = excerpt.found().stream().flatMap(List::stream).reduce(0, Math::max);
    int width = largest > 9 ? Integer.toString(largest).length() + 1 : 1;
    String column =
        "  %-" + Math.max(width * excerpt.found().get(0).size(), "yours".length()) + "s ";
    String layout = column + column + "  %s";
    lines.add(layout.formatted("yours", "right", "differs"));
    for (int row = 0; row < excerpt.found().size(); row++) {
      List<Integer> yours = excerpt.found().get(row);
      List<Integer> right = excerpt.expected().get(row);
      List<String> marks = new ArrayList<>();
      for (int i = 0; i < yours.size(); i++) {
        marks.add(yours.get(i).equals(right.get(i)) ? "." : "x");
      }
      lines.add(layout.formatted(join(yours, width), join(right, width), join(marks, width)));
    }
  }

  private static String join(List<?> cells, int width) {
    String format = "%" + width + "s";
    return cells.stream().map(format::formatted).collect(Collectors.joining());
  }
}

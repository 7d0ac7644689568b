package dumbo.classroom;

import dumbo.api.Solver;
import dumbo.check.Checker;
import dumbo.check.judge.Answer;
import dumbo.check.output.Part;
import dumbo.engine.SolvedGrid;
import dumbo.request.Options;
import dumbo.request.Text;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the students whose two wrong answers are a classmate's right ones. One number that matches
 * means nothing: in a class of 120, half share their part 1 with a classmate.
 */
final class OtherGrids {
  private final Map<RightAnswers, List<String>> holders = new HashMap<>();
  private final Map<String, List<String>> ownersByHolder = new HashMap<>();

  OtherGrids(List<MarkedStudent> students) {
    Map<RightAnswers, List<String>> owners = new HashMap<>();
    for (MarkedStudent student : students) {
      add(owners, RightAnswers.of(student.expected()), student.name());
    }
    for (MarkedStudent student : students) {
      Map<Part, Long> values = new EnumMap<>(Part.class);
      student.marks().answers().forEach((part, answer) -> values.put(part, answer.claimed()));
      RightAnswers claimed = new RightAnswers(values);
      boolean bothAreWrong =
          student.marks().partsThatAre(Mark.WRONG).size() == Part.values().length;
      if (bothAreWrong && owners.containsKey(claimed) && !mistakesGiveBoth(student)) {
        ownersByHolder.put(student.name(), owners.get(claimed));
        add(holders, claimed, student.name());
      }
    }
  }

  private static void add(Map<RightAnswers, List<String>> names, RightAnswers key, String name) {
    names.computeIfAbsent(key, first -> new ArrayList<>()).add(name);
  }

  /** Each answer is checked alone, since one of a classmate's two may fit a mistake by chance. */
  private static boolean mistakesGiveBoth(MarkedStudent student) {
    SolvedGrid solved = Solver.search(student.puzzle(), step -> false);
    return student.marks().answers().entrySet().stream()
        .allMatch(answer -> mistakeGives(solved, answer.getKey(), answer.getValue()));
  }

  private static boolean mistakeGives(SolvedGrid solved, Part part, Answer answer) {
    Text output = new Text("Part " + part.number() + ": " + answer.claimed());
    Options claim = new Options().withOutput(output);
    return !Checker.check(solved, claim, step -> false).mistakes().isEmpty();
  }

  /** The classmates whose right answers this student handed in. */
  List<String> ownersOfAnswersOf(MarkedStudent student) {
    return ownersByHolder.getOrDefault(student.name(), List.of());
  }

  /** The classmates who handed in this student's right answers. */
  List<String> holdersOfAnswersFor(MarkedStudent student) {
    return holders.getOrDefault(RightAnswers.of(student.expected()), List.of());
  }
}

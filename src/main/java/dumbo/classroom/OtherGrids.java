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
  private final Map<String, List<String>> ownersByHolder = new HashMap<>();
  private final Map<String, List<String>> holdersByOwner = new HashMap<>();

  OtherGrids(List<MarkedStudent> students) {
    Map<RightAnswers, List<String>> byAnswers = new HashMap<>();
    for (MarkedStudent student : students) {
      add(byAnswers, RightAnswers.of(student.expected()), student.name());
    }
    for (MarkedStudent student : students) {
      if (student.marks().partsThatAre(Mark.WRONG).size() == Part.values().length) {
        Map<Part, Long> claimed = new EnumMap<>(Part.class);
        student.marks().answers().forEach((part, answer) -> claimed.put(part, answer.claimed()));
        List<String> owners = byAnswers.get(new RightAnswers(claimed));
        if (owners != null && !mistakesGiveBoth(student)) {
          ownersByHolder.put(student.name(), owners);
          owners.forEach(owner -> add(holdersByOwner, owner, student.name()));
        }
      }
    }
  }

  private static <K> void add(Map<K, List<String>> names, K key, String name) {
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
  List<String> ownersOfAnswersOf(String student) {
    return ownersByHolder.getOrDefault(student, List.of());
  }

  /** The classmates who handed in this student's right answers. */
  List<String> holdersOfAnswersFor(String student) {
    return holdersByOwner.getOrDefault(student, List.of());
  }
}

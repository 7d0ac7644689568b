package dumbo.classroom;

import dumbo.api.Solution;
import dumbo.check.Check;
import dumbo.check.judge.Answer;
import dumbo.check.judge.Difference;
import dumbo.check.judge.Example;
import dumbo.check.judge.Verdict;
import dumbo.check.mistake.Mistake;
import dumbo.check.output.Part;
import dumbo.engine.Answers;
import dumbo.engine.Outcome.Synchronized;
import dumbo.engine.SolvedGrid;
import dumbo.input.Puzzle;
import dumbo.request.Note;
import dumbo.request.Text;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files of one student. Each is checked alone against the teacher's grid, as it is added. */
public final class Submission {
  /** A message names this many files for each reason, since a repository may have thousands. */
  private static final int MOST_NAMED = 5;

  private final Puzzle puzzle;
  private final SolvedGrid solved;
  private final Map<String, Solution> checked = new LinkedHashMap<>();
  private final Map<String, List<String>> passedOver = new LinkedHashMap<>();
  private final List<String> remarks = new ArrayList<>();

  /** Begins with no files. {@code puzzle} is the teacher's grid for this student. */
  public Submission(Puzzle puzzle) {
    this.puzzle = puzzle;
    solved = Solution.search(puzzle, step -> false);
  }

  /** Checks a file as a program's output. */
  public void add(String file, byte[] content) {
    Text text = new Text(content);
    if (content.length > Puzzle.MAX_BYTES) {
      passOver(file, "Larger than the limit of 40 MiB");
    } else if (isArchive(file, content)) {
      passOver(file, "An archive, so unzip it and grade again");
    } else if (!text.isPlain()) {
      passOver(file, "Not plain text, so not read");
    } else {
      Puzzle claims = new Puzzle(puzzle.grid(), puzzle.options().withOutput(text), List.of());
      Solution solution = Solution.checked(claims, solved, step -> false);
      if (check(solution).answers().isEmpty() && check(solution).firstWrong() == null) {
        passOver(file, "No answer found");
      } else {
        checked.put(file, solution);
      }
    }
  }

  /** Records a file that is not checked, and why. */
  public void passOver(String file, String why) {
    passedOver.computeIfAbsent(why, reason -> new ArrayList<>()).add(file);
  }

  /** A Word or Excel document is a zip file too, but unzipping it is no help. */
  private static boolean isArchive(String file, byte[] content) {
    boolean isZip = content.length > 3 && content[0] == 'P' && content[1] == 'K' && content[2] < 9;
    return file.matches("(?is).*\\.(zip|tar|t?gz|bz2|xz|7z|rar)")
        || (isZip && !file.matches("(?is).*\\.(docx|xlsx|pptx|od[tsp]|jar)"));
  }

  /**
   * Grades the files that were added.
   *
   * @param classmates the name of the student who has each pair of right answers
   */
  public Grade grade(Map<Answers, String> classmates) {
    passOverIfOthersAnswer(Submission::isForExample, "Only the example's answers");
    passOverIfOthersAnswer(Submission::isUnclear, "No clear answer");
    if (checked.isEmpty() && passedOver.isEmpty()) {
      remarks.add("No file was found.");
    }
    Map<Part, Answer> answers = new EnumMap<>(Part.class);
    boolean filesDiffer = false;
    for (Part part : Part.values()) {
      List<Answer> given =
          checks().map(c -> c.answers().get(part)).filter(Objects::nonNull).toList();
      List<String> values =
          given.stream().map(a -> Answer.inWords(a.claimed())).distinct().toList();
      if (values.size() > 1) {
        filesDiffer = true;
        remarks.add(
            "The files give different values for part " + part.number() + ": " + some(values));
        answers.put(
            part, new Answer(given.get(0).claimed(), Verdict.UNKNOWN, null, given.get(0).rule()));
      } else if (!given.isEmpty()) {
        answers.put(
            part, given.stream().filter(Submission::isDecided).findAny().orElse(given.get(0)));
      }
    }
    checks()
        .flatMap(check -> check.notes().stream())
        .map(Note::detail)
        .distinct()
        .limit(MOST_NAMED)
        .forEach(remarks::add);
    passedOver.forEach((why, files) -> remarks.add(why + ": " + some(files)));

    String classmate = classmateWith(answers, classmates);
    List<String> mistakes =
        checks().flatMap(check -> check.mistakes().stream()).map(Mistake::code).distinct().toList();
    Integer firstWrongStep =
        checks()
            .map(Check::firstWrong)
            .filter(Objects::nonNull)
            .map(Difference::step)
            .min(Integer::compare)
            .orElse(null);
    return new Grade(
        solved.answers(),
        answers,
        classmate == null ? firstWrongStep : null,
        classmate == null ? mistakes : List.of("other-grid"),
        checked,
        filesDiffer,
        remarks,
        classmate);
  }

  /** Leaves out the files of some kind, provided that a file of another kind gives an answer. */
  private void passOverIfOthersAnswer(Predicate<Check> kind, String why) {
    if (checks().anyMatch(check -> !kind.test(check) && !isUnclear(check))) {
      for (Map.Entry<String, Solution> file : List.copyOf(checked.entrySet())) {
        if (kind.test(check(file.getValue()))) {
          passOver(file.getKey(), why);
          checked.remove(file.getKey());
        }
      }
    }
  }

  private static boolean isForExample(Check check) {
    return check.answers().isEmpty()
        ? check.mistakes().stream().anyMatch(mistake -> mistake.code().equals("example-grid"))
        : check.answers().values().stream()
            .allMatch(a -> a.verdict() != Verdict.RIGHT && Example.ANSWERS.contains(a.claimed()));
  }

  private static boolean isUnclear(Check check) {
    return check.firstWrong() == null
        && check.answers().values().stream().noneMatch(Submission::isDecided);
  }

  private static boolean isDecided(Answer answer) {
    return answer.verdict() != Verdict.UNKNOWN;
  }

  private static @Nullable String classmateWith(
      Map<Part, Answer> answers, Map<Answers, String> classmates) {
    Answer part1 = answers.get(Part.ONE);
    Answer part2 = answers.get(Part.TWO);
    if (part1 == null || part2 == null || part2.claimed() != (int) part2.claimed()) {
      return null;
    }
    boolean bothWrong = part1.verdict() == Verdict.WRONG && part2.verdict() == Verdict.WRONG;
    Answers claimed = new Answers(part1.claimed(), new Synchronized((int) part2.claimed()));
    return bothWrong ? classmates.get(claimed) : null;
  }

  private static String some(List<String> names) {
    String more = names.size() > MOST_NAMED ? " and " + (names.size() - MOST_NAMED) + " more" : "";
    return String.join(", ", names.subList(0, Math.min(names.size(), MOST_NAMED))) + more + ".";
  }

  private Stream<Check> checks() {
    return checked.values().stream().map(Submission::check);
  }

  private static Check check(Solution solution) {
    return Objects.requireNonNull(solution.check());
  }
}

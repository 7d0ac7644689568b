package dumbo.classroom;

import dumbo.check.Remark.Topic;
import dumbo.check.judge.Answer;
import dumbo.check.judge.ClaimRule;
import dumbo.check.judge.Example;
import dumbo.check.judge.Verdict;
import dumbo.check.output.Part;
import dumbo.engine.Answers;
import dumbo.engine.Outcome.Synchronized;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One student's marks, and the reasons for the teacher to review them. */
public final class Grade {
  /** A message gives this many reasons and remarks, since a repository may have thousands. */
  private static final int MOST_SENTENCES = 8;

  private final String student;
  private final Answers expected;
  private final List<StudentFile> handedIn;
  private final Map<Part, Answer> answers = new EnumMap<>(Part.class);
  private final Set<String> reviews = new LinkedHashSet<>();
  private final List<String> remarks = new ArrayList<>();
  private List<StudentFile> claims = List.of();
  private List<StudentFile> files = List.of();
  private boolean isContested;
  private boolean isForOtherGrid;

  Grade(String student, Answers expected, List<StudentFile> handedIn) {
    this.student = student;
    this.expected = expected;
    this.handedIn = handedIn;
  }

  /** Marks both parts, given the hashes of the starter's files and of other shared files. */
  void mark(Set<String> starter, Set<String> shared) {
    List<StudentFile> own = handedIn.stream().filter(f -> !starter.contains(f.hash())).toList();
    claims = own.stream().filter(StudentFile::holdsClaim).toList();
    files = without(claims, file -> !file.hasRightAnswer() && isWeak(file, shared));
    for (Part part : Part.values()) {
      mark(part);
    }
    for (StudentFile file : own) {
      boolean isUnclear =
          file.check().remarks().stream()
              .anyMatch(r -> r.topic() == Topic.UNCLEAR_NUMBER || r.topic() == Topic.LOST_TEXT);
      if ((isUnclear || !file.whyUnread().isEmpty()) && !file.isCode()) {
        String why = isUnclear ? "not all understood" : file.whyUnread();
        (isIncomplete() ? reviews : remarks).add(file.path() + ": " + why + ".");
      }
    }
    for (StudentFile file : handedIn) {
      if (starter.contains(file.hash()) && lacksOneOf(file.check().answers())) {
        review(file.path() + " has a right answer, but most submissions have the same file.");
      }
    }
    files.forEach(file -> file.check().notes().forEach(note -> remarks.add(note.detail())));
    if (files.isEmpty()) {
      remarks.add(handedIn.isEmpty() ? "No file was found." : "No answer was found.");
    }
  }

  /** The files less the weak ones, unless all are weak. */
  private static List<StudentFile> without(List<StudentFile> files, Predicate<StudentFile> isWeak) {
    return files.stream().allMatch(isWeak)
        ? files
        : files.stream().filter(isWeak.negate()).toList();
  }

  /** Whether a file without a right answer is passed over where another file answers. */
  private boolean isWeak(StudentFile file, Set<String> shared) {
    Map<Part, Answer> given = file.check().answers();
    if (file.isCode() || (shared.contains(file.hash()) && given.size() > 1)) {
      return true;
    }
    return given.isEmpty()
        ? file.check().mistakes().stream()
            .anyMatch(mistake -> mistake.code().equals("example-grid"))
        : given.entrySet().stream().allMatch(one -> isStray(one.getKey(), one.getValue()));
  }

  /** Whether an answer is unclear, is the example's, or is an unnamed number that is far off. */
  private boolean isStray(Part part, Answer answer) {
    long right = Objects.requireNonNullElse(expected(part), answer.claimed());
    boolean isFar = answer.claimed() < right / 3 || answer.claimed() / 3 > right;
    boolean isNamed = answer.rule() == ClaimRule.LABELLED || answer.rule() == ClaimRule.DESCRIBED;
    return answer.verdict() == Verdict.UNKNOWN
        || Example.ANSWERS.contains(answer.claimed())
        || (isFar && !isNamed);
  }

  private void mark(Part part) {
    List<StudentFile> answering = files.stream().filter(file -> file.answer(part) != null).toList();
    // A wrong number that is merely left over, and alone in its file, gives way to any other
    // answer.
    List<Answer> given =
        without(answering, file -> file.isOneLeftOver() && !file.hasRightAnswer()).stream()
            .map(file -> Objects.requireNonNull(file.answer(part)))
            .sorted(Comparator.comparing(answer -> answer.verdict() == Verdict.UNKNOWN))
            .toList();
    if (!given.isEmpty()) {
      answers.put(part, given.get(0));
    }
    if (given.stream().map(Answer::claimed).distinct().count() > 1) {
      answers.put(
          part, new Answer(given.get(0).claimed(), Verdict.UNKNOWN, null, given.get(0).rule()));
      contest("The files give different values for part " + part.number() + ".");
    } else if (outcome(part).equals("unknown")) {
      review("Part " + part.number() + " could not be judged.");
    }
  }

  private @Nullable Long expected(Part part) {
    Long step = expected.outcome() instanceof Synchronized at ? Long.valueOf(at.step()) : null;
    return part == Part.ONE ? expected.part1() : step;
  }

  private boolean isRight(Part part, Map<Part, Answer> given) {
    Answer answer = given.get(part);
    return answer != null && Objects.equals(expected(part), answer.claimed());
  }

  /** Whether these are both of this student's right answers. */
  boolean hasBoth(Map<Part, Answer> given) {
    return isRight(Part.ONE, given) && isRight(Part.TWO, given);
  }

  /** Whether one of these is a right answer that this student has no mark for. */
  boolean lacksOneOf(Map<Part, Answer> given) {
    return given.keySet().stream().anyMatch(p -> isRight(p, given) && !outcome(p).equals("right"));
  }

  /** Whether this student handed in a classmate's right answers, which differ from their own. */
  boolean holdsAnswersOf(Grade other) {
    Predicate<Map<Part, Answer>> areTheirs = given -> other.hasBoth(given) && !hasBoth(given);
    boolean isAll = areTheirs.test(answers);
    isForOtherGrid |=
        isAll && answers.values().stream().allMatch(a -> a.verdict() == Verdict.WRONG);
    return isAll || claims.stream().map(file -> file.check().answers()).anyMatch(areTheirs);
  }

  /** Asks the teacher to review the row. */
  void review(String why) {
    reviews.add(why);
  }

  /** The same, where it is not clear which answers are this student's own. */
  void contest(String why) {
    review(why);
    isContested = true;
  }

  boolean hasFiles() {
    return !handedIn.isEmpty();
  }

  /** Whether any file is wrong, unread or passed over, and so may be somebody else's work. */
  boolean hasOtherWork() {
    return !(isAllRight() && remarks.isEmpty() && claims.equals(files)) && hasFiles();
  }

  /** One file of each content. */
  Stream<StudentFile> distinctFiles() {
    Set<String> seen = new HashSet<>();
    return handedIn.stream().filter(file -> seen.add(file.hash()));
  }

  public String student() {
    return student;
  }

  public Answers expected() {
    return expected;
  }

  /** The files that held a claim, less those that were passed over. */
  public List<StudentFile> files() {
    return files;
  }

  public @Nullable Answer answer(Part part) {
    return answers.get(part);
  }

  /** The verdict on a part, or {@code missing}. */
  public String outcome(Part part) {
    Answer answer = answers.get(part);
    return answer == null ? "missing" : answer.verdict().label();
  }

  /** How many parts are right. */
  public long score() {
    return answers.values().stream().filter(answer -> answer.verdict() == Verdict.RIGHT).count();
  }

  boolean isAllRight() {
    return score() == Part.values().length;
  }

  /** Whether a part is missing. */
  public boolean isIncomplete() {
    return answers.size() < Part.values().length;
  }

  public boolean isContested() {
    return isContested;
  }

  /** Whether both answers are wrong, and are a classmate's right ones. */
  public boolean isForOtherGrid() {
    return isForOtherGrid;
  }

  public boolean needsReview() {
    return !reviews.isEmpty();
  }

  /** The reasons for a review, and then what else explains a lost mark. */
  public String message() {
    Stream<String> all =
        Stream.concat(reviews.stream(), remarks.stream().filter(r -> !isAllRight()));
    return all.distinct().limit(MOST_SENTENCES).collect(Collectors.joining(" "));
  }
}

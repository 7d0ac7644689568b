package dumbo.classroom;

import dumbo.check.output.Part;
import dumbo.classroom.Owners.MixUp;
import dumbo.classroom.Review.Reason;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The fourth stage of grading. A row goes without review only in a plain case: full marks, no file
 * of the student's own, or an honest slip under labels. Each reason is one way to fall short of
 * that, and one method here.
 */
final class Reviewer {
  private static final int MOST_NAMED = 5;

  private final Owners owners;
  private final List<String> nobodys;
  private final OtherGrids otherGrids;
  private final Map<String, List<MixUp>> mixUpsByStudent = new HashMap<>();

  /** Takes the whole class, and the files that are neither a student's nor the starter's. */
  Reviewer(List<MarkedStudent> students, Owners owners, List<StudentFile> nobodys) {
    this.owners = owners;
    this.nobodys = nobodys.stream().filter(StudentFile::mayAnswer).map(f -> "" + f.path()).toList();
    otherGrids = new OtherGrids(students);
    Set<String> settled =
        students.stream()
            .filter(Reviewer::hasOnlyOwnWork)
            .map(MarkedStudent::name)
            .collect(Collectors.toSet());
    for (MixUp mixUp : owners.mixUps()) {
      if (!settled.contains(mixUp.owner())) {
        mixUpsByStudent.computeIfAbsent(mixUp.owner(), first -> new ArrayList<>()).add(mixUp);
        mixUpsByStudent.computeIfAbsent(mixUp.absent(), first -> new ArrayList<>()).add(mixUp);
      }
    }
  }

  /** Whether a student has full marks, and no further file that could be a namesake's output. */
  private static boolean hasOnlyOwnWork(MarkedStudent student) {
    long answering = student.work().own().stream().filter(StudentFile::mayAnswer).count();
    return student.marks().areFull() && student.marks().files().size() == answering;
  }

  List<Review> reviewsOf(MarkedStudent student) {
    // Two right answers for a student's own grid leave nothing to doubt.
    if (student.marks().areFull()) {
      return List.of();
    }
    List<Review> reviews = new ArrayList<>();
    for (Reason reason : Reason.values()) {
      List<String> details =
          switch (reason) {
            case NOT_CLEAR -> notClear(student.work(), student.marks());
            case NOT_READ -> notRead(student.work());
            case NOT_USED -> notUsed(student.work(), student.marks());
            case WHOSE_FILE -> whoseFile(student);
            case OTHER_GRID -> otherGrid(student);
          };
      if (!details.isEmpty()) {
        reviews.add(new Review(reason, details));
      }
    }
    return reviews;
  }

  private static List<String> notClear(Work work, Marks marks) {
    if (marks.answers().isEmpty()) {
      List<StudentFile> files =
          work.own().isEmpty()
              ? work.starter().stream().filter(StudentFile::holdsClaim).toList()
              : work.own();
      String whose = work.own().isEmpty() ? ", which most students have too." : ".";
      return files.isEmpty()
          ? List.of()
          : List.of("No answer was taken from " + paths(files) + whose);
    }
    List<String> details = new ArrayList<>();
    for (Part part : marks.answers().keySet()) {
      List<StudentFile> files = marks.filesFor(part);
      if (marks.of(part) == Mark.UNKNOWN) {
        details.add(
            "Part %d is unclear, or has several values, in %s."
                .formatted(part.number(), paths(files)));
      } else if (!marks.claims().to(part).get(0).isLabelled() || files.get(0).isCode()) {
        details.add(
            "Part %d is not printed under its label in %s.".formatted(part.number(), paths(files)));
      }
    }
    return details;
  }

  private static List<String> notRead(Work work) {
    return work.own().stream()
        .filter(StudentFile::isUnread)
        .map(file -> file.path() + " is " + file.whyUnread() + ".")
        .toList();
  }

  private static List<String> notUsed(Work work, Marks marks) {
    List<String> details = new ArrayList<>();
    for (Part part : Part.values()) {
      List<StudentFile> files = new ArrayList<>(work.own());
      files.removeIf(file -> !mayHoldLostMark(file, part, marks.of(part)));
      if (marks.of(part) == Mark.MISSING) {
        // A student's own output looks like the starter's if most of a small class has copied it.
        work.starter().stream().filter(file -> file.isRightFor(part)).forEach(files::add);
      }
      if (!files.isEmpty()) {
        details.add("Part %d may be answered in %s.".formatted(part.number(), paths(files)));
      }
    }
    return details;
  }

  private static boolean mayHoldLostMark(StudentFile file, Part part, Mark mark) {
    if (mark != Mark.MISSING) {
      return mark == Mark.WRONG && file.isRightFor(part);
    }
    boolean isAnnounced = !file.isCode() && file.check().claims().announced().contains(part);
    return isAnnounced || file.rightNumbers().contains(part);
  }

  private List<String> whoseFile(MarkedStudent student) {
    List<String> details = new ArrayList<>();
    for (StudentFile file : student.marks().files()) {
      if (owners.isInDoubt(file.path())) {
        details.add(file.path() + " may be somebody else's.");
      }
    }
    for (MixUp mixUp : mixUpsByStudent.getOrDefault(student.name(), List.of())) {
      details.add("The files of " + mixUp.owner() + " may be those of " + mixUp.absent() + ".");
    }
    if (!student.marks().partsThatAre(Mark.MISSING).isEmpty()) {
      if (!nobodys.isEmpty()) {
        details.add("Files with no student's name may be this student's: " + some(nobodys) + ".");
      }
      List<String> holders = otherGrids.holdersOfAnswersFor(student);
      if (!holders.isEmpty()) {
        details.add("The right answers for this grid were handed in by " + some(holders) + ".");
      }
    }
    return details;
  }

  private List<String> otherGrid(MarkedStudent student) {
    List<String> owners = otherGrids.ownersOfAnswersOf(student);
    return owners.isEmpty()
        ? List.of()
        : List.of("Both answers are the right ones for the grid of " + some(owners) + ".");
  }

  private static String paths(List<StudentFile> files) {
    return some(files.stream().map(file -> file.path().toString()).toList());
  }

  /** Names the first few, so that no row grows with the size of the class. */
  private static String some(List<String> names) {
    if (names.size() <= MOST_NAMED) {
      return String.join(", ", names);
    }
    return String.join(", ", names.subList(0, MOST_NAMED))
        + " and "
        + (names.size() - MOST_NAMED)
        + " more";
  }
}

package dumbo.classroom;

import dumbo.check.output.Part;
import dumbo.classroom.Owners.MixUp;
import dumbo.classroom.Review.Reason;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The fourth stage of grading. Each reason for a review is one test on the results of the stages
 * before, and one method here.
 */
final class Reviewer {
  private final Owners owners;
  private final List<StudentFile> nobodys;
  private final OtherGrids otherGrids;
  private final List<MixUp> mixUps;

  /** Takes the whole class, and the files that are neither a student's nor the starter's. */
  Reviewer(List<MarkedStudent> students, Owners owners, List<StudentFile> nobodys) {
    this.owners = owners;
    this.nobodys = nobodys.stream().filter(StudentFile::mayAnswer).toList();
    otherGrids = new OtherGrids(students);
    Set<String> settled = new HashSet<>();
    for (MarkedStudent student : students) {
      if (hasOnlyOwnWork(student)) {
        settled.add(student.name());
      }
    }
    mixUps = owners.mixUps().stream().filter(mixUp -> !settled.contains(mixUp.owner())).toList();
  }

  /** Whether a student has full marks, and no further file that could be a namesake's output. */
  private static boolean hasOnlyOwnWork(MarkedStudent student) {
    List<StudentFile> answering =
        student.work().own().stream().filter(StudentFile::mayAnswer).toList();
    return student.marks().areFull() && student.marks().files().containsAll(answering);
  }

  List<Review> reviewsOf(MarkedStudent student) {
    // Two right answers for a student's own grid leave nothing to doubt.
    if (student.marks().areFull()) {
      return List.of();
    }
    List<Review> reviews = new ArrayList<>();
    for (Reason reason : Reason.values()) {
      List<String> details = detailsOf(reason, student);
      if (!details.isEmpty()) {
        reviews.add(new Review(reason, details));
      }
    }
    return reviews;
  }

  /** What a reason finds for a student who lost a mark. It is empty if the reason does not hold. */
  private List<String> detailsOf(Reason reason, MarkedStudent student) {
    return switch (reason) {
      case NOT_JUDGED -> notJudged(student.marks());
      case NOT_READ -> notRead(student.work());
      case NOT_USED -> notUsed(student.work(), student.marks());
      case STARTERS_FILE -> startersFile(student.work(), student.marks());
      case NAME_IN_DOUBT -> nameInDoubt(student);
      case FILE_ELSEWHERE -> fileElsewhere(student);
      case OTHER_GRID -> otherGrid(student.name());
      case ANSWERS_ELSEWHERE -> answersElsewhere(student.name());
    };
  }

  private static List<String> notJudged(Marks marks) {
    List<String> details = new ArrayList<>();
    for (Part part : marks.partsThatAre(Mark.UNKNOWN)) {
      if (marks.disputed().contains(part)) {
        details.add("The files give different values for part " + part.number() + ".");
      } else {
        details.add("The answer to part " + part.number() + " is unclear.");
      }
    }
    return details;
  }

  private static List<String> notRead(Work work) {
    return work.own().stream().filter(StudentFile::isUnread).map(Reviewer::describe).toList();
  }

  private static List<String> notUsed(Work work, Marks marks) {
    return work.own().stream()
        .filter(file -> mayHoldLostMark(file, marks))
        .map(Reviewer::describe)
        .toList();
  }

  private static boolean mayHoldLostMark(StudentFile file, Marks marks) {
    if (file.isCode()) {
      return false;
    }
    if (file.rightNumbers().stream().anyMatch(part -> marks.of(part) != Mark.RIGHT)) {
      return true;
    }
    // Nearly every README has an unclear number, which means nothing beside a real output.
    boolean isPassedOver = !marks.files().isEmpty() && !marks.files().contains(file);
    return file.isUnclear() && !isPassedOver && !marks.partsThatAre(Mark.MISSING).isEmpty();
  }

  private static String describe(StudentFile file) {
    return file.path() + " is " + file.why() + ".";
  }

  /** A student's own output looks like the starter's if most of a small class has copied it. */
  private static List<String> startersFile(Work work, Marks marks) {
    List<Part> missing = marks.partsThatAre(Mark.MISSING);
    return work.starter().stream()
        .filter(file -> missing.stream().anyMatch(file::isRightFor))
        .map(file -> file.path() + " has a right answer, but most students have the same file.")
        .toList();
  }

  private List<String> nameInDoubt(MarkedStudent student) {
    List<String> details = new ArrayList<>();
    for (StudentFile file : student.marks().files()) {
      if (owners.isInDoubt(file.path())) {
        details.add(file.path() + " may be somebody else's.");
      }
    }
    for (MixUp mixUp : mixUps) {
      if (mixUp.owner().equals(student.name())) {
        details.add("The files may be those of " + mixUp.absent() + ".");
      }
    }
    return details;
  }

  private List<String> fileElsewhere(MarkedStudent student) {
    if (student.marks().partsThatAre(Mark.MISSING).isEmpty()) {
      return List.of();
    }
    List<String> details = new ArrayList<>();
    for (MixUp mixUp : mixUps) {
      if (mixUp.absent().equals(student.name())) {
        details.add("The files of " + mixUp.owner() + " may be this student's.");
      }
    }
    for (StudentFile file : nobodys) {
      details.add(file.path() + " is nobody's, and may be this student's.");
    }
    return details;
  }

  private List<String> otherGrid(String student) {
    return otherGrids.ownersOfAnswersOf(student).stream()
        .map(owner -> "Both answers are the right ones for the grid of " + owner + ".")
        .toList();
  }

  private List<String> answersElsewhere(String student) {
    return otherGrids.holdersOfAnswersFor(student).stream()
        .map(holder -> "The right answers for this grid are in a file of " + holder + ".")
        .toList();
  }
}

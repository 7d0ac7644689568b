package dumbo.classroom;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The first stage of grading. It tells whose each file is from the paths alone, seen together. */
final class Owners {
  /**
   * A student who has no files, but may have handed in those that went to a classmate.
   *
   * @param owner the classmate
   */
  record MixUp(String absent, String owner) {}

  private final Map<String, List<Path>> filesByStudent = new HashMap<>();
  private final List<Path> nobodys = new ArrayList<>();
  private final Set<MixUp> mixUps = new LinkedHashSet<>();
  private final Set<Path> inDoubt;

  Owners(Collection<String> students, List<Path> paths) {
    StudentNames names = new StudentNames(students);
    Map<Path, List<Mention>> mentions = new LinkedHashMap<>();
    for (Path path : paths) {
      mentions.put(path, names.mentionsIn(path));
    }
    Map<Path, Mention> owners = new HashMap<>();
    for (Map.Entry<Path, List<Mention>> file : AssignmentWords.removeFrom(mentions).entrySet()) {
      Path path = file.getKey();
      if (file.getValue().isEmpty()) {
        nobodys.add(path);
      } else {
        Mention owner = file.getValue().get(0);
        owners.put(path, owner);
        filesByStudent.computeIfAbsent(owner.student(), first -> new ArrayList<>()).add(path);
      }
    }
    inDoubt = StrangeWords.pathsInDoubt(owners);
    addMixUpsOfNamesakes(students, names);
    if (filesByStudent.size() == 1) {
      addMixUpsOfLoneSubmission(mentions.values());
    }
  }

  /** An export may know nothing of the 2 by which the roster tells "Wei Wang 2" from "Wei Wang". */
  private void addMixUpsOfNamesakes(Collection<String> students, StudentNames names) {
    for (String student : students) {
      for (String namesake : names.namesWithin(student)) {
        addIfMixUp(student, namesake);
      }
    }
  }

  /** A lone submission cannot show which of its names is a word of the assignment's. */
  private void addMixUpsOfLoneSubmission(Collection<List<Mention>> mentions) {
    String owner = filesByStudent.keySet().iterator().next();
    for (List<Mention> inPath : mentions) {
      inPath.forEach(mention -> addIfMixUp(mention.student(), owner));
    }
  }

  private void addIfMixUp(String student, String classmate) {
    if (!filesByStudent.containsKey(student) && filesByStudent.containsKey(classmate)) {
      mixUps.add(new MixUp(student, classmate));
    }
  }

  List<Path> filesOf(String student) {
    return List.copyOf(filesByStudent.getOrDefault(student, List.of()));
  }

  /** The files whose paths hold no student's name. */
  List<Path> nobodys() {
    return List.copyOf(nobodys);
  }

  /** Whether the owner's name in a path may be a part of somebody else's. */
  boolean isInDoubt(Path path) {
    return inDoubt.contains(path);
  }

  List<MixUp> mixUps() {
    return List.copyOf(mixUps);
  }
}

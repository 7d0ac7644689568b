package dumbo.classroom;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dumbo.classroom.StudentNames.Mention;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Tells whose each file is, by looking at the paths of all the submissions together. */
final class Owners {
  /** A file belongs to nobody where its path holds no name. */
  static final String NOBODY = "";

  /** The names in each path that may still be its owner's, in order. */
  private final Map<Path, List<Mention>> mentions = new LinkedHashMap<>();

  /** For each word that stands beside an owner's name, the students who have it there. */
  private final Map<String, Set<String>> studentsByNeighbour = new HashMap<>();

  /** The students of whom it is unclear whether their name is a word of the assignment's. */
  private final Set<String> unclear = new HashSet<>();

  private Map<String, List<Path>> files;

  Owners(StudentNames names, List<Path> paths) {
    paths.forEach(path -> mentions.put(path, new ArrayList<>(names.mentionsIn(path))));
    do {
      files = paths.stream().collect(groupingBy(path -> name(path, 0)));
    } while (files.keySet().stream().anyMatch(this::dropIfCommon));
    for (List<Mention> found : mentions.values()) {
      for (String word : found.isEmpty() ? List.<String>of() : found.get(0).neighbours()) {
        studentsByNeighbour.computeIfAbsent(word, w -> new HashSet<>()).add(found.get(0).student());
      }
    }
  }

  private String name(Path path, int index) {
    List<Mention> found = mentions.getOrDefault(path, List.of());
    return index < found.size() ? found.get(index).student() : NOBODY;
  }

  /**
   * Passes over a name that is really a word of the assignment's, as "day" is in day-11-alice. It
   * shows by standing before most of the other names.
   */
  private boolean dropIfCommon(String student) {
    Set<String> later = filesOf(student).stream().map(path -> name(path, 1)).collect(toSet());
    later.removeAll(List.of(NOBODY, student));
    int others = files.size() - (files.containsKey(NOBODY) ? 2 : 1);
    if (later.isEmpty() || later.size() <= others) {
      return false;
    }
    if (later.size() == 1) {
      unclear.addAll(later);
    }
    filesOf(student).forEach(path -> mentions.getOrDefault(path, new ArrayList<>()).remove(0));
    return true;
  }

  List<Path> filesOf(String student) {
    return files.getOrDefault(student, List.of());
  }

  /**
   * Whether a file may be somebody else's. That is so if its owner's name has a word beside it that
   * few other names have, since it may then be part of a longer name: "Bo Li Chen" or "sam-k".
   */
  boolean isInDoubt(Path path) {
    int usual = Math.max(2, files.size() / 10);
    return unclear.contains(name(path, 0))
        || mentions.getOrDefault(path, List.of()).stream()
            .limit(1)
            .flatMap(owner -> owner.neighbours().stream())
            .anyMatch(word -> studentsByNeighbour.getOrDefault(word, Set.of()).size() < usual);
  }
}

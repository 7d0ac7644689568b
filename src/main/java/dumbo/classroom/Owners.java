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
import java.util.stream.Stream;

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
      files = paths.stream().collect(groupingBy(path -> firstName(path, NOBODY)));
    } while (files.keySet().stream().anyMatch(this::dropIfCommon));
    for (List<Mention> found : mentions.values()) {
      for (String word : found.isEmpty() ? List.<String>of() : found.get(0).neighbours()) {
        studentsByNeighbour.computeIfAbsent(word, w -> new HashSet<>()).add(found.get(0).student());
      }
    }
  }

  /** The first name in a path apart from {@code skipped}, which may stand there several times. */
  private String firstName(Path path, String skipped) {
    Stream<String> names = mentions.getOrDefault(path, List.of()).stream().map(Mention::student);
    return names.filter(name -> !name.equals(skipped)).findFirst().orElse(NOBODY);
  }

  /**
   * Passes over a name that is really a word of the assignment's, as "day" is in day-11-alice. It
   * shows by standing before most of the other names.
   */
  private boolean dropIfCommon(String student) {
    Set<String> later =
        filesOf(student).stream().map(path -> firstName(path, student)).collect(toSet());
    later.remove(NOBODY);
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
    return unclear.contains(firstName(path, NOBODY))
        || mentions.getOrDefault(path, List.of()).stream()
            .limit(1)
            .flatMap(owner -> owner.neighbours().stream())
            .anyMatch(word -> studentsByNeighbour.getOrDefault(word, Set.of()).size() < usual);
  }
}

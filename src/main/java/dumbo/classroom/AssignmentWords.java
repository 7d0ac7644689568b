package dumbo.classroom;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tells the words that the submissions' paths have in common from the students' names, for a class
 * that has a student called "day" or "test". It counts students and not paths, so that neither a
 * stray file nor a huge repository can change the result.
 */
final class AssignmentWords {
  /** A name, and where it stands in a path. */
  private record Place(String name, int depth, List<String> after) {
    static Place of(Mention mention) {
      return new Place(mention.student(), mention.depth(), mention.after());
    }
  }

  private AssignmentWords() {}

  /** The names in each path, less those that are really words of the assignment's. */
  static Map<Path, List<Mention>> removeFrom(Map<Path, List<Mention>> mentions) {
    Map<Path, List<Mention>> rest = new LinkedHashMap<>();
    mentions.forEach((path, names) -> rest.put(path, new ArrayList<>(names)));
    String leading = leadingWord(rest);
    while (leading != null) {
      for (List<Mention> names : rest.values()) {
        if (!names.isEmpty() && names.get(0).student().equals(leading)) {
          names.remove(0);
        }
      }
      leading = leadingWord(rest);
    }
    Set<Place> trailing = trailingWords(rest);
    for (List<Mention> names : rest.values()) {
      names.removeIf(name -> trailing.contains(Place.of(name)));
    }
    return rest;
  }

  /** A name that stands first before most of the other names, as "day" does in day-11-alice. */
  private static @Nullable String leadingWord(Map<Path, List<Mention>> mentions) {
    Map<String, Set<String>> followers = new LinkedHashMap<>();
    for (List<Mention> names : mentions.values()) {
      List<String> students = names.stream().map(Mention::student).distinct().toList();
      if (!students.isEmpty()) {
        Set<String> next = followers.computeIfAbsent(students.get(0), first -> new HashSet<>());
        if (students.size() > 1) {
          next.add(students.get(1));
        }
      }
    }
    int otherFirstNames = followers.size() - 1;
    for (Map.Entry<String, Set<String>> first : followers.entrySet()) {
      if (first.getValue().size() > otherFirstNames) {
        return first.getKey();
      }
    }
    return null;
  }

  /**
   * The names that stand in one place after most students' own, as "test" does in alice/test/a.txt.
   * Such a name would otherwise get the files of anybody who is not on the roster.
   */
  private static Set<Place> trailingWords(Map<Path, List<Mention>> mentions) {
    Set<String> owners = new HashSet<>();
    Map<Place, Set<String>> ownersByPlace = new HashMap<>();
    for (List<Mention> names : mentions.values()) {
      if (!names.isEmpty()) {
        String owner = names.get(0).student();
        owners.add(owner);
        for (Mention later : names.subList(1, names.size())) {
          ownersByPlace.computeIfAbsent(Place.of(later), place -> new HashSet<>()).add(owner);
        }
      }
    }
    ownersByPlace.values().removeIf(some -> 2 * some.size() <= owners.size());
    return ownersByPlace.keySet();
  }
}

package dumbo.classroom;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Finds the paths in which a student's name may be a part of somebody else's, as "Bo Li" is of "Bo
 * Li Chen". That shows by a word beside the name that few other students have there.
 */
final class StrangeWords {
  /** A word is usual if it stands beside the names of two students, and of one in this many. */
  private static final int USUAL_SHARE = 10;

  /** Canvas puts this word between the name and the id of a student who was late. */
  private static final String LATE = "late";

  private static final Pattern NUMBER = Pattern.compile("\\d+");

  private enum Side {
    BEFORE,
    AFTER
  }

  private record Neighbour(Side side, String word) {
    /** All numbers count as the same word, since exports put an id beside each name. */
    static Neighbour of(Side side, String word) {
      return new Neighbour(side, NUMBER.matcher(word).replaceAll("0"));
    }
  }

  private StrangeWords() {}

  /** The paths that are in doubt, given the owner's name in each. */
  static Set<Path> pathsInDoubt(Map<Path, Mention> owners) {
    Set<String> students = new HashSet<>();
    Map<Neighbour, Set<String>> studentsBeside = new HashMap<>();
    for (Mention owner : owners.values()) {
      students.add(owner.student());
      for (Neighbour word : neighboursOf(owner)) {
        studentsBeside.computeIfAbsent(word, first -> new HashSet<>()).add(owner.student());
      }
    }
    int usual = Math.max(2, students.size() / USUAL_SHARE);
    studentsBeside.values().removeIf(some -> some.size() >= usual);
    Set<Neighbour> strange = studentsBeside.keySet();

    Set<Path> paths = new HashSet<>();
    Set<String> studentsInDoubt = new HashSet<>();
    for (Map.Entry<Path, Mention> owner : owners.entrySet()) {
      if (neighboursOf(owner.getValue()).stream().anyMatch(strange::contains)) {
        paths.add(owner.getKey());
        studentsInDoubt.add(owner.getValue().student());
      }
    }
    // A strange word shows nothing where most have one, as when students name their own files.
    if (2 * studentsInDoubt.size() > students.size()) {
      return Set.of();
    }
    return paths;
  }

  private static List<Neighbour> neighboursOf(Mention mention) {
    if (hasId(mention.student())) {
      return List.of();
    }
    List<Neighbour> neighbours = new ArrayList<>();
    List<String> before = mention.before();
    if (!before.isEmpty()) {
      neighbours.add(Neighbour.of(Side.BEFORE, before.get(before.size() - 1)));
    }
    List<String> after = mention.after().stream().filter(word -> !word.equals(LATE)).toList();
    boolean isOnlyEnding = mention.hasEnding() && after.size() == 1;
    if (!after.isEmpty() && !isOnlyEnding) {
      neighbours.add(Neighbour.of(Side.AFTER, after.get(0)));
    }
    return neighbours;
  }

  /** A name such as "4471" or "Wei Wang 5001" is no part of anybody else's. */
  private static boolean hasId(String student) {
    return StudentNames.words(student).stream().anyMatch(NUMBER.asMatchPredicate());
  }
}

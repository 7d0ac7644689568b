package dumbo.classroom;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * The students' names, and how to find one in the path of a file. Names are compared in a folded
 * form, in which {@code Ann Lee}, {@code ann_lee} and {@code ANN-LEE} are the same.
 */
public final class StudentNames {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}]+");

  private final Map<List<String>, String> byWords = new HashMap<>();

  StudentNames(Collection<String> students) {
    for (String student : students) {
      byWords.put(words(student), student);
    }
    // Moodle leaves the apostrophes out of a path, so that O'Brien becomes OBrien.
    for (String student : students) {
      byWords.putIfAbsent(words(student.replace("'", "")), student);
    }
  }

  /** The words of a text, with letter case, Unicode form and separators folded away. */
  public static List<String> words(String text) {
    // By way of upper case, a German sharp s becomes ss, as it does in many exports.
    String folded = text.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
    String normal = Normalizer.normalize(folded, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    return WORD.matcher(normal).results().map(MatchResult::group).toList();
  }

  /** The names in a path, as whole words and in order. */
  List<Mention> mentionsIn(Path path) {
    List<Mention> mentions = new ArrayList<>();
    for (int depth = 0; depth < path.getNameCount(); depth++) {
      String component = path.getName(depth).toString();
      List<String> words = words(component);
      boolean hasEnding = depth == path.getNameCount() - 1 && component.contains(".");
      int start = 0;
      while (start < words.size()) {
        int end = endOfLongestName(words, start);
        String student = byWords.get(words.subList(start, end));
        if (student != null) {
          List<String> after = words.subList(end, words.size());
          mentions.add(new Mention(student, depth, words.subList(0, start), after, hasEnding));
        }
        start = end;
      }
    }
    return mentions;
  }

  /** Where the longest name that begins at a word ends. With no name there, that word ends. */
  private int endOfLongestName(List<String> words, int start) {
    int end = words.size();
    while (end > start + 1 && !byWords.containsKey(words.subList(start, end))) {
      end--;
    }
    return end;
  }

  /** The classmates whose whole name is a part of this student's, as Wei Wang is of Wei Wang 2. */
  List<String> namesWithin(String student) {
    List<String> words = words(student);
    List<String> within = new ArrayList<>();
    for (int start = 0; start < words.size(); start++) {
      for (int end = words.size(); end > start; end--) {
        String name = byWords.get(words.subList(start, end));
        if (name != null && !name.equals(student)) {
          within.add(name);
        }
      }
    }
    return within;
  }
}

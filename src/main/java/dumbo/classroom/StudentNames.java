package dumbo.classroom;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The students' names, and how to find one in the path of a file. Names are compared in a folded
 * form, in which {@code Ann Lee}, {@code ann_lee} and {@code ANN-LEE} are the same.
 */
public final class StudentNames {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}]+");

  /** A name in a path, and the words right before and after it, marked by their side. */
  record Mention(String student, List<String> neighbours) {}

  private final Map<List<String>, String> byWords = new HashMap<>();
  private int mostWords;

  /** The words of a text, with letter case, Unicode form and separators folded away. */
  static List<String> words(String text) {
    // By way of upper case, a German sharp s becomes ss, as it does in many exports.
    String folded = text.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
    String normal = Normalizer.normalize(folded, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    return WORD.matcher(normal).results().map(MatchResult::group).toList();
  }

  /** Adds a name, unless it folds to one that is there already, which is then returned. */
  public @Nullable String add(String name) {
    List<String> words = words(name);
    mostWords = Math.max(mostWords, words.size());
    return byWords.putIfAbsent(words, name);
  }

  /**
   * The names in a path, as whole words and in order. Of two that begin together, the longer
   * counts.
   */
  List<Mention> mentionsIn(Path path) {
    List<Mention> mentions = new ArrayList<>();
    for (int i = 0; i < path.getNameCount(); i++) {
      String component = path.getName(i).toString();
      List<String> words = words(component);
      boolean hasEnding = i == path.getNameCount() - 1 && component.contains(".");
      for (int start = 0; start < words.size(); start++) {
        for (int end = Math.min(words.size(), start + mostWords); end > start; end--) {
          String name = byWords.get(words.subList(start, end));
          if (name != null) {
            String before = start > 0 ? words.get(start - 1) : "";
            String after = end < words.size() - (hasEnding ? 1 : 0) ? words.get(end) : "";
            mentions.add(new Mention(name, neighbours(before, after)));
            start = end - 1;
          }
        }
      }
    }
    return mentions;
  }

  /** All numbers count as one word. Canvas marks late work by a word of its own. */
  private static List<String> neighbours(String before, String after) {
    return Stream.of(before + "<", ">" + after)
        .filter(word -> !word.matches("<|>|>late"))
        .map(word -> word.replaceAll("\\d+", "0"))
        .toList();
  }

  /** The names with which a longer one begins. */
  List<String> shorterThan(String name) {
    List<String> words = words(name);
    return IntStream.range(1, words.size())
        .mapToObj(end -> byWords.get(words.subList(0, end)))
        .filter(Objects::nonNull)
        .toList();
  }
}

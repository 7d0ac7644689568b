package dumbo.classroom;

import dumbo.check.Check;
import dumbo.check.Checker;
import dumbo.check.judge.Answer;
import dumbo.check.judge.ClaimRule;
import dumbo.check.judge.Verdict;
import dumbo.check.output.Part;
import dumbo.engine.SolvedGrid;
import dumbo.input.Puzzle;
import dumbo.request.Options;
import dumbo.request.Sha256;
import dumbo.request.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A file that was handed in, checked alone as a program's output.
 *
 * @param path relative to the folder of submissions
 * @param hash the same for files of the same content
 * @param whyUnread empty if it was read. Otherwise its check is empty.
 */
public record StudentFile(Path path, String hash, Check check, String whyUnread) {
  /** Gives the content of a file. The message of an exception says why it cannot. */
  public interface Source {
    byte[] read(Path file) throws IOException;
  }

  private static final Check NOTHING =
      new Check(Verdict.UNKNOWN, Map.of(), Map.of(), null, List.of(), List.of(), false);

  /** The endings of source code, and of what compilers and package managers make. */
  private static final Pattern CODE =
      Pattern.compile(
          "(?is).*\\.(py|pyc|java|class|jar|kts?|scala|[cm]?js|ts|go|mod|sum|rs|[ch](pp|c|s)?|o|exe|dll"
              + "|rb|php|pl|hs|ml|fs|clj|exs?|jl|lua|r|swift|dart|sh|toml|lock|gradle|ya?ml|cfg|xml)"
              + "|makefile|package(-lock)?\\.json");

  static StudentFile of(Path path, Source source, boolean isWanted, SolvedGrid solved) {
    byte[] content;
    try {
      content = source.read(path);
    } catch (IOException e) {
      return new StudentFile(path, path.toString(), NOTHING, String.valueOf(e.getMessage()));
    }
    String why = isWanted ? whyUnread(path.toString(), content) : "left out by --only";
    Options claims = new Options().withOutput(new Text(content));
    Check check = why.isEmpty() ? Checker.check(solved, claims, step -> false) : NOTHING;
    return new StudentFile(path, Sha256.inHex(content), check, why);
  }

  private static String whyUnread(String name, byte[] content) {
    // A Word or Excel document is a zip file too, but unzipping it is no help.
    boolean isZip = content.length > 3 && content[0] == 'P' && content[1] == 'K' && content[2] < 9;
    if (name.matches("(?is).*\\.(zip|tar|t?gz|bz2|xz|7z|rar)")
        || (isZip && !name.matches("(?is).*\\.(docx|xlsx|pptx|od[tsp]|jar)"))) {
      return "an archive, so unzip it";
    }
    if (content.length > Puzzle.MAX_BYTES) {
      return "larger than the limit of 40 MiB";
    }
    return new Text(content).isPlain() ? "" : "not plain text";
  }

  public String name() {
    return String.valueOf(path.getFileName());
  }

  boolean isCode() {
    return CODE.matcher(name()).matches();
  }

  boolean holdsClaim() {
    return !check.answers().isEmpty() || check.firstWrong() != null;
  }

  @Nullable Answer answer(Part part) {
    return check.answers().get(part);
  }

  /** Whether all that it claims is one number, whose words do not call it an answer. */
  boolean isOneLeftOver() {
    return check.answers().size() == 1
        && check.answers().values().stream().allMatch(a -> a.rule().compareTo(ClaimRule.NEAR) >= 0);
  }

  boolean hasRightAnswer() {
    return check.answers().values().stream().anyMatch(answer -> answer.verdict() == Verdict.RIGHT);
  }
}

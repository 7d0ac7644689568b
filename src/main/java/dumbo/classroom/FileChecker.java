package dumbo.classroom;

import dumbo.check.Check;
import dumbo.check.Checker;
import dumbo.check.Remark.Topic;
import dumbo.check.judge.Verdict;
import dumbo.check.output.Part;
import dumbo.engine.SolvedGrid;
import dumbo.request.Options;
import dumbo.request.Sha256;
import dumbo.request.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads the files that were handed in, and checks each alone. */
public final class FileChecker {
  /** Gives the content of a file. The message of an exception ends the sentence "The file is". */
  public interface Source {
    byte[] read(Path file) throws IOException;
  }

  private final Source source;
  private final PathMatcher only;

  /** Takes answers only from the files whose names match {@code only}. */
  public FileChecker(Source source, PathMatcher only) {
    this.source = source;
    this.only = only;
  }

  boolean isWanted(Path path) {
    return only.matches(path.getFileName());
  }

  List<StudentFile> checkAll(List<Path> paths, SolvedGrid solved) {
    return paths.stream().map(path -> check(path, solved)).toList();
  }

  private StudentFile check(Path path, SolvedGrid solved) {
    byte[] content;
    try {
      content = source.read(path);
    } catch (IOException e) {
      // The path stands for the hash, so that the file is the copy of no other.
      return unreadable(path, path.toString(), false, String.valueOf(e.getMessage()));
    }
    String name = String.valueOf(path.getFileName());
    String hash = Sha256.inHex(content);
    boolean isCode = FileKinds.isCode(name, content);
    String whyUnread = FileKinds.whyUnreadable(name, content);
    if (whyUnread != null) {
      return unreadable(path, hash, isCode, whyUnread);
    }
    Text text = new Text(content);
    Check check = Checker.check(solved, new Options().withOutput(text), step -> false);
    if (FileKinds.hasPictureOrLink(content)) {
      whyUnread = "a document with a picture or a link";
    } else if (check.says(Topic.LOST_TEXT)) {
      whyUnread = "too long to read it all";
    }
    Set<Part> right = RightAnswers.of(solved.answers()).standingIn(text);
    return new StudentFile(path, hash, isCode, isWanted(path), check, whyUnread, right);
  }

  private StudentFile unreadable(Path path, String hash, boolean isCode, String why) {
    Check nothing = Check.ofAnswers(Verdict.UNKNOWN, Map.of());
    return new StudentFile(path, hash, isCode, isWanted(path), nothing, why, Set.of());
  }
}

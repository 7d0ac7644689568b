package dumbo.classroom;

import dumbo.check.Check;
import dumbo.check.Checker;
import dumbo.check.Remark.Topic;
import dumbo.check.judge.Verdict;
import dumbo.check.output.Part;
import dumbo.classroom.StudentFile.Reading;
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

  private static final Check NO_CLAIM =
      new Check(Verdict.UNKNOWN, Map.of(), Map.of(), null, List.of(), List.of(), false);

  /** The remarks by which a check admits that it may have missed an answer. */
  private static final Set<Topic> UNCLEAR =
      Set.of(Topic.UNCLEAR_NUMBER, Topic.RIVALS, Topic.LOST_TEXT);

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
    String whyUnreadable = FileKinds.whyUnreadable(name, content);
    if (whyUnreadable != null) {
      return unreadable(path, hash, isCode, whyUnreadable);
    }
    Text text = new Text(content);
    if (!isWanted(path)) {
      Set<Part> right = RightAnswers.of(solved.answers()).standingIn(text);
      return new StudentFile(
          path, hash, isCode, NO_CLAIM, Reading.LEFT_OUT, "left out by --only", right);
    }
    Check check = Checker.check(solved, new Options().withOutput(text), step -> false);
    if (check.remarks().stream().anyMatch(remark -> UNCLEAR.contains(remark.topic()))) {
      Set<Part> right = RightAnswers.of(solved.answers()).standingIn(text);
      return new StudentFile(
          path, hash, isCode, check, Reading.UNCLEAR, "not all understood", right);
    }
    return new StudentFile(path, hash, isCode, check, Reading.UNDERSTOOD, "", Set.of());
  }

  private static StudentFile unreadable(Path path, String hash, boolean isCode, String why) {
    return new StudentFile(path, hash, isCode, NO_CLAIM, Reading.UNREADABLE, why, Set.of());
  }
}

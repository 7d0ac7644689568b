package dumbo.classroom;

import dumbo.check.Check;
import dumbo.check.judge.Answer;
import dumbo.check.output.Claim;
import dumbo.check.output.Part;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A file that was handed in, checked alone as a program's output.
 *
 * @param path relative to the folder of submissions
 * @param hash the same for files of the same content
 * @param isCode whether it is a program, or a part of its build
 * @param isWanted whether the teacher takes answers from files of its name
 * @param whyUnread ends the sentence "The file is", or is null if all of it was read
 * @param rightNumbers the parts whose right answer stands somewhere in the text
 */
public record StudentFile(
    Path path,
    String hash,
    boolean isCode,
    boolean isWanted,
    Check check,
    @Nullable String whyUnread,
    Set<Part> rightNumbers) {

  public String name() {
    return String.valueOf(path.getFileName());
  }

  List<Claim> claims() {
    return check.claims().all();
  }

  /** Whether it gives an answer or a wrong state. */
  boolean holdsClaim() {
    return !claims().isEmpty() || check.firstWrong() != null;
  }

  /** Whether it was not all read, although a program's output could be in it. */
  boolean isUnread() {
    return whyUnread != null && !isCode;
  }

  /** Whether it holds a claim, or may hide one. */
  boolean mayAnswer() {
    return holdsClaim() || isUnread();
  }

  boolean isRightFor(Part part) {
    return Answer.isRight(check.answers().get(part));
  }
}

package dumbo.classroom;

import dumbo.check.Check;
import dumbo.check.judge.Answer;
import dumbo.check.judge.Verdict;
import dumbo.check.output.Part;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;

/**
 * A file that was handed in, checked alone as a program's output.
 *
 * @param path relative to the folder of submissions
 * @param hash the same for files of the same content
 * @param isCode whether it is a program, or a part of its build
 * @param check claims nothing if the file was not read or was left out
 * @param why ends the sentence "The file is", and is empty for a file that was understood
 * @param rightNumbers the parts whose right answer stands somewhere in the text. It is looked for
 *     only in a file that is unclear or was left out.
 */
public record StudentFile(
    Path path,
    String hash,
    boolean isCode,
    Check check,
    Reading reading,
    String why,
    Set<Part> rightNumbers) {

  /** How much of a file its check accounts for. */
  enum Reading {
    UNDERSTOOD,
    /** It has a number that may or may not be an answer, or is too long to read it all. */
    UNCLEAR,
    /** It is text, but the teacher asked for other names. */
    LEFT_OUT,
    UNREADABLE
  }

  public String name() {
    return String.valueOf(path.getFileName());
  }

  Map<Part, Answer> answers() {
    return check.answers();
  }

  /** Whether it gives an answer or a wrong state. */
  boolean holdsClaim() {
    return !answers().isEmpty() || check.firstWrong() != null;
  }

  /** Whether it was not read, although a program's output could be in it. */
  boolean isUnread() {
    return reading == Reading.UNREADABLE && !isCode;
  }

  boolean isUnclear() {
    return reading == Reading.UNCLEAR && !isCode;
  }

  /** Whether it holds a claim, or may hide one. */
  boolean mayAnswer() {
    return holdsClaim() || isUnread() || isUnclear();
  }

  boolean isRightFor(Part part) {
    Answer answer = answers().get(part);
    return answer != null && answer.verdict() == Verdict.RIGHT;
  }

  boolean hasRightAnswer() {
    return isRightFor(Part.ONE) || isRightFor(Part.TWO);
  }

  boolean hasBothRight() {
    return isRightFor(Part.ONE) && isRightFor(Part.TWO);
  }
}

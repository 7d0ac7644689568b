package dumbo.check.judge;

import dumbo.request.Option;
import org.jspecify.annotations.Nullable;

/**
 * A claimed answer and the verdict on it.
 *
 * @param claimed for part 2, this may be {@link Option#NEVER}
 * @param direction how a wrong number compares with the right one, if both are numbers
 */
public record Answer(long claimed, Verdict verdict, @Nullable Direction direction) {
  /** On which side of the right answer a wrong one lies. */
  public enum Direction {
    TOO_LOW,
    TOO_HIGH
  }

  /** Whether a part was claimed, and is right. */
  public static boolean isRight(@Nullable Answer answer) {
    return answer != null && answer.verdict == Verdict.RIGHT;
  }

  /** Whether a part was claimed, and is wrong. */
  public static boolean isWrong(@Nullable Answer answer) {
    return answer != null && answer.verdict == Verdict.WRONG;
  }

  /** A claimed value as people write it. */
  public static String inWords(long claimed) {
    return claimed == Option.NEVER ? "never" : Long.toString(claimed);
  }
}

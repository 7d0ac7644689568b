package dumbo.check;

import dumbo.engine.Grid;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The verdict on a caller's claims. A part is null where nothing was claimed.
 *
 * @param unread what was not understood and what to print instead, or empty
 * @param outOfTime whether more time might have given another verdict or a mistake
 */
public record Check(
    @Nullable Answer part1,
    @Nullable Answer part2,
    @Nullable States states,
    List<Mistake> mistakes,
    String unread,
    boolean outOfTime) {

  /** From best to worst. */
  public enum Verdict {
    RIGHT,
    UNKNOWN,
    WRONG;

    /** The name in documents. */
    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }

    Verdict worse(Verdict other) {
      return compareTo(other) < 0 ? other : this;
    }
  }

  /** A claimed answer. For part 2 it may be {@link dumbo.request.Option#NEVER}. */
  public record Answer(long claimed, Verdict verdict) {}

  /** The printed states. {@code compared} leaves out pictures taken in mid-step. */
  public record States(Verdict verdict, int compared, @Nullable Difference firstWrong) {}

  /** A state that begins on {@code line} of the output, and the true one after {@code step}. */
  public record Difference(int step, int line, Grid expected, Grid found) {
    /** The first cell that differs, counted from 0 in reading order. */
    public int cell() {
      return Arrays.mismatch(expected.energies(), found.energies());
    }
  }

  /** A mistake that reproduces what the program gave, and what to look for in its code. */
  public record Mistake(String code, String detail) {}

  /** The worst of the parts' verdicts, and unknown if nothing was read or time ran out. */
  public Verdict verdict() {
    boolean read = part1 != null || part2 != null || states != null;
    Verdict verdict = read && unread.isEmpty() ? Verdict.RIGHT : Verdict.UNKNOWN;
    verdict = part1 == null ? verdict : verdict.worse(part1.verdict);
    verdict = part2 == null ? verdict : verdict.worse(part2.verdict);
    return states == null ? verdict : verdict.worse(states.verdict);
  }
}

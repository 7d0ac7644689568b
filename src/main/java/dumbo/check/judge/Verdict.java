package dumbo.check.judge;

import java.util.Locale;

/** The verdict on a claim. */
public enum Verdict {
  RIGHT,
  UNKNOWN,
  WRONG;

  /** The name in documents. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The verdict on two claims together: wrong if either is, and else unknown if either is. */
  public Verdict worse(Verdict other) {
    if (this == WRONG || other == WRONG) {
      return WRONG;
    }
    return this == UNKNOWN ? UNKNOWN : other;
  }
}

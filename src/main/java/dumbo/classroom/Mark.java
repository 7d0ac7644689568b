package dumbo.classroom;

import java.util.Locale;

/** A student's mark for one part. */
public enum Mark {
  RIGHT,
  WRONG,
  UNKNOWN,
  MISSING;

  /** The name in the table and in feedback. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}

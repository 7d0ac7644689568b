package dumbo.check.mistake;

/**
 * A mistake that accounts for what a program printed.
 *
 * @param detail what the program does, where, and what to look at in its code
 * @param step the step that the detail names as an example, or -1
 * @param safeToShow whether it may be shown with the answers hidden, as long as its step may
 */
public record Mistake(String code, String detail, int step, boolean safeToShow) {
  /** A mistake that is hidden with the answers, until it is said to be {@link #safe}. */
  static Mistake of(String code, String detail) {
    return new Mistake(code, detail, -1, false);
  }

  /** The same mistake, whose detail names a step as an example. */
  Mistake inStep(int example) {
    return new Mistake(code, detail, example, safeToShow);
  }

  /** The same mistake, which is known not to tell how far off an answer is. */
  Mistake safe() {
    return new Mistake(code, detail, step, true);
  }
}

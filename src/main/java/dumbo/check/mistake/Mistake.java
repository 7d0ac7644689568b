package dumbo.check.mistake;

import org.jspecify.annotations.Nullable;

/**
 * A mistake that accounts for what a program printed.
 *
 * @param detail what the program does, where, and what to look at in its code
 * @param step the step that the detail names as an example, or -1
 * @param hint set if the mistake tells how far off an answer is, and so gives the right one away
 */
public record Mistake(String code, String detail, int step, @Nullable String hint) {}

package dumbo.check.output;

import org.jspecify.annotations.Nullable;

/**
 * A number in an output, with what its line says of it.
 *
 * @param value the number, or {@link dumbo.request.Option#NEVER} for that word
 * @param label the part whose label it has
 * @param step the step that another number on its line names, as in {@code after 10 steps: 204}, or
 *     -1
 * @param wording the text of its line's {@link Wording}
 * @param column a name that it shares with the numbers that stand in the same words
 */
public record PrintedNumber(
    long value,
    @Nullable Part label,
    long step,
    NumberContext context,
    String wording,
    String column,
    PrintedLine line) {

  /** Whether its words describe a part, or say no more than that it is an answer. */
  boolean hasKnownWords() {
    return context.described() != null || Wording.isPlain(wording);
  }

  /** Whether it is the only number on its line. */
  boolean isAlone() {
    return wording.indexOf('#') == wording.lastIndexOf('#');
  }

  /** Whether its line has no words. */
  boolean isBare() {
    return !wording.matches(".*[a-zAB¤].*");
  }
}

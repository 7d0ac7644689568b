package dumbo.check.output;

/**
 * A line of an output that is no part of a state, or a piece of a long one.
 *
 * @param text what is read, in the characters of {@link TerminalLines}
 * @param start the beginning of the line as it was printed, for a note to quote
 * @param number counted from 1
 * @param aboveState whether it stands right above a state, as a heading does
 */
public record PrintedLine(String text, String start, int number, boolean aboveState) {}

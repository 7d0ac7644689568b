package dumbo.classroom;

import java.util.List;

/**
 * A student's name in one component of a path.
 *
 * @param depth the component's place in the path, counted from 0
 * @param before the component's words before the name
 * @param after its words after the name
 * @param hasEnding whether its last word is a file's ending, such as {@code txt}
 */
record Mention(
    String student, int depth, List<String> before, List<String> after, boolean hasEnding) {}

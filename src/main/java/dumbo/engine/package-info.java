/**
 * Searches for both answers, with no I/O, JSON or AWS. Start with {@code Search}. It steps the
 * simulators of {@code grid}, and for a large grid it also tries the proof in {@code islands}.
 */
@NullMarked
package dumbo.engine;

import org.jspecify.annotations.NullMarked;

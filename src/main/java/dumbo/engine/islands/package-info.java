/**
 * Proves that a large grid never synchronizes, by factoring a cycle that is too long to walk. Read
 * {@code Survey} first.
 */
@NullMarked
package dumbo.engine.islands;

import org.jspecify.annotations.NullMarked;

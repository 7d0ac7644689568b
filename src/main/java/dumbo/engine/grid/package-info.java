/**
 * A grid, the simulators that step it, and the clock that stops them. Start with {@code BitPlanes}.
 */
@NullMarked
package dumbo.engine.grid;

import org.jspecify.annotations.NullMarked;

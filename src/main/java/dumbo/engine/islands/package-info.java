/** The proof that a large grid never synchronizes. {@code IslandFinder} explains it. */
@NullMarked
package dumbo.engine.islands;

import org.jspecify.annotations.NullMarked;

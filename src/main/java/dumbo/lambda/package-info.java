/** The handler, an adapter for each source of events, and the line that each request logs. */
@NullMarked
package dumbo.lambda;

import org.jspecify.annotations.NullMarked;

/** A stand-in for API Gateway, for running the handler on your own machine. */
@NullMarked
package dumbo.local;

import org.jspecify.annotations.NullMarked;

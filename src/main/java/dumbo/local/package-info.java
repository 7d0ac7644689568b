/** What stands in for AWS on one's own machine: the gateway and the context. */
@NullMarked
package dumbo.local;

import org.jspecify.annotations.NullMarked;

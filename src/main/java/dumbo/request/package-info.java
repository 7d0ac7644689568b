/** The words that every layer shares: options, problems, notes and quotes. */
@NullMarked
package dumbo.request;

import org.jspecify.annotations.NullMarked;

/** Reads a program's output, compares it with the truth, and names the mistake that it shows. */
@NullMarked
package dumbo.check;

import org.jspecify.annotations.NullMarked;

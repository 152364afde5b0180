/** Timing runs fairly on a busy machine, and spending no more on a slow program than that takes. */
@NullMarked
package jury.timing;

import org.jspecify.annotations.NullMarked;

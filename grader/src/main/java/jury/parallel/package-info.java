/** Spreads work over the processors, so that results do not depend on how many there are. */
@NullMarked
package jury.parallel;

import org.jspecify.annotations.NullMarked;

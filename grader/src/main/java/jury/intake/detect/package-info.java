/** Finds the layout when none is given. */
@NullMarked
package jury.intake.detect;

import org.jspecify.annotations.NullMarked;

/** All that is particular to Pots: its input format, checker and generator. */
@NullMarked
package jury.pots;

import org.jspecify.annotations.NullMarked;

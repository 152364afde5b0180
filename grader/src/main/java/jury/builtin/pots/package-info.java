/** All that is particular to Pots: its input format, checker and generator. */
@NullMarked
package jury.builtin.pots;

import org.jspecify.annotations.NullMarked;

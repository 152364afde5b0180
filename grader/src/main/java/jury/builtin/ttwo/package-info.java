/** All that is particular to The Tamworth Two: its input format, checker and generator. */
@NullMarked
package jury.builtin.ttwo;

import org.jspecify.annotations.NullMarked;

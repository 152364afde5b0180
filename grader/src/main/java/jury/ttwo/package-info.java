/** All that is particular to The Tamworth Two: its input format, checker and generator. */
@NullMarked
package jury.ttwo;

import org.jspecify.annotations.NullMarked;

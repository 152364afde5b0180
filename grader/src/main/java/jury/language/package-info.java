/**
 * Languages and their toolchains: finds the program among files, builds it, and runs it in the
 * sandbox. {@link jury.language.Machine} is the way in.
 */
@NullMarked
package jury.language;

import org.jspecify.annotations.NullMarked;

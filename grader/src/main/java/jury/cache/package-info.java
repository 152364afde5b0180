/** Stored runs, of compilers and of programs, so that nothing is run twice. */
@NullMarked
package jury.cache;

import org.jspecify.annotations.NullMarked;

/** Reads and writes case folders and problem packages. It runs nothing. */
@NullMarked
package jury.problem;

import org.jspecify.annotations.NullMarked;

/** Finds the problems in a folder, and loads each whole. */
@NullMarked
package jury.contest.load;

import org.jspecify.annotations.NullMarked;

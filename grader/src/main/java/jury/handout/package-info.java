/** The files that contestants are given. */
@NullMarked
package jury.handout;

import org.jspecify.annotations.NullMarked;

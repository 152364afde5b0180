/** Searches for inputs that break programs, and makes them small. */
@NullMarked
package jury.stress;

import org.jspecify.annotations.NullMarked;

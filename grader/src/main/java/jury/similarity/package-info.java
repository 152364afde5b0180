/** How alike programs are, from their text alone. It reads no file and needs no compiler. */
@NullMarked
package jury.similarity;

import org.jspecify.annotations.NullMarked;

/** The folders that {@code jury handout} writes, with the public rules of their problems. */
@NullMarked
package jury.format.handout;

import org.jspecify.annotations.NullMarked;

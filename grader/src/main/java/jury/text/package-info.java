/** Bytes, tokens and names as people save them, and as they are safe to show. */
@NullMarked
package jury.text;

import org.jspecify.annotations.NullMarked;

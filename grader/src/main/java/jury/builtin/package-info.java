/** What the built-in problems share: seeded chance, strategies, and the drawing of a case set. */
@NullMarked
package jury.builtin;

import org.jspecify.annotations.NullMarked;

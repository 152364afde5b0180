/** What the problems' generators share: seeded chance, recipes, and the drawing of a case set. */
@NullMarked
package jury.generation;

import org.jspecify.annotations.NullMarked;

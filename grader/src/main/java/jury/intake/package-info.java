/** Opens the submissions, and gives the hand-in of each contestant in them. */
@NullMarked
package jury.intake;

import org.jspecify.annotations.NullMarked;

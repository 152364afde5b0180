/** Chooses which of a contestant's files are graded. */
@NullMarked
package jury.intake.select;

import org.jspecify.annotations.NullMarked;

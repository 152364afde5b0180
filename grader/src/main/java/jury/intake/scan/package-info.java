/** Walks a contestant's files, and tells from their names what they are for. */
@NullMarked
package jury.intake.scan;

import org.jspecify.annotations.NullMarked;

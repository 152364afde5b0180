/**
 * Finds out who handed in what. {@link jury.intake.Roster} splits the submissions into contestants,
 * and {@link jury.intake.HandIn} matches one contestant's files with cases. Folders and zips look
 * alike to both.
 */
@NullMarked
package jury.intake;

import org.jspecify.annotations.NullMarked;

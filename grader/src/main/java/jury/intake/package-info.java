/**
 * Finds out who handed in what. A {@link jury.intake.Layout} splits the {@link
 * jury.intake.Submissions} into entrants, and each entrant's files become a {@link
 * jury.intake.HandIn}. Folders and zips look alike throughout.
 */
@NullMarked
package jury.intake;

import org.jspecify.annotations.NullMarked;

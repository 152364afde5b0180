/** Folders and zips as one tree of files. */
@NullMarked
package jury.intake.files;

import org.jspecify.annotations.NullMarked;

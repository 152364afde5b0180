/** Reads the organizer's YAML files, with errors that name the file and the line. */
@NullMarked
package jury.settings;

import org.jspecify.annotations.NullMarked;

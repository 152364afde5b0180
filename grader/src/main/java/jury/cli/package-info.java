/** The command line: one thin class for each command, and how results look in a terminal. */
@NullMarked
package jury.cli;

import org.jspecify.annotations.NullMarked;

/** How results look in a terminal: tables, messages, the progress bar and the exit codes. */
@NullMarked
package jury.cli.terminal;

import org.jspecify.annotations.NullMarked;

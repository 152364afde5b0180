/**
 * A problem and all its rules, whatever format it came in. Nothing here reads a file or runs a
 * program.
 */
@NullMarked
package jury.problem;

import org.jspecify.annotations.NullMarked;

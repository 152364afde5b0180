/** A problem and all its rules, whatever format it came in. Nothing here runs a program. */
@NullMarked
package jury.problem;

import org.jspecify.annotations.NullMarked;

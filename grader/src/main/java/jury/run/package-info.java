/**
 * Compiles and runs programs, confined, and returns facts about them, never a verdict. {@link
 * jury.run.Machine} is the way in: it builds a {@link jury.run.Program} and opens a {@link
 * jury.run.Session} that runs it.
 */
@NullMarked
package jury.run;

import org.jspecify.annotations.NullMarked;

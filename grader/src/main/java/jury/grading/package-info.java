/**
 * The one way from a contest to its results: it loads, enrols, prepares and grades, for every
 * command. It tells a {@link jury.parallel.Listener} how the work goes, and knows no terminal.
 */
@NullMarked
package jury.grading;

import org.jspecify.annotations.NullMarked;

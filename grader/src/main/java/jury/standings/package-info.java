/**
 * The step after judging, which reads and runs nothing: {@link jury.standings.Tally} adds up one
 * contestant's attempts, and {@link jury.standings.Standings} ranks the whole field.
 */
@NullMarked
package jury.standings;

import org.jspecify.annotations.NullMarked;

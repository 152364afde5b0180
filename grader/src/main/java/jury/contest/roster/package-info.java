/** Who takes part, and the adjustments to their scores. */
@NullMarked
package jury.contest.roster;

import org.jspecify.annotations.NullMarked;

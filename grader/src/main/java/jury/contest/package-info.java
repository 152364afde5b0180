/**
 * What the organizer says of a contest, in {@code jury.yaml} or in options, and the problems that
 * follow from it. Both ways build the same {@link jury.contest.Contest}.
 */
@NullMarked
package jury.contest;

import org.jspecify.annotations.NullMarked;

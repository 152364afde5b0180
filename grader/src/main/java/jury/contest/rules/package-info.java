/** The rules that the organizer states in place of those in a problem's folder. */
@NullMarked
package jury.contest.rules;

import org.jspecify.annotations.NullMarked;

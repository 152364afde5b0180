/** Drafts a new contest file. */
@NullMarked
package jury.contest.init;

import org.jspecify.annotations.NullMarked;

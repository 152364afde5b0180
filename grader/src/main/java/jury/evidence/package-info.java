/**
 * Which programs are compared, and which similar ones deserve a look: their text's score, joined
 * with what the grading and the contest know. It changes no score.
 */
@NullMarked
package jury.evidence;

import org.jspecify.annotations.NullMarked;

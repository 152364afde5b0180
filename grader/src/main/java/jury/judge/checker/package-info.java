/** Judges one output: by comparison, or by an organizer's program and its protocol. */
@NullMarked
package jury.judge.checker;

import org.jspecify.annotations.NullMarked;

/** Turns outputs into verdicts and scores, in parallel and in a fixed order. */
@NullMarked
package jury.judge;

import org.jspecify.annotations.NullMarked;

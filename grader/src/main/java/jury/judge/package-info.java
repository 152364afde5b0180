/**
 * Turns outputs and runs into results, and results into scores. It knows a problem only by its
 * model, whatever format that came in.
 */
@NullMarked
package jury.judge;

import org.jspecify.annotations.NullMarked;

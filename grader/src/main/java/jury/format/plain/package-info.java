/** A folder of inputs and answers, which states no rules. */
@NullMarked
package jury.format.plain;

import org.jspecify.annotations.NullMarked;

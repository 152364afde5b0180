/**
 * Contests as LemonLime keeps them: a {@code .cdf} file beside {@code data/} and {@code source/}.
 */
@NullMarked
package jury.format.lemon;

import org.jspecify.annotations.NullMarked;

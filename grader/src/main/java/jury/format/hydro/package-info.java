/**
 * Problems as Hydro exports them, or their {@code testdata/} alone, with its {@code config.yaml}.
 */
@NullMarked
package jury.format.hydro;

import org.jspecify.annotations.NullMarked;

/** The vocabulary that all other packages share, as small records and interfaces. */
@NullMarked
package jury.model;

import org.jspecify.annotations.NullMarked;

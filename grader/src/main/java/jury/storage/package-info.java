/** Files of Jury's own: temporary ones that no kill can strand, and those that are made once. */
@NullMarked
package jury.storage;

import org.jspecify.annotations.NullMarked;

/** Layout patterns, and the contestants that one finds in a folder. */
@NullMarked
package jury.intake.layout;

import org.jspecify.annotations.NullMarked;

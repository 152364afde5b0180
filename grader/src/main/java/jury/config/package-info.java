/** The declaration of each setting, and the values that options and a contest file give them. */
@NullMarked
package jury.config;

import org.jspecify.annotations.NullMarked;

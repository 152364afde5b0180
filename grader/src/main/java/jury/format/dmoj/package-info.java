/** Problems as DMOJ's judge keeps them: a folder with an {@code init.yml}. */
@NullMarked
package jury.format.dmoj;

import org.jspecify.annotations.NullMarked;

/** What a file's name suggests that it is: a case, a checker, an archive or no data at all. */
@NullMarked
package jury.format.names;

import org.jspecify.annotations.NullMarked;

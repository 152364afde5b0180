/** Fills a course system's own export with the contest's scores. */
@NullMarked
package jury.gradebook;

import org.jspecify.annotations.NullMarked;

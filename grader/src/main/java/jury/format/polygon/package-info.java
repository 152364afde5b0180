/** Packages as Polygon builds them: a folder with a {@code problem.xml}. */
@NullMarked
package jury.format.polygon;

import org.jspecify.annotations.NullMarked;

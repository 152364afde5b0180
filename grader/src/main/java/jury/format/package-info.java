/**
 * What the problem formats share. Each is a package below this one, with a {@link
 * jury.format.Format} that recognises its folders and returns a problem. None runs anything.
 */
@NullMarked
package jury.format;

import org.jspecify.annotations.NullMarked;

/** Recognises a folder's format, and the cases in it that the format does not read. */
@NullMarked
package jury.contest.detect;

import org.jspecify.annotations.NullMarked;

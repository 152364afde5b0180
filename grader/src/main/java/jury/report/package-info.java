/** Writes and reads the report, one contestant at a time, so that its size never matters. */
@NullMarked
package jury.report;

import org.jspecify.annotations.NullMarked;

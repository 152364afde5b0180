/** The records that a report is made of. Each component is a field of the report's JSON. */
@NullMarked
package jury.result;

import org.jspecify.annotations.NullMarked;

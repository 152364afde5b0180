/** What the judge is given for one contestant. */
@NullMarked
package jury.intake.handin;

import org.jspecify.annotations.NullMarked;

/** Tests the tests: checks a problem's files, and runs its jury solutions on its cases. */
@NullMarked
package jury.audit;

import org.jspecify.annotations.NullMarked;

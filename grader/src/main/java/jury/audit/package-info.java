/**
 * Tests the tests: runs sample programs on a case set, and hunts for inputs that break a program.
 */
@NullMarked
package jury.audit;

import org.jspecify.annotations.NullMarked;

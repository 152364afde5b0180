/**
 * Measurements in JMH's format: their files, their comparison and their charts. It runs nothing.
 */
@NullMarked
package jury.benchmark;

import org.jspecify.annotations.NullMarked;

/** JMH benchmarks, and the published solutions that they are measured against. */
@NullMarked
package jury.bench;

import org.jspecify.annotations.NullMarked;

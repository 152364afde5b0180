/** The tuning workflow: run the benchmarks and print their ratios, then compare two runs. */
@NullMarked
package jury.bench.tuning;

import org.jspecify.annotations.NullMarked;

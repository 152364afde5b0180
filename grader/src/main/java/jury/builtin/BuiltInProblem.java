package jury.builtin;

import java.util.List;
import jury.problem.ProblemInstance;
import jury.problem.Solver;
import jury.text.Content;
import jury.text.UsageException;

/** A problem that Jury can solve, check and generate by itself. */
public interface BuiltInProblem extends Solver {
  /** The size of a case set, the sample included, unless the organizer asks for another. */
  int DEFAULT_COUNT = 60;

  /** The size of the largest case set. */
  int MAX_COUNT = 100_000;

  String title();

  /**
   * Reads an input, with any whitespace and letter case.
   *
   * @throws UsageException if it is not a legal input
   */
  ProblemInstance parse(byte[] input);

  @Override
  default ProblemInstance read(String file, Content input) {
    if (input.size() > MAX_FILE_BYTES) {
      throw new UsageException(file + " is over 1 MiB, so it is not a " + id() + " input");
    }
    try {
      return parse(input.bytes());
    } catch (UsageException e) {
      throw new UsageException(file + " is not a legal " + id() + " input: " + e.getMessage(), e);
    }
  }

  /** The statement's example. */
  ProblemInstance sample();

  /**
   * Returns {@code count} distinct cases other than the sample, shuffled. The same arguments give
   * the same cases on every platform and in every release.
   */
  List<GeneratedCase> generate(long seed, int count);

  /** An ordinary input, with nothing sought out in it. */
  ProblemInstance random(SplitMix64 random);

  @Override
  default Iterable<ProblemInstance> stressInputs(long seed) {
    return () -> new StressInputs(this, seed);
  }
}

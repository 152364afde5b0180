package jury.model;

import java.util.Collection;
import java.util.List;

/** A problem that Jury can solve, check and generate by itself. */
public interface BuiltIn {
  /** The size of a case set, the sample included, unless the organizer asks for another. */
  int DEFAULT_COUNT = 60;

  /** The size of the largest case set. */
  int MAX_COUNT = 100_000;

  String id();

  String title();

  /**
   * Reads an input, with any whitespace and letter case.
   *
   * @throws UsageException if it is not a legal input
   */
  Puzzle parse(byte[] input);

  /** The statement's example. */
  Puzzle sample();

  /**
   * Returns {@code count} distinct cases other than the sample, shuffled. The same arguments give
   * the same cases on every platform and in every release.
   */
  List<GeneratedCase> generate(long seed, int count);

  /**
   * Every legal input, the simplest first, made on demand.
   *
   * @throws UsageException if there are too many to run
   */
  Collection<Puzzle> everyInput();
}

package jury.cli;

import jury.text.UsageException;
import picocli.CommandLine.Option;

/** The option that says how much runs at once. */
final class JobsOption {
  private static final int MAX_JOBS = 1024;

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description = "How much to do at once. Default: the number of processors.")
  private int jobs = Runtime.getRuntime().availableProcessors();

  int count() {
    if (jobs < 1 || jobs > MAX_JOBS) {
      throw new UsageException("--jobs must be from 1 to " + MAX_JOBS);
    }
    return jobs;
  }
}

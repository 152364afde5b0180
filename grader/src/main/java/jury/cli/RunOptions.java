package jury.cli;

import jury.cli.terminal.Terminal;
import jury.grading.RunSettings;
import jury.text.UsageException;
import picocli.CommandLine.Option;

/** The options of every command that runs programs. */
final class RunOptions {
  @Option(
      names = "--no-sandbox",
      description = "Run programs unconfined. Only for programs that you trust.")
  private boolean unconfined;

  @Option(names = "--no-cache", description = "Neither use nor store earlier builds and runs.")
  private boolean uncached;

  @Option(
      names = "--cache-size",
      paramLabel = "MIB",
      description = "The most that the cache may hold. Default: 4096.")
  private int cacheMiB = 4096;

  @Option(
      names = "--retime",
      description = "Run again what came close to the time limit, even if it is in the cache.")
  private boolean retime;

  void refuseOptionsWithoutEffect(GivenOptions given) {
    given.refuseWith("--no-cache", "--cache-size", "--retime");
    if (cacheMiB < 1) {
      throw new UsageException(
          "--cache-size is in MiB, and must be at least 1; for none, give --no-cache");
    }
  }

  RunSettings settings(Terminal terminal, int jobs) {
    return new RunSettings(
        jobs, !unconfined, uncached ? 0 : (long) cacheMiB << 20, retime, terminal.environment());
  }
}

package jury.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import jury.language.Machine;
import jury.problem.Problem;
import jury.text.UsageException;
import jury.timing.FairTiming;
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

  /** The machine, on which no program can see the problems' files or the other given paths. */
  Machine machine(Terminal terminal, List<Problem> problems, List<Path> hidden) {
    return machine(terminal, problems, hidden, FairTiming.Goal.TIMES);
  }

  Machine machine(
      Terminal terminal, List<Problem> problems, List<Path> hidden, FairTiming.Goal goal) {
    return new Machine(
        new Machine.Options(
            !unconfined,
            uncached ? 0 : (long) cacheMiB << 20,
            retime,
            goal,
            terminal.environment(),
            () -> secrets(problems, hidden)));
  }

  private static List<Path> secrets(List<Problem> problems, List<Path> hidden) {
    List<Path> secrets = new ArrayList<>(hidden);
    for (Problem problem : problems) {
      secrets.add(problem.folder());
      secrets.addAll(problem.secretFiles());
    }
    return secrets;
  }
}

package jury.cli;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import jury.model.Case;
import jury.model.Limits;
import jury.model.Problem;
import jury.model.Text;
import jury.model.UsageException;
import jury.run.Languages;
import jury.run.Machine;
import jury.settings.Settings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that runs programs. */
final class RunOptions {
  @Option(
      names = "--time-limit",
      paramLabel = "SECONDS",
      description = "CPU time for each case. Default: the problem's, or 1.")
  private @Nullable Double seconds;

  @Option(
      names = "--memory-limit",
      paramLabel = "MIB",
      description = "Default: the problem's, or 256.")
  private @Nullable Integer memory;

  @Option(
      names = "--languages",
      paramLabel = "FILE",
      description = "A YAML file that adds languages or changes their flags.")
  private @Nullable Path languages;

  @Option(
      names = "--no-sandbox",
      description = "Run programs unconfined. Only for programs that you trust.")
  private boolean unconfined;

  @Option(names = "--no-cache", description = "Neither use nor store earlier builds and runs.")
  private boolean uncached;

  Problem applyTo(Problem problem) {
    Limits limits = applyTo(problem.limits());
    return (seconds == null ? problem : problem.withTime(limits.timeMillis()))
        .withMemory(limits.memoryMiB());
  }

  Limits applyTo(Limits own) {
    if (seconds != null && !(seconds >= 0.001 && seconds <= Limits.MOST_SECONDS)) {
      throw new UsageException(
          "--time-limit is in seconds, and must be from 0.001 to "
              + Text.number(Limits.MOST_SECONDS));
    }
    if (memory != null && (memory < 1 || memory > Limits.MOST_MEMORY_MIB)) {
      throw new UsageException(
          "--memory-limit is in MiB, and must be from 1 to " + Limits.MOST_MEMORY_MIB);
    }
    Limits timed = seconds == null ? own : own.withTime(Math.round(1000 * seconds));
    return memory == null ? timed : timed.withMemory(memory);
  }

  Languages languages() {
    return new Languages(languages == null ? Settings.empty() : Settings.read(languages));
  }

  /** The machine, on which no program can see the problems' files or the other given paths. */
  Machine machine(Terminal terminal, List<Problem> problems, List<Path> hidden) {
    return new Machine(
        new Machine.Options(
            !unconfined, !uncached, terminal.environment(), () -> secrets(problems, hidden)));
  }

  private static List<Path> secrets(List<Problem> problems, List<Path> hidden) {
    List<Path> secrets = new ArrayList<>(hidden);
    for (Problem problem : problems) {
      secrets.add(problem.folder());
      for (Case each : problem.cases()) {
        // A case's file may be a link to a place outside its problem's folder.
        secrets.add(each.input());
        secrets.add(requireNonNullElse(each.answer(), each.input()));
      }
    }
    return secrets;
  }
}

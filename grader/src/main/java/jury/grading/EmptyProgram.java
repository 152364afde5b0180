package jury.grading;

import java.util.List;
import java.util.Optional;
import jury.language.Build;
import jury.language.Language;
import jury.language.Machine;
import jury.language.Program;
import jury.language.ProgramRunner;
import jury.problem.Limits;
import jury.sandbox.Execution;
import jury.sandbox.Invocation;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.jspecify.annotations.Nullable;

/** Measures what it costs a program of one language just to start and end. */
final class EmptyProgram implements AutoCloseable {
  private final ProgramRunner runner;
  private final DescriptiveStatistics millis = new DescriptiveStatistics();

  private EmptyProgram(ProgramRunner runner) {
    this.runner = runner;
  }

  /** Empty if the language has no such program that builds. */
  static Optional<EmptyProgram> build(Machine machine, Language language, Limits limits) {
    Program program = language.emptyProgram();
    if (program != null && machine.build(program, List.of(), limits) instanceof Build.Ready ready) {
      return Optional.of(new EmptyProgram(machine.open(ready, limits, false)));
    }
    return Optional.empty();
  }

  void run() {
    try (Execution run = runner.run(Invocation.NOTHING)) {
      if (run.succeeded()) {
        millis.addValue(run.cpuMicros() / 1000.0);
      }
    }
  }

  /** The CPU time of so many runs, by the median; null if none has kept to the limits. */
  @Nullable Double millisFor(int runs) {
    return millis.getN() == 0 ? null : runs * millis.getPercentile(50);
  }

  void releaseSandboxes() {
    runner.releaseSandboxes();
  }

  @Override
  public void close() {
    runner.close();
  }
}

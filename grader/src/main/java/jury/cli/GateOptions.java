package jury.cli;

import jury.cli.terminal.GradingOutput;
import picocli.CommandLine.Option;

/** The options by which a scoreboard decides the exit code. */
final class GateOptions {
  @Option(names = "--fail-on-reject", description = "Exit with 1 unless everything is accepted.")
  private boolean onReject;

  @Option(
      names = "--fail-on-wrong",
      description = "Exit with 1 if something that was handed in is unusable or not accepted.")
  private boolean onWrong;

  GradingOutput.FailOn failOn() {
    return new GradingOutput.FailOn(onReject, onWrong);
  }
}

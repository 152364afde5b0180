package jury.cli;

import java.nio.file.Path;
import jury.cli.terminal.ExitCode;
import jury.cli.terminal.Terminal;
import jury.contest.load.BuiltIns;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(description = "Print the reference answer for an input.")
final class SolveCommand implements Subcommand {
  @Parameters(index = "0", paramLabel = "ID", description = "pots or ttwo.")
  private String id;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "INPUT",
      description = "The input. Default: standard input.")
  private Path input = Path.of("-");

  @Override
  public int run(Terminal terminal) {
    terminal.out().print(terminal.readPuzzle(BuiltIns.named(id), input).answer());
    return ExitCode.DONE;
  }
}

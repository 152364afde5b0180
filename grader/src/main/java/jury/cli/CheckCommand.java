package jury.cli;

import java.nio.file.Path;
import jury.builtin.Puzzle;
import jury.contest.BuiltIns;
import jury.problem.Limits;
import jury.verdict.Judgement;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(description = "Judge one output and explain the verdict, with a replay.")
final class CheckCommand implements Subcommand {
  @Parameters(index = "0", paramLabel = "ID", description = "pots or ttwo.")
  private String id;

  @Parameters(index = "1", paramLabel = "INPUT", description = "The input.")
  private Path input;

  @Parameters(
      index = "2",
      paramLabel = "OUTPUT",
      description = "The output, or - for standard input.")
  private Path output;

  @Override
  public int run(Terminal terminal) {
    Puzzle puzzle = terminal.readPuzzle(BuiltIns.named(id), input);
    byte[] bytes = terminal.read(output, Limits.DEFAULT.outputBytes());
    if (bytes == null) {
      terminal.say("OLE output_limit: the output is over the limit of 8 MiB");
      return Exit.REJECTED;
    }
    Judgement judgement = puzzle.check(bytes);
    explain(terminal, puzzle, judgement, bytes);
    return judgement.accepted() ? Exit.DONE : Exit.REJECTED;
  }

  static void explain(Terminal terminal, Puzzle puzzle, Judgement judgement, byte[] output) {
    terminal.say(judgement.describe());
    terminal.out().print("\n" + puzzle.replay(output));
  }
}

package jury.cli;

import java.io.IOException;
import jury.cli.terminal.ExitCode;
import jury.cli.terminal.Terminal;

/** One of Jury's commands, with its arguments filled in. */
interface Subcommand {
  /** Refuses the options that the rest of the call leaves without effect. It reads no file. */
  default void refuseOptionsWithoutEffect(GivenOptions given) {}

  /** Returns one of the {@link ExitCode} codes. */
  int run(Terminal terminal) throws IOException;
}

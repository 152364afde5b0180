package jury.cli;

import java.io.IOException;

/** One of Jury's commands, with its arguments filled in. */
interface Subcommand {
  /** Returns one of the {@link Exit} codes. */
  int run(Terminal terminal) throws IOException;
}

package jury.judge;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import jury.language.ProgramRunner;
import jury.sandbox.Channel;
import jury.sandbox.Execution;
import jury.sandbox.Invocation;
import jury.text.Content;

/**
 * CMS gives a manager and a stub two named pipes, and either carries data both ways. So some pairs
 * use them the other way round than it documents, and work all the same.
 */
final class PipeOrder {
  private static final Content UNTOUCHED = Content.of("0 0 0 0\n");

  private PipeOrder() {}

  /** Runs a manager alone, with files in place of the pipes, to see which one it writes to. */
  static boolean isReversed(ProgramRunner manager, Invocation usual) {
    Map<String, Content> files = new TreeMap<>(usual.files());
    List<String> pipes = List.of(Channel.FROM_PROGRAM, Channel.TO_PROGRAM);
    pipes.forEach(name -> files.put(name, UNTOUCHED));
    try (Execution run =
        manager.run(new Invocation(usual.arguments(), usual.input(), files, pipes))) {
      return !run.files().getOrDefault(Channel.FROM_PROGRAM, UNTOUCHED).hasSameBytesAs(UNTOUCHED);
    }
  }

  /** A call whose first two arguments, the pipes, have changed places. */
  static Invocation reversed(Invocation call) {
    List<String> arguments = new ArrayList<>(call.arguments());
    Collections.swap(arguments, 0, 1);
    return new Invocation(
        arguments, call.input(), call.files(), call.wanted(), call.extraOutputBytes(), call.side());
  }
}

package jury.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import java.util.regex.Pattern;
import jury.sandbox.Execution;
import jury.text.Content;
import jury.text.Text;

/** What a compiler said of a program, without what comes from how Jury calls it. */
final class CompilerMessages {
  private static final int MAX_BYTES = 8000;

  private static final Pattern OWN_NOISE =
      Pattern.compile(
          "(?m)^(.*unrecognized command.line option .-Wno-.*|compilation terminated due to -fmax-errors.*"
              + "|.* VM warning: .*|At top level:(?=\\n.*unrecognized command.line option .-Wno-))\\n?"
              + "|/\\S*/cc\\w{6}\\.o: ?");

  /** One of GCC's, with the source lines and the notes that follow it. */
  private static final Pattern WARNING =
      Pattern.compile("(?md)^\\S.*?:\\d+:\\d+: warning: .*\\n(?:(?: .*|.*: note: .*)\\n)*+");

  private CompilerMessages() {}

  /**
   * A failed build, with all that it said but warnings in its standard error, and none of what it
   * made.
   */
  static Execution joined(Execution run) {
    try (run) {
      byte[] said =
          (run.stdout().excerpt(MAX_BYTES)
                  + WARNING.matcher(new String(run.stderr(), UTF_8)).replaceAll(""))
              .getBytes(UTF_8);
      return new Execution(
          run.stop(),
          run.exitCode(),
          run.signal(),
          run.cpuMicros(),
          run.peakKiB(),
          Content.EMPTY,
          said,
          Map.of(),
          null);
    }
  }

  /** The message of a failed build, with the author's names for the files. */
  static String of(Execution joined, BuildNames names) {
    String message = OWN_NOISE.matcher(Text.excerpt(joined.stderr(), MAX_BYTES)).replaceAll("");
    return withAuthorsNames(message, names).strip();
  }

  static String withAuthorsNames(String said, BuildNames names) {
    String message = said;
    for (Map.Entry<String, String> name : names.authorsNames().entrySet()) {
      message = message.replace(name.getKey(), name.getValue());
    }
    return SourceRepairs.undoneIn(message);
  }

  static boolean knowsNoSuchStandard(String message) {
    return message.lines().findFirst().orElse("").matches("[^/]*(-std=|--edition).*");
  }
}

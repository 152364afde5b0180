package jury.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import jury.problem.Limits;
import jury.sandbox.Execution;
import jury.sandbox.Invocation;
import jury.text.Text;
import jury.verdict.JudgeFailure;
import jury.verdict.Reason;

/** Before a program is blamed for failing, its language's own trivial program must work. */
final class SelfTest {
  private static final int QUOTED_BYTES = 500;

  private SelfTest() {}

  /**
   * Returns the start of what the trivial program prints.
   *
   * @throws JudgeFailure if it does not build or run
   */
  static String run(Machine machine, Toolchain toolchain) {
    Language language = toolchain.language();
    if (language.hello() == null) {
      return "";
    }
    Program hello = language.programOf(language.hello());
    Build build =
        Compilation.of(
            machine, toolchain, hello, List.of(), Limits.DEFAULT.memoryMiB(), CachePolicy.NONE);
    if (!(build instanceof Build.Ready ready)) {
      String message =
          build instanceof Build.Refused refused ? refused.message() : "it is too large";
      throw broken(language, "compile: " + Text.excerpt(message.getBytes(UTF_8), QUOTED_BYTES));
    }
    try (ProgramRunner runner =
        new ProgramRunner(
            machine,
            ready,
            Limits.DEFAULT.withTimeMillis(10_000),
            false,
            false,
            CachePolicy.NONE)) {
      Execution run = runner.run(Invocation.NOTHING);
      if (!run.succeeded()) {
        throw broken(language, "run: " + run.ending() + ". " + run.errorTail(QUOTED_BYTES));
      }
      return run.stdout().excerpt(QUOTED_BYTES);
    }
  }

  private static JudgeFailure broken(Language language, String how) {
    return new JudgeFailure(
        Reason.BROKEN_TOOLCHAIN,
        "the "
            + language.name()
            + " toolchain is broken; mend it, or its entry in --languages. A trivial program does not "
            + how);
  }
}

package jury.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Map;
import jury.model.JudgeFailure;
import jury.model.Limits;
import jury.model.Text;

/** Before a program is blamed for failing, its language's own trivial program must work. */
final class SelfTest {
  private static final int QUOTED_BYTES = 500;

  private SelfTest() {}

  /** Returns true, or throws a {@link JudgeFailure}. */
  static boolean pass(Machine machine, Language language, Toolchain toolchain) {
    if (language.hello() == null) {
      return true;
    }
    Program hello =
        Program.of(
            language, "Main." + language.extensions().get(0), language.hello().getBytes(UTF_8));
    Build build = Compilation.of(machine, toolchain, hello, Care.NONE);
    if (!(build instanceof Build.Ready ready)) {
      String message =
          build instanceof Build.Refused refused ? refused.message() : "it is too large";
      throw broken(language, "compile: " + Text.excerpt(message.getBytes(UTF_8), QUOTED_BYTES));
    }
    try (Session session =
        new Session(machine, ready, Limits.DEFAULT.withTime(10_000), false, Care.NONE)) {
      Execution run = session.run(new Invocation(List.of(), new byte[0], Map.of(), List.of()));
      if (!run.succeeded()) {
        throw broken(language, "run: " + run.ending() + ". " + run.errorTail(QUOTED_BYTES));
      }
    }
    return true;
  }

  private static JudgeFailure broken(Language language, String how) {
    return new JudgeFailure(
        "broken_toolchain",
        "the "
            + language.name()
            + " toolchain is broken; mend it, or its entry in --languages. A trivial program does not "
            + how);
  }
}

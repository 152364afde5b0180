package jury.judge;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import jury.model.CaseData;
import jury.model.Judgement;
import jury.model.Problem;
import jury.model.Validation;
import jury.run.Execution;
import jury.run.Invocation;
import jury.run.Session;
import org.jspecify.annotations.Nullable;

/** A checker written with testlib, called as {@code checker INPUT OUTPUT ANSWER}. */
final class TestlibChecker {
  private static final int MESSAGE_BYTES = 2000;

  private final String name;
  private final CaseData data;
  private final Session session;

  TestlibChecker(Problem problem, CaseData data, Validation.Testlib testlib, Helpers helpers) {
    this.name = testlib.checker().name();
    this.data = data;
    this.session =
        helpers.require(problem, testlib.checker(), testlib.limits(), run -> verdict(run) != null);
  }

  Judgement check(int index, byte[] output) {
    Execution run =
        session.run(
            new Invocation(
                List.of("case.in", "case.out", "case.ans"),
                new byte[0],
                Map.of(
                    "case.in",
                    data.input(index),
                    "case.out",
                    output,
                    "case.ans",
                    data.answer(index)),
                List.of()));
    return requireNonNullElse(
        verdict(run),
        Helpers.failed(
            name
                + (givesPoints(run)
                    ? " gave partial points, which Jury does not read from testlib"
                    : " ended with " + run.ending()),
            run));
  }

  private static @Nullable Judgement verdict(Execution run) {
    if (run.stop() != Execution.Stop.NONE || run.signal() != 0 || givesPoints(run)) {
      return null;
    }
    String said = run.errorTail(MESSAGE_BYTES);
    String message = said.isEmpty() ? "the checker rejected the output, and gave no reason" : said;
    return switch (run.exitCode()) {
      case 0 -> Judgement.ACCEPTED;
      // An interpreter that crashes also exits with 1.
      case 1 ->
          said.contains("Traceback (most recent call last)") || said.contains("Exception in thread")
              ? null
              : Judgement.wrong("rejected", message);
      case 2, 4, 8 -> Judgement.wrong("malformed", message);
      default -> null;
    };
  }

  /**
   * Partial results have exit codes that collide with the others, so they are told by their words.
   */
  private static boolean givesPoints(Execution run) {
    return run.exitCode() == 7 || run.errorTail(MESSAGE_BYTES).startsWith("partially correct");
  }
}

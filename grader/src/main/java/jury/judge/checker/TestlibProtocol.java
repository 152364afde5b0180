package jury.judge.checker;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jury.problem.Group;
import jury.sandbox.Execution;
import jury.sandbox.Invocation;
import jury.text.Content;
import jury.text.Text;
import jury.verdict.Judgement;
import jury.verdict.Reason;
import org.jspecify.annotations.Nullable;

/**
 * {@code checker INPUT OUTPUT ANSWER}. The exit code is the verdict, and standard error says why.
 * An interactor is called alike, talks on its standard streams, and writes OUTPUT for the checker.
 */
final class TestlibProtocol implements InteractorProtocol {
  private static final int POINTS = 7;
  private static final String PERCENT_WORDS = "partially correct";
  private static final Pattern PERCENT =
      Pattern.compile("(?s)" + PERCENT_WORDS + " \\((\\S+)\\)(.*)");
  private static final Pattern FRACTION = Pattern.compile("(?s)(?:points\\s+)?(\\S*)(.*)");

  @Override
  public Invocation call(Check check) {
    return check.withFiles(List.of(Check.INPUT, Check.OUTPUT, Check.ANSWER), List.of());
  }

  @Override
  public Invocation interact(Check check) {
    return check
        .call(
            List.of(Check.INPUT, Check.OUTPUT, Check.ANSWER),
            Content.EMPTY,
            Map.of(),
            List.of(Check.OUTPUT))
        .withExtraOutput(2 * check.testCase().answer().size());
  }

  @Override
  public @Nullable Content leftForChecker(Execution run) {
    return run.files().get(Check.OUTPUT);
  }

  @Override
  public boolean isVerdict(Execution run) {
    return Set.of(0, 1, 2, 4, POINTS, 8).contains(run.exitCode())
        || PERCENT.matcher(Check.said(run)).matches();
  }

  @Override
  public Judgement read(Check check, Execution run) {
    String said = Check.said(run);
    // _pc(n) exits with n, which may be any other code, so it is known by its words. Words that
    // the output has too may be a quotation, and never count as the checker's own.
    Matcher percent = PERCENT.matcher(said);
    if (percent.matches()) {
      return check.output().contains(PERCENT_WORDS)
          ? Check.rejected(said)
          : partlyCorrect(check, run, percent.group(1), percent.group(2).strip());
    }
    Matcher fraction = FRACTION.matcher(said);
    if (run.exitCode() == POINTS && fraction.matches()) {
      return points(check, fraction.group(1), fraction.group(2).strip());
    }
    if (isVerdict(run) && crashed(check, run)) {
      return check.failed("had an uncaught error", run);
    }
    return switch (run.exitCode()) {
      case 0 -> Judgement.ACCEPTED;
      case 1 -> Check.rejected(said);
      case 2, 4, 8 ->
          Judgement.wrong(Reason.MALFORMED, String.valueOf(Check.rejected(said).message()));
      default -> check.failed("ended with " + run.ending(), run);
    };
  }

  /** The judges that count in points or percent do not agree on what this number means. */
  private static Judgement partlyCorrect(
      Check check, Execution run, String written, String message) {
    return switch (check.unit()) {
      case FRACTION -> check.scored(written, Group.POINTS, message);
      case FRACTION_OR_PERCENT -> points(check, written, message);
      case PERCENT, POINTS ->
          check.failed("scores with _pc, which has no sure meaning in this format; use quitp", run);
    };
  }

  private static Judgement points(Check check, String written, String message) {
    if (check.leaf().scoreFile().unbounded()) {
      return check.scoredWithoutBound(written, message);
    }
    BigDecimal full =
        switch (check.unit()) {
          case FRACTION -> BigDecimal.ONE;
          case PERCENT -> Group.POINTS;
          case FRACTION_OR_PERCENT -> Text.decimal(written) > 1 ? Group.POINTS : BigDecimal.ONE;
          case POINTS -> check.leaf().accepted();
        };
    if (full.signum() > 0) {
      return check.scored(written, full, message);
    }
    return Text.decimal(written) == 0
        ? check.scored("0", BigDecimal.ONE, message)
        : check.outOfRange(written, "none, since the case is worth no points");
  }

  /**
   * A crash has the exit code of a verdict: mostly 1, in Go 2, and in a thread 0. Its words may be
   * a quotation instead. But an output cannot earn acceptance by holding them, unless the answer
   * does.
   */
  private static boolean crashed(Check check, Execution run) {
    Content quotable = run.exitCode() == 0 ? check.testCase().answer() : check.output();
    return check.language().reportsUncaughtError(run)
        && !quotable.contains(Check.firstWord(requireNonNull(check.language().uncaughtError())));
  }
}

package jury.judge.checker;

import static java.nio.charset.StandardCharsets.UTF_8;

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
          : check.scored(percent.group(1), Group.POINTS, percent.group(2).strip());
    }
    Matcher fraction = FRACTION.matcher(said);
    if (run.exitCode() == POINTS && fraction.matches()) {
      return check.scored(fraction.group(1), BigDecimal.ONE, fraction.group(2).strip());
    }
    return switch (run.exitCode()) {
      case 0 -> Judgement.ACCEPTED;
      case 1 ->
          crashed(check, run)
              ? check.failed("ended with an uncaught error", run)
              : Check.rejected(said);
      case 2, 4, 8 ->
          Judgement.wrong(Reason.MALFORMED, String.valueOf(Check.rejected(said).message()));
      default -> check.failed("ended with " + run.ending(), run);
    };
  }

  /** An interpreter that crashes also exits with 1. */
  private static boolean crashed(Check check, Execution run) {
    String words = check.language().uncaughtError();
    return words != null
        && new String(run.stderr(), UTF_8).contains(words)
        && !check.output().contains(Check.firstWord(words));
  }
}

package jury.judge.checker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jury.problem.CaseGroup;
import jury.problem.Objective;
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
  private static final List<String> FILES =
      List.of(CheckerCall.INPUT, CheckerCall.OUTPUT, CheckerCall.ANSWER);
  private static final int POINTS = 7;
  private static final String PERCENT_WORDS = "partially correct";
  private static final String POINTS_WORD = "points";
  private static final Pattern PERCENT =
      Pattern.compile("(?ms)^" + PERCENT_WORDS + " \\((\\S+)\\)(.*)");
  private static final Pattern POINTS_LINE =
      Pattern.compile("(?m)^" + POINTS_WORD + "[ \\t]+([-+.\\d]\\S*)(.*)");
  private static final Pattern FRACTION = Pattern.compile("(?s)(?:points\\s+)?(\\S*)(.*)");

  /** What testlib adds to the exit code of _pc, if it is built with TESTSYS. */
  private static final int TESTSYS_BASE = 50;

  /** The exit code that testlib gives with each beginning of a message. */
  private static final Map<String, Integer> CODES =
      Map.of("wrong answer", 1, "wrong output format", 2, "FAIL", 3, POINTS_WORD + " ", POINTS);

  @Override
  public Invocation call(CheckerCall check) {
    return check.withFiles(FILES, List.of());
  }

  @Override
  public Invocation interact(CheckerCall check) {
    return check
        .call(FILES, Content.EMPTY, Map.of(), List.of(CheckerCall.OUTPUT))
        .withExtraOutput(2 * check.testCase().answer().size());
  }

  @Override
  public @Nullable Content leftForChecker(Execution run) {
    return run.files().get(CheckerCall.OUTPUT);
  }

  @Override
  public boolean isVerdict(Execution run) {
    return Set.of(0, 1, 2, 4, POINTS, 8).contains(run.exitCode()) || percentIn(run) != null;
  }

  @Override
  public Judgement read(CheckerCall check, Execution run) {
    String said = CheckerCall.said(run);
    // _pc(n) exits with n, which may be any other code, so it is known by its words. Words that
    // the output has too may be a quotation, and never count as the checker's own.
    MatchResult percent = percentIn(run);
    if (percent != null) {
      return check.output().contains(PERCENT_WORDS)
          ? CheckerCall.rejected(said)
          : partlyCorrect(check, run, percent.group(1), excerpt(percent.group(2)));
    }
    int code =
        run.exitCode() == 0 && check.rules().verdictFromMessage() ? codeOf(said) : run.exitCode();
    if (code == POINTS) {
      return pointsIn(check, run);
    }
    if (isVerdict(run) && crashed(check, run)) {
      return check.failed("had an uncaught error", run);
    }
    return switch (code) {
      case 0 -> accepted(check, run);
      case 1 -> CheckerCall.rejected(said);
      case 2, 4, 8 ->
          Judgement.wrong(Reason.MALFORMED, String.valueOf(CheckerCall.rejected(said).message()));
      default ->
          check.failed(
              run.exitCode() == 0 ? "says that it failed" : "ended with " + run.ending(), run);
    };
  }

  private static Judgement accepted(CheckerCall check, Execution run) {
    return check.objective() == null ? Judgement.ACCEPTED : withoutValue(check, run);
  }

  private static Judgement withoutValue(CheckerCall check, Execution run) {
    return check.failed(
        "gave an answer no value, which the objective needs; write \"points N\" to standard error and exit with 7, as quitp does",
        run);
  }

  private static int codeOf(String said) {
    return CODES.entrySet().stream()
        .filter(words -> said.startsWith(words.getKey()))
        .mapToInt(Map.Entry::getValue)
        .findFirst()
        .orElse(0);
  }

  /** The words of _pc, at the start or, if the exit code bears them out, after a log. */
  private static @Nullable MatchResult percentIn(Execution run) {
    Matcher percent = PERCENT.matcher(wholeLog(run));
    if (!percent.find()) {
      return null;
    }
    double number = Text.decimal(percent.group(1));
    boolean borneOut = run.exitCode() == number || run.exitCode() == TESTSYS_BASE + number;
    return percent.start() == 0 || borneOut ? percent : null;
  }

  /**
   * The line with the points may follow a log. Of several such lines, the first with no further
   * words counts, as in DMOJ. If they might be quoted from the output, the worst counts.
   */
  private static Judgement pointsIn(CheckerCall check, Execution run) {
    String log = wholeLog(run);
    List<MatchResult> lines = POINTS_LINE.matcher(log).results().toList();
    boolean quotable = check.output().contains(POINTS_WORD);
    boolean beginsWithNumber = !Double.isNaN(Text.decimal(CheckerCall.firstWord(log)));
    if (lines.isEmpty() || (quotable && beginsWithNumber)) {
      MatchResult bare = FRACTION.matcher(log).results().findFirst().orElseThrow();
      return points(check, bare.group(1), excerpt(bare.group(2)));
    }
    int sign = check.objective() == Objective.MINIMIZE ? -1 : 1;
    Comparator<MatchResult> preference =
        quotable
            ? comparingDouble(line -> sign * Text.decimal(line.group(1)))
            : comparing(line -> !line.group(2).isBlank());
    MatchResult line = Collections.min(lines, preference);
    return points(
        check,
        line.group(1),
        excerpt(log.substring(0, line.start()) + log.substring(line.end(1)).strip()));
  }

  private static String wholeLog(Execution run) {
    return new String(run.stderr(), UTF_8).strip();
  }

  private static String excerpt(String message) {
    return Text.excerpt(message.strip().getBytes(UTF_8), CheckerCall.MESSAGE_BYTES);
  }

  /** The judges that count in points or percent do not agree on what this number means. */
  private static Judgement partlyCorrect(
      CheckerCall check, Execution run, String written, String message) {
    if (check.objective() != null) {
      return withoutValue(check, run);
    }
    return switch (check.unit()) {
      case FRACTION -> check.scored(written, CaseGroup.POINTS, message);
      case FRACTION_OR_PERCENT -> points(check, written, message);
      case PERCENT, POINTS ->
          check.failed("scores with _pc, which has no sure meaning in this format; use quitp", run);
    };
  }

  private static Judgement points(CheckerCall check, String written, String message) {
    if (check.objective() != null) {
      return check.valued(written, message);
    }
    if (check.leaf().scorePolicy().unbounded()) {
      return check.scoredWithoutBound(written, message);
    }
    BigDecimal full =
        switch (check.unit()) {
          case FRACTION -> BigDecimal.ONE;
          case PERCENT -> CaseGroup.POINTS;
          case FRACTION_OR_PERCENT -> Text.decimal(written) > 1 ? CaseGroup.POINTS : BigDecimal.ONE;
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
   * A checker that crashes exits with the code of a verdict: mostly 1, in Go 2, and 0 if only a
   * thread crashed. So its standard error is searched for the words of a crash. They do not count
   * if a rejection may have quoted them from the output, or an acceptance from the answer.
   */
  private static boolean crashed(CheckerCall check, Execution run) {
    Content quotable = run.exitCode() == 0 ? check.testCase().answer() : check.output();
    return check.language().reportsUncaughtError(run)
        && !quotable.contains(
            CheckerCall.firstWord(requireNonNull(check.language().uncaughtError())));
  }
}

package jury.judge.checker;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jury.problem.ScoreNode;
import jury.sandbox.Execution;
import jury.sandbox.Invocation;
import jury.text.Content;
import jury.text.Text;
import jury.verdict.Judgement;
import jury.verdict.Verdict;

/**
 * {@code validator INPUT ANSWER FEEDBACK_FOLDER < OUTPUT}. It exits with 42 or 43, and leaves its
 * messages and any score in that folder. As an interactor it talks on its standard streams.
 */
public final class IcpcProtocol implements InteractorProtocol {
  /** A validator that leaves this file asks for another pass, with it as the input. */
  public static final String NEXT_PASS = "feedback/nextpass.in";

  private static final int ACCEPTED = 42;
  private static final int REJECTED = 43;
  private static final String FEEDBACK = "feedback/";
  private static final String FORBIDDEN_SCORE =
      "wrote a score file, which the package's settings forbid for this case. In a legacy package, set type: scoring and"
          + " validation: custom score in problem.yaml. In a newer one, set type: scoring there, and score_aggregation: sum"
          + " or min in the group's test_group.yaml";
  private static final String MISUSED_MULTIPLIER =
      "wrote score_multiplier.txt, which needs a max_score in the group's test_group.yaml, and no score.txt beside it";

  @Override
  public Invocation call(CheckerCall check) {
    return check.call(
        List.of(CheckerCall.INPUT, CheckerCall.ANSWER, FEEDBACK),
        check.output(),
        Map.of(FEEDBACK + ".folder", Content.EMPTY),
        List.of(FEEDBACK));
  }

  @Override
  public Invocation interact(CheckerCall check) {
    return call(check);
  }

  @Override
  public int rejectingCode() {
    return REJECTED;
  }

  public static boolean accepts(Execution run) {
    return run.exited() && run.exitCode() == ACCEPTED;
  }

  public static boolean asksForAnotherPass(Execution run) {
    return accepts(run) && run.files().containsKey(NEXT_PASS);
  }

  @Override
  public boolean isVerdict(Execution run) {
    return run.exitCode() == ACCEPTED || run.exitCode() == REJECTED;
  }

  /** A validator that fails says why in a file of its own, and may then abort. */
  @Override
  public Judgement judge(CheckerCall check, Execution run) {
    Judgement judgement = InteractorProtocol.super.judge(check, run);
    String cause = CheckerCall.text(run, FEEDBACK + "judgeerror.txt");
    return judgement.verdict() == Verdict.JE && cause != null
        ? judgement.reworded(message -> message + "\n" + cause)
        : judgement;
  }

  @Override
  public Judgement read(CheckerCall check, Execution run) {
    Judgement judgement = verdict(check, run);
    return judgement.accepted() || CheckerCall.text(run, FEEDBACK + "judgemessage.txt") == null
        ? judgement
        : judgement.withTeamMessage(
            requireNonNullElse(CheckerCall.text(run, FEEDBACK + "teammessage.txt"), ""));
  }

  private Judgement verdict(CheckerCall check, Execution run) {
    if (!isVerdict(run)) {
      return check.failed("ended with " + run.ending() + ", not with exit code 42 or 43", run);
    }
    String message =
        Stream.of("teammessage.txt", "judgemessage.txt")
            .map(file -> CheckerCall.text(run, FEEDBACK + file))
            .filter(text -> text != null && !text.isEmpty())
            .distinct()
            .collect(joining("\n"));
    ScoreNode.CheckerScorePolicy rule = check.leaf().scorePolicy();
    boolean read = check.objective() != null || rule != ScoreNode.CheckerScorePolicy.IGNORED;
    String score = read ? CheckerCall.text(run, FEEDBACK + "score.txt") : null;
    String multiplier = read ? CheckerCall.text(run, FEEDBACK + "score_multiplier.txt") : null;
    if (run.exitCode() == REJECTED) {
      return score == null && multiplier == null
          ? CheckerCall.rejected(message)
          : check.failed("scored an output that it rejected", run);
    }
    if (check.objective() != null && !asksForAnotherPass(run)) {
      return score == null
          ? check.failed("wrote no score.txt, which the objective needs", run)
          : check.valued(score, message);
    }
    if (score == null && multiplier == null) {
      return rule.required() && check.objective() == null
          ? check.failed("wrote no score.txt, which this case needs", run)
          : Judgement.accepted(message.isEmpty() ? null : message);
    }
    if (rule == ScoreNode.CheckerScorePolicy.FORBIDDEN
        || (multiplier != null && (score != null || rule.unbounded()))) {
      return check.failed(
          rule == ScoreNode.CheckerScorePolicy.FORBIDDEN ? FORBIDDEN_SCORE : MISUSED_MULTIPLIER,
          run);
    }
    return score == null
        ? multiplied(check, requireNonNull(multiplier), message)
        : scored(check, score, message);
  }

  private static Judgement multiplied(CheckerCall check, String multiplier, String message) {
    Judgement judgement = check.scored(multiplier, BigDecimal.ONE, message);
    if (judgement.verdict() == Verdict.JE || judgement.accepted()) {
      return judgement;
    }
    BigDecimal share = BigDecimal.valueOf(Text.decimal(multiplier));
    return judgement.withScore(check.leaf().accepted().multiply(share).doubleValue());
  }

  private static Judgement scored(CheckerCall check, String written, String message) {
    if (check.leaf().scorePolicy().unbounded()) {
      return check.scoredWithoutBound(written, message);
    }
    double score = Text.decimal(written);
    Judgement judgement;
    if (check.leaf().accepted().signum() > 0) {
      judgement = check.scored(written, check.leaf().accepted(), message);
    } else if (score == 0) {
      judgement = check.scored("1", BigDecimal.ONE, message);
    } else {
      judgement = check.outOfRange(written, "0");
    }
    return judgement.verdict() == Verdict.JE ? judgement : judgement.withScore(score);
  }
}

package jury.judge.checker;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import jury.sandbox.Channel;
import jury.sandbox.Execution;
import jury.sandbox.Invocation;
import jury.text.Content;
import jury.verdict.Judgement;

/**
 * {@code checker INPUT ANSWER OUTPUT}. It prints the share of the points that is earned, and says
 * why on standard error. So does {@code manager FROM_PROGRAM TO_PROGRAM < INPUT}.
 */
final class CmsProtocol implements InteractorProtocol {
  /** CMS translates these for the contestant. */
  private static final Map<String, String> STOCK_MESSAGES =
      Map.ofEntries(
          Map.entry("translate:success", ""),
          Map.entry("translate:partial", ""),
          Map.entry("translate:wrong", "the output is not correct"));

  @Override
  public Invocation call(CheckerCall check) {
    return check.withFiles(
        List.of(CheckerCall.INPUT, CheckerCall.ANSWER, CheckerCall.OUTPUT), List.of());
  }

  @Override
  public Invocation interact(CheckerCall check) {
    Content input = check.testCase().input();
    return new Invocation(
        List.of(Channel.FROM_PROGRAM, Channel.TO_PROGRAM),
        input,
        Map.of("input.txt", input),
        List.of());
  }

  @Override
  public boolean talksByName() {
    return true;
  }

  @Override
  public boolean isVerdict(Execution run) {
    return run.exitCode() == 0;
  }

  @Override
  public Judgement read(CheckerCall check, Execution run) {
    if (!isVerdict(run)) {
      return check.failed("ended with " + run.ending() + ", not with exit code 0", run);
    }
    String said = CheckerCall.said(run);
    String first = said.lines().findFirst().orElse("").strip();
    String forTeam = STOCK_MESSAGES.getOrDefault(first, first);
    String further = said.substring(first.length());
    Judgement judgement =
        check.numbered(
            CheckerCall.firstWord(run.stdout().excerpt(CheckerCall.MESSAGE_BYTES)),
            BigDecimal.ONE,
            (forTeam + further).strip());
    // CMS shows contestants only the first line. Others, such as ADMIN_MESSAGE:, may be secret.
    return judgement.accepted() || further.isEmpty()
        ? judgement
        : judgement.withTeamMessage(forTeam);
  }
}

package jury.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import jury.judge.checker.IcpcProtocol;
import jury.language.Language;
import jury.problem.Case;
import jury.result.CaseResult;
import jury.sandbox.Execution;
import jury.text.Content;
import jury.verdict.Judgement;
import jury.verdict.Reason;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/** Takes a case through its passes: a validator that accepts one may ask for another. */
final class MultiPassLoop {
  private MultiPassLoop() {}

  /** One way for a program to make a pass. */
  interface Step {
    /**
     * Runs the program on a case, and has the validator start with the feedback of the pass before.
     */
    Pass make(Case testCase, Map<String, Content> feedback);
  }

  /**
   * What came of one pass.
   *
   * @param validator null if it had no say
   * @param transcript in the form of {@link Transcripts}
   */
  record Pass(
      Judgement judgement, Execution program, @Nullable Execution validator, String transcript) {
    boolean judgeStopped() {
      Execution.Exchange exchange = validator == null ? null : validator.exchange();
      return judgement.verdict() == Verdict.WA && exchange != null && !exchange.interactorSawEnd();
    }

    void release() {
      program.close();
      if (validator != null) {
        validator.close();
      }
    }
  }

  /** The verdict is that of the last pass, and the time and memory the most of any. */
  static CaseResult run(Case testCase, int mostPasses, Language language, Step step) {
    List<Pass> passes = new ArrayList<>();
    try {
      Judgement judgement = judge(testCase, mostPasses, step, passes);
      CaseResult result =
          RunVerdicts.measured(
              CaseResult.of(testCase.id(), judgement),
              passes.stream().map(Pass::program).toList(),
              language);
      return judgement.accepted()
          ? result
          : result
              .withTranscript(Transcripts.of(passes.stream().map(Pass::transcript).toList()))
              .withJudgeStopped(passes.get(passes.size() - 1).judgeStopped() ? true : null);
    } finally {
      passes.forEach(Pass::release);
    }
  }

  private static Judgement judge(Case first, int mostPasses, Step step, List<Pass> passes) {
    Case testCase = first;
    Map<String, Content> feedback = Map.of();
    while (true) {
      Pass pass = step.make(testCase, feedback);
      passes.add(pass);
      Execution validator = pass.validator();
      Content next = validator == null ? null : validator.files().get(IcpcProtocol.NEXT_PASS);
      if (validator == null || next == null) {
        return mostPasses > 1
            ? pass.judgement().reworded(message -> "in pass " + passes.size() + ": " + message)
            : pass.judgement();
      }
      if (!IcpcProtocol.accepts(validator)) {
        return validatorFault("wrote nextpass.in, but did not accept the pass");
      }
      if (passes.size() == mostPasses) {
        return validatorFault(
            "asks for more than " + mostPasses + (mostPasses == 1 ? " pass" : " passes"));
      }
      testCase = testCase.withInput(next);
      feedback = new TreeMap<>(validator.files());
      feedback.remove(IcpcProtocol.NEXT_PASS);
    }
  }

  private static Judgement validatorFault(String what) {
    return Judgement.rejected(Verdict.JE, Reason.VALIDATOR_FAILED, "the validator " + what);
  }
}

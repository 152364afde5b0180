package jury.judge;

import java.util.Map;
import jury.judge.checker.CheckerCall;
import jury.judge.checker.CheckerProtocol;
import jury.language.ProgramRunner;
import jury.problem.Case;
import jury.problem.Checker;
import jury.problem.Interaction;
import jury.result.CaseResult;
import jury.sandbox.Execution;
import jury.text.Content;
import jury.verdict.Judgement;

/** Runs a program on an input, and again on each that the validator makes of its output. */
record MultiPassRunner(
    PreparedProblem prepared, int passes, ProgramRunner runner, Map<String, Content> files)
    implements CaseRunner {
  @Override
  public CaseResult run(Case testCase) {
    return MultiPassLoop.run(testCase, passes, runner.language(), this::pass);
  }

  private MultiPassLoop.Pass pass(Case testCase, Map<String, Content> feedback) {
    Execution run =
        runner.run(
            BatchRunner.invocation(
                Interaction.Batch.STREAMS,
                testCase.input(),
                testCase.arguments().program(),
                CaseRunner.filesFor(testCase, files)));
    Content output = BatchRunner.output(Interaction.Batch.STREAMS, run);
    String transcript = Transcripts.ofBatch(testCase.input(), output);
    Judgement failure = RunVerdicts.failure(run, runner.limits());
    if (failure != null) {
      return new MultiPassLoop.Pass(failure, run, null, transcript);
    }
    Checker.External validator = (Checker.External) testCase.checker();
    OutputJudge outputs = prepared.outputJudge();
    CheckerCall check =
        outputs
            .checkOf(validator, validator.programs().get(0), testCase, output)
            .withFeedback(feedback);
    CheckerProtocol protocol = CheckerProtocol.of(validator.protocol());
    Execution validation =
        outputs.runner(validator, validator.programs().get(0)).run(protocol.call(check));
    return new MultiPassLoop.Pass(protocol.judge(check, validation), run, validation, transcript);
  }
}

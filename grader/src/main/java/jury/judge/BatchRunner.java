package jury.judge;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import jury.language.ProgramRunner;
import jury.problem.Case;
import jury.problem.Interaction;
import jury.result.CaseResult;
import jury.sandbox.Execution;
import jury.sandbox.Invocation;
import jury.text.Content;
import jury.text.TextNormalizer;
import jury.verdict.Judgement;
import jury.verdict.Reason;

/** Gives a program an input, and has its output checked. */
record BatchRunner(
    PreparedProblem prepared,
    Interaction.Batch io,
    ProgramRunner runner,
    Map<String, Content> files)
    implements CaseRunner {

  @Override
  public CaseResult run(Case testCase) {
    try (Execution run =
        runner.run(
            invocation(
                io,
                testCase.input(),
                testCase.arguments().program(),
                CaseRunner.filesFor(testCase, files)))) {
      return judge(testCase, run);
    }
  }

  private CaseResult judge(Case testCase, Execution run) {
    Judgement failure = RunVerdicts.failure(run, runner.limits());
    if (failure == null && !io.standardOutput() && run.files().isEmpty()) {
      failure =
          Judgement.wrong(
              Reason.NO_OUTPUT_FILE,
              "wrote no file "
                  + io.outputFiles().get(0)
                  + (run.stdout().size() == 0
                      ? ""
                      : "; what it printed to standard output does not count"));
    }
    return RunVerdicts.measured(
        failure == null
            ? prepared.outputJudge().check(testCase, output(io, run))
            : CaseResult.of(
                testCase.id(),
                failure,
                run.crashed() ? OutputJudge.startOf(testCase, output(io, run)) : null),
        List.of(run),
        runner.language());
  }

  /** The run that offers an input in the ways that a problem allows, beside other files. */
  static Invocation invocation(
      Interaction.Batch io, Content input, List<String> arguments, Map<String, Content> others) {
    Map<String, Content> files = new TreeMap<>(others);
    io.inputFiles().forEach(name -> files.put(name, input));
    return new Invocation(
        arguments, io.standardInput() ? input : Content.EMPTY, files, io.outputFiles());
  }

  /** What a run wrote where the problem says, without a byte-order mark. */
  static Content output(Interaction.Batch io, Execution run) {
    return TextNormalizer.withoutByteOrderMark(
        io.outputFiles().stream()
            .map(name -> run.files().getOrDefault(name, Content.EMPTY))
            .filter(file -> file.size() > 0)
            .findFirst()
            .orElse(io.standardOutput() ? run.stdout() : Content.EMPTY));
  }
}

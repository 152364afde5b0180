package jury.judge;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import jury.language.Build;
import jury.language.Machine;
import jury.language.Program;
import jury.language.ProgramRunner;
import jury.problem.Case;
import jury.problem.Limits;
import jury.problem.Problem;
import jury.result.Result;
import jury.verdict.JudgeFailure;

/** Lets one built program meet each case under that case's limits. Thread-safe. */
final class CaseRunners implements CaseRunner {
  private final Problem problem;
  private final Map<Limits, Opened> byLimits = new HashMap<>();

  private record Opened(ProgramRunner program, CaseRunner cases) {}

  /** Nothing is started until a case is run. */
  CaseRunners(Machine machine, PreparedProblem prepared, Program program, Build.Ready ready) {
    problem = prepared.problem();
    for (Case each : problem.cases()) {
      byLimits.computeIfAbsent(
          each.limits().within(problem.limits()),
          limits -> {
            ProgramRunner runner =
                machine.open(ready, limits, problem.programRules().errorsCount());
            return new Opened(runner, CaseRunner.of(prepared, program, runner));
          });
    }
  }

  @Override
  public Result run(int index) {
    Case testCase = problem.cases().get(index);
    try {
      return requireNonNull(byLimits.get(testCase.limits().within(problem.limits())))
          .cases()
          .run(index);
    } catch (JudgeFailure e) {
      return Result.of(testCase.id(), e.judgement());
    }
  }

  /** Whether some run has had to be made, and was not in the cache. */
  boolean isAtWork() {
    return byLimits.values().stream().anyMatch(opened -> opened.program().isAtWork());
  }

  @Override
  public void close() {
    byLimits.values().forEach(opened -> opened.cases().close());
    byLimits.values().forEach(opened -> opened.program().close());
  }
}

package jury.judge;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import jury.language.Build;
import jury.language.Machine;
import jury.language.Program;
import jury.language.ProgramRunner;
import jury.problem.Case;
import jury.problem.LanguageRules;
import jury.problem.Limits;
import jury.result.CaseResult;
import jury.result.ProblemResult;
import jury.verdict.JudgeFailure;
import jury.verdict.Reason;

/**
 * Lets one built program meet each case under that case's limits. Nothing is started until a case
 * is run.
 */
final class RunnableProgram implements BuiltProgram {
  private final ProblemResult.ProgramRecord record;
  private final Machine machine;
  private final PreparedProblem prepared;
  private final Program program;
  private final LanguageRules rules;
  private final Build.Ready ready;
  private final long globalBytes;
  private final Map<Limits, Opened> byLimits = new ConcurrentHashMap<>();

  private record Opened(ProgramRunner program, CaseRunner cases) {}

  RunnableProgram(
      ProblemResult.ProgramRecord record,
      Machine machine,
      PreparedProblem prepared,
      Program program,
      LanguageRules rules,
      Build.Ready ready) {
    this.record = record;
    this.machine = machine;
    this.prepared = prepared;
    this.program = program;
    this.rules = rules;
    this.ready = ready;
    this.globalBytes = rules.globalsCountAsMemory() ? ready.loadedBytes() : 0;
  }

  @Override
  public ProblemResult.ProgramRecord record() {
    return record;
  }

  @Override
  public CaseResult run(Case testCase) {
    Limits limits = rules.limitsFor(testCase.limits().within(prepared.problem().limits()));
    if (globalBytes > (long) limits.memoryMiB() << 20) {
      return CaseResult.of(testCase.id(), RunVerdicts.tooLargeToLoad(globalBytes, limits));
    }
    try {
      CaseResult result = byLimits.computeIfAbsent(limits, this::open).cases().run(testCase);
      if (result.failed()) {
        ProgramRuleEnforcer.requireLibraries(prepared.problem().programRules(), result.stderr());
      }
      return result;
    } catch (JudgeFailure e) {
      return CaseResult.of(testCase.id(), e.judgement());
    }
  }

  @Override
  public boolean failsReproducibly(CaseResult result) {
    Limits own = rules.limitsFor(prepared.problem().limits());
    return result.failed()
        && !(result.reason() == Reason.TIME_LIMIT
            && own.isNearTimeLimit(requireNonNull(result.cpuMillis())));
  }

  @Override
  public long cpuMicros() {
    return byLimits.values().stream().mapToLong(opened -> opened.program().cpuMicros()).sum();
  }

  private Opened open(Limits limits) {
    ProgramRunner runner =
        machine.open(ready, limits, prepared.problem().programRules().stderrCountsAsOutput());
    return new Opened(runner, CaseRunner.of(prepared, program, runner));
  }

  /** Whether some run has had to be made, and was not in the cache. */
  boolean hasRunUncached() {
    return byLimits.values().stream().anyMatch(opened -> opened.program().hasRunUncached());
  }

  @Override
  public void releaseSandboxes() {
    for (Opened opened : byLimits.values()) {
      opened.cases().releaseSandboxes();
      opened.program().releaseSandboxes();
    }
  }

  @Override
  public void close() {
    releaseSandboxes();
    ready.close();
  }
}

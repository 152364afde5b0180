package jury.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.IntStream;
import jury.model.JudgeFailure;
import jury.model.Judgement;
import jury.model.Limits;
import jury.model.Problem;
import jury.model.ProblemResult;
import jury.model.Result;
import jury.model.RunRecord;
import jury.model.Text;
import jury.run.Build;
import jury.run.Execution;
import jury.run.Machine;
import jury.run.Program;
import jury.run.Session;
import org.jspecify.annotations.Nullable;

/** Builds programs and runs them on a problem's cases. Thread-safe. */
public final class ProgramJudge {
  private static final int KEPT_ERROR_BYTES = 1000;

  private final Machine machine;
  private final SortedMap<String, Limits> limitsUsed = new ConcurrentSkipListMap<>();

  public ProgramJudge(Machine machine) {
    this.machine = machine;
  }

  /** Grades a program, with up to the given number of cases running at once. */
  public Graded grade(ProblemJudge judge, Program program, int jobs) {
    Problem problem = judge.problem();
    limitsUsed.put(problem.id(), problem.limits());
    String compilerMessage = null;
    List<Result> results;
    try {
      Build build = machine.build(program);
      compilerMessage = build instanceof Build.Refused refused ? refused.message() : null;
      results =
          build instanceof Build.Ready ready
              ? runAll(judge, ready, jobs)
              : judge.everyCase(Runs.unbuilt(build));
    } catch (JudgeFailure e) {
      results = judge.everyCase(e.judgement());
    }
    return new Graded(
        new ProblemResult.ProgramRecord(program.path(), program.language().id(), compilerMessage),
        results);
  }

  /** How programs were run; null if none was. */
  public @Nullable RunRecord record() {
    return limitsUsed.isEmpty()
        ? null
        : new RunRecord(machine.confined(), limitsUsed, machine.versions());
  }

  private List<Result> runAll(ProblemJudge judge, Build.Ready program, int jobs) {
    List<Result> results = new ArrayList<>();
    try (Session session = machine.open(program, judge.problem().limits())) {
      List<Integer> indices = IntStream.range(0, judge.problem().cases().size()).boxed().toList();
      InOrder.map(indices, jobs, indices.size(), index -> run(judge, session, index), results::add);
    }
    return results;
  }

  private static Result run(ProblemJudge judge, Session session, int index) {
    String caseId = judge.problem().cases().get(index).id();
    try {
      Execution run = session.run(judge.invocation(index));
      Judgement failure = Runs.failure(run, judge.problem().limits());
      Result result =
          failure == null
              ? judge.check(index, Text.unmarked(Runs.output(run)))
              : Result.of(caseId, failure, null);
      String errors = failure == null ? "" : run.errorTail(KEPT_ERROR_BYTES);
      return result.measured(
          run.cpuMillis(),
          run.peakKiB() == 0 ? null : run.peakKiB(),
          errors.isEmpty() ? null : errors);
    } catch (JudgeFailure e) {
      return Result.of(caseId, e.judgement(), null);
    }
  }
}

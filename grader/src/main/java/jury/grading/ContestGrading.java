package jury.grading;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import jury.intake.scan.Submitter;
import jury.judge.ContestJudge;
import jury.judge.PreparedProblem;
import jury.judge.ProblemRecords;
import jury.judge.TimeLimitDeriver;
import jury.language.Machine;
import jury.problem.Limits;
import jury.problem.SettledProblem;
import jury.report.Field;
import jury.report.ReportMetadata;
import jury.result.ContestantResult;
import jury.result.EnvironmentRecord;
import jury.result.ProblemRecord;
import jury.standings.AttemptRule;
import jury.standings.Tally;
import jury.text.UsageException;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/** Carries a plan out. */
public final class ContestGrading implements Field {
  private final GradingPlan plan;
  private final Grader grader;
  private final List<SettledProblem> problems;
  private final List<ProblemRecord> records;
  private final ContestJudge judge;
  private volatile boolean sawPrograms;

  /** Prepares the problems, and derives the time limits that are needed. */
  public ContestGrading(GradingPlan plan, Grader grader) {
    this.plan = plan;
    this.grader = grader;
    List<PreparedProblem> prepared =
        UsageException.collect(grader.prepare(plan.enrolment().problems()), this::timed);
    List<SettledProblem> settled = plan.enrolment().settled();
    problems =
        IntStream.range(0, settled.size())
            .mapToObj(at -> new SettledProblem(prepared.get(at).problem(), settled.get(at).takes()))
            .toList();
    records = problems.stream().map(ProblemRecords::of).toList();
    judge = new ContestJudge(prepared, grader.programs, grader.workers, plan.request().allCases());
  }

  private PreparedProblem timed(PreparedProblem each) {
    if (!plan.untimed().contains(each.problem().id())) {
      return each;
    }
    return each.withTimeLimit(
        grader.deriveTimeLimit(each).orElseThrow(() -> TimeLimitDeriver.missing(each.problem())));
  }

  /** The problems as they are graded. */
  public List<SettledProblem> problems() {
    return problems;
  }

  @Override
  public ReportMetadata metadata() {
    return new ReportMetadata(
        false,
        plan.shard(),
        plan.contest().title(),
        plan.enrolment().attempts().record(),
        plan.ranking(),
        plan.enrolment().columns(),
        records,
        plan.enrolment().ignored(),
        execution());
  }

  /** Grades the contestants. */
  @Override
  public void forEach(IOConsumer<ContestantResult> sink) {
    grader.gradeInOrder(
        plan.contestants(), problems, each -> Tally.of(each.info(), judge(each)), sink);
  }

  /** Thread-safe. */
  Tally.Work judge(Submitter contestant) {
    Enrolment enrolment = plan.enrolment();
    AttemptRule rule = enrolment.attempts().rule();
    Tally.Work work =
        enrolment.withHandIn(contestant, handIn -> Tally.workOf(handIn, rule, judge::judge));
    if (work.counted().stream().anyMatch(each -> each.result().program() != null)) {
      sawPrograms = true;
    }
    return work;
  }

  /** How the programs that were graded were run; null if there were none. */
  private @Nullable EnvironmentRecord execution() {
    if (!sawPrograms) {
      return null;
    }
    SortedMap<String, Limits> limits = new TreeMap<>();
    problems.stream()
        .filter(SettledProblem::takesPrograms)
        .map(SettledProblem::problem)
        .filter(problem -> !problem.timing().needsDeriving())
        .forEach(problem -> limits.put(problem.id(), problem.limits()));
    Machine machine = grader.machine;
    return new EnvironmentRecord(
        machine.confined(), machine.confinementUsed().orElse(null), limits, machine.versions());
  }
}

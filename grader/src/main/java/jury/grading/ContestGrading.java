package jury.grading;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import jury.intake.scan.Submitter;
import jury.judge.ContestJudge;
import jury.judge.PreparedProblem;
import jury.judge.ProblemRecords;
import jury.judge.TimeLimitDeriver;
import jury.language.Machine;
import jury.parallel.Listener;
import jury.parallel.OrderedParallel;
import jury.problem.Limits;
import jury.problem.SettledProblem;
import jury.report.Field;
import jury.report.ReportMetadata;
import jury.result.ContestantResult;
import jury.result.EnvironmentRecord;
import jury.standings.AttemptRule;
import jury.standings.Tally;
import jury.text.UsageException;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Carries a plan out. */
public final class ContestGrading implements Field {
  private static final int MAX_WAITING_RESULTS = 20_000;

  private final GradingPlan plan;
  private final Grader grader;
  private final List<PreparedProblem> prepared;
  private final List<SettledProblem> problems;
  private boolean sawPrograms;

  /** Prepares the problems, and derives the time limits that are needed. */
  public ContestGrading(GradingPlan plan, Grader grader) {
    this.plan = plan;
    this.grader = grader;
    prepared = UsageException.collect(grader.prepare(plan.enrolment().problems()), this::timed);
    List<SettledProblem> settled = plan.enrolment().settled();
    problems =
        IntStream.range(0, settled.size())
            .mapToObj(at -> new SettledProblem(prepared.get(at).problem(), settled.get(at).takes()))
            .toList();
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
        problems.stream().map(ProblemRecords::of).toList(),
        plan.enrolment().ignored(),
        execution());
  }

  /** Grades the contestants. */
  @Override
  public void forEach(IOConsumer<ContestantResult> sink) {
    ContestJudge judge =
        new ContestJudge(prepared, grader.programs, grader.workers, plan.request().allCases());
    Enrolment enrolment = plan.enrolment();
    AttemptRule rule = enrolment.attempts().rule();
    List<Submitter> contestants = plan.contestants();
    int ahead =
        MAX_WAITING_RESULTS
            / problems.stream().mapToInt(each -> each.problem().cases().size()).sum();
    Consumer<ContestantResult> handOn =
        graded -> {
          sawPrograms |= graded.problems().stream().anyMatch(each -> each.program() != null);
          Uncheck.accept(sink, graded);
        };
    try (Listener.Task task = grader.listener.start("Grading", contestants.size())) {
      Function<Submitter, ContestantResult> grade =
          contestant -> {
            ContestantResult graded =
                enrolment.withHandIn(contestant, handIn -> Tally.of(handIn, rule, judge::judge));
            task.step();
            return graded;
          };
      if (problems.stream().noneMatch(SettledProblem::takesPrograms)) {
        // Only programs wait for one another, and passing places between threads takes time.
        OrderedParallel.map(contestants, grader.workers.count(), ahead, grade, handOn);
      } else {
        grader.workers.map(contestants, ahead, grade, handOn);
      }
    }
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

package jury.grading;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import jury.config.Keys;
import jury.judge.BuiltProgram;
import jury.judge.InputValidators;
import jury.judge.JuryProgramBuilder;
import jury.judge.PreparedProblem;
import jury.judge.ProgramJudge;
import jury.language.Program;
import jury.parallel.Listener;
import jury.parallel.OrderedParallel;
import jury.problem.Generator;
import jury.problem.JurySolution;
import jury.problem.Problem;
import jury.problem.ProblemInstance;
import jury.problem.Solver;
import jury.stress.CounterexampleSet;
import jury.stress.Deadline;
import jury.stress.FailureSearch;
import jury.stress.GeneratorInputs;
import jury.stress.InputSupplier;
import jury.stress.Oracle;
import jury.stress.ReferenceOracle;
import jury.stress.Shrinker;
import jury.stress.SolverOracle;
import jury.stress.StressCase;
import jury.text.Text;
import jury.text.UsageException;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/** All that a search for breaking inputs needs of one problem. Its runs are not cached. */
public final class StressRun implements AutoCloseable {
  private final Listener listener;
  private final StressOptions search;
  private final int jobs;
  private final PreparedProblem prepared;
  private final ProgramJudge programs;
  private final Oracle oracle;
  private final InputSupplier source;
  private final @Nullable Integer allInputs;
  private final List<Program> targets;
  private final List<BuiltProgram> built = new ArrayList<>();

  /**
   * What is asked of a search.
   *
   * @param exhaustive whether it runs every legal input, for however long that takes
   */
  public record StressOptions(Duration budget, long seed, boolean exhaustive) {}

  /**
   * If the only target is one of the problem's solutions, another is preferred as the reference.
   */
  public StressRun(ProblemGrader problemGrader, StressOptions search, List<Program> targets) {
    Grader grader = problemGrader.grader;
    this.listener = grader.listener;
    this.search = search;
    this.targets = targets;
    jobs = grader.workers.count();
    PreparedProblem timed = problemGrader.timed();
    Problem problem = timed.problem();
    JuryProgramBuilder juryPrograms =
        new JuryProgramBuilder(grader.machine.withoutCachedRuns(), grader.juryPrograms.languages());
    prepared = timed.withCheckersBuiltBy(juryPrograms);
    programs = new ProgramJudge(juryPrograms.machine(), juryPrograms.languages(), grader.workers);
    Solver solver = problem.solver();
    Generator generator = problem.materials().generator();
    SolverOracle own = solver == null ? null : new SolverOracle(solver, problem);
    oracle = own != null ? own : referenceOracle(juryPrograms);
    Collection<ProblemInstance> every =
        search.exhaustive() ? requireNonNull(solver).everyInput() : null;
    allInputs = every == null ? null : every.size();
    if (every != null) {
      source = requireNonNull(own).supplierOf(every);
    } else if (generator != null) {
      source = new GeneratorInputs(problem, generator, oracle, juryPrograms, search.seed());
    } else {
      source = requireNonNull(own).supplierOf(own.solver().stressInputs(search.seed()));
    }
  }

  /** Why a problem cannot be searched; empty if it can. It runs nothing. */
  public static Optional<UsageException> obstacle(Problem problem) {
    if (problem.solver() != null) {
      return Optional.empty();
    }
    if (problem.materials().generator() == null) {
      return Optional.of(
          new UsageException(
              problem.id() + " names no generator for stress",
              Keys.GENERATOR.remedy("to name one", "\"gen.py {seed} {size}\"")));
    }
    if (problem.materials().referenceSolutions().isEmpty()) {
      return Optional.of(
          new UsageException(
              problem.id() + " has no reference solution",
              Keys.SOLUTION.remedy("to name one", "FILE")));
    }
    return Optional.empty();
  }

  private Oracle referenceOracle(JuryProgramBuilder juryPrograms) {
    InputValidators validators =
        new InputValidators(prepared.problem(), juryPrograms, GeneratorInputs.LIMITS);
    validators.notRun().forEach(listener::warn);
    Predicate<JurySolution> isTheOnlyTarget =
        solution ->
            targets.size() == 1
                && solution.sources().own().values().stream()
                    .anyMatch(
                        file ->
                            Arrays.equals(
                                file, targets.get(0).files().get(targets.get(0).entry())));
    List<JurySolution> solutions =
        prepared.problem().materials().referenceSolutions().stream()
            .sorted(comparing(isTheOnlyTarget::test))
            .toList();
    ReferenceOracle reference = new ReferenceOracle(prepared, solutions, programs, validators);
    listener.note(prepared.problem().id() + ": the answers are those of " + reference.name() + ".");
    return reference;
  }

  /** Builds the targets, which comes before the search. Returns those that could not be built. */
  public List<BuiltProgram.FailedBuild> build() {
    OrderedParallel.map(
        targets, jobs, targets.size(), target -> programs.open(prepared, target), built::add);
    return built.stream()
        .filter(BuiltProgram.FailedBuild.class::isInstance)
        .map(BuiltProgram.FailedBuild.class::cast)
        .toList();
  }

  /** An outcome for each target. */
  public List<FailureSearch.SearchResult> findFailures() {
    if (allInputs != null) {
      try (Listener.Task task = listener.start("Running", allInputs)) {
        return FailureSearch.of(built, source.caseMakers(), Deadline.never(), jobs, task::step);
      }
    }
    long start = System.nanoTime();
    try (Listener.Task task =
        listener.start("Searching (s)", Math.max(1, search.budget().toSeconds()))) {
      return FailureSearch.of(
          built,
          source.caseMakers(),
          Deadline.in(search.budget()),
          jobs,
          () -> task.stepTo(Duration.ofNanos(System.nanoTime() - start).toSeconds()));
    }
  }

  /** Takes at most as long as the search might. */
  public CounterexampleSet shrink(List<FailureSearch.SearchResult> outcomes) {
    return CounterexampleSet.of(
        built, outcomes, new Shrinker(source, oracle, jobs), Deadline.in(search.budget()));
  }

  /**
   * A warning if each of the problem's own right programs gives another answer than the reference
   * does.
   */
  public Optional<String> secondOpinion(StressCase found) {
    if (!(oracle instanceof ReferenceOracle reference)) {
      return Optional.empty();
    }
    List<String> dissenters = new ArrayList<>();
    for (JurySolution solution : prepared.problem().materials().jurySolutions()) {
      Program program =
          solution.isRight() && !reference.isThat(solution) ? programs.programOf(solution) : null;
      if (program != null) {
        try (BuiltProgram other = programs.open(prepared, program)) {
          Verdict verdict = other.run(found.testCase()).verdict();
          if (verdict == Verdict.AC) {
            return Optional.empty();
          }
          if (verdict == Verdict.WA) {
            dissenters.add(solution.name());
          }
        }
      }
    }
    if (dissenters.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        "its answer by hand. The reference solution may be the one that is wrong, since the problem's own right programs fail it too: "
            + Text.abbreviatedList(dissenters));
  }

  public List<String> remarks() {
    return source.remarks();
  }

  @Override
  public void close() {
    built.forEach(BuiltProgram::close);
    oracle.close();
  }
}

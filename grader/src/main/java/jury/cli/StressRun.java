package jury.cli;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import jury.builtin.BuiltInProblem;
import jury.builtin.ProblemInstance;
import jury.contest.load.BuiltIns;
import jury.judge.BuiltProgram;
import jury.judge.InputValidators;
import jury.judge.JuryProgramBuilder;
import jury.judge.OutputJudge;
import jury.judge.PreparedProblem;
import jury.judge.ProgramJudge;
import jury.language.Program;
import jury.problem.Generator;
import jury.problem.JurySolution;
import jury.problem.Problem;
import jury.stress.BuiltInInputs;
import jury.stress.BuiltInOracle;
import jury.stress.CounterexampleSet;
import jury.stress.Deadline;
import jury.stress.FailureSearch;
import jury.stress.GeneratorInputs;
import jury.stress.InputSupplier;
import jury.stress.Oracle;
import jury.stress.ReferenceOracle;
import jury.stress.Shrinker;
import jury.stress.StressCase;
import jury.text.Text;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/** All that a search for breaking inputs needs of one problem. Its runs are not cached. */
final class StressRun implements AutoCloseable {
  private final Terminal terminal;
  private final StressOptions search;
  private final int jobs;
  private final PreparedProblem prepared;
  private final ProgramJudge programs;
  private final Oracle oracle;
  private final InputSupplier source;
  private final @Nullable Integer allInputs;

  /**
   * What the options say of a search.
   *
   * @param exhaustive whether it runs every legal input, for however long that takes
   */
  record StressOptions(Duration budget, long seed, boolean exhaustive) {}

  /** A solution that is also one of the suspects is the reference only if there is no other. */
  StressRun(Terminal terminal, Workbench bench, StressOptions search, List<Program> suspects) {
    this.terminal = terminal;
    this.search = search;
    jobs = bench.workers().count();
    Problem problem = bench.timed(terminal::note).problem();
    JuryProgramBuilder organizers =
        new JuryProgramBuilder(
            bench.organizers().machine().withoutCachedRuns(), bench.organizers().languages());
    prepared = new PreparedProblem(problem, new OutputJudge(problem, organizers));
    programs = new ProgramJudge(organizers.machine(), organizers.languages(), bench.workers());
    BuiltInProblem builtIn = BuiltIns.of(problem);
    Generator generator = problem.materials().generator();
    BuiltInOracle own = builtIn == null ? null : new BuiltInOracle(builtIn, problem);
    oracle = own != null ? own : referenceOracle(organizers, suspects);
    Collection<ProblemInstance> every =
        search.exhaustive() ? requireNonNull(builtIn).everyInput() : null;
    allInputs = every == null ? null : every.size();
    source =
        every != null
            ? BuiltInInputs.of(requireNonNull(own), every)
            : generator != null
                ? new GeneratorInputs(problem, generator, oracle, organizers, search.seed())
                : BuiltInInputs.mixed(requireNonNull(own), search.seed());
  }

  /** Why a problem cannot be searched; empty if it can. It runs nothing. */
  static Optional<String> obstacle(Problem problem) {
    if (BuiltIns.of(problem) != null) {
      return Optional.empty();
    }
    if (problem.materials().generator() == null) {
      return Optional.of(
          problem.id()
              + " names no generator for stress; give --generator 'gen.py {seed} {size}', or in the contest file generator: gen.py {seed} {size}");
    }
    return Optional.of(
            problem.id()
                + " has no reference solution; give --solution FILE, or in the contest file solution: FILE")
        .filter(unused -> problem.materials().referenceSolutions().isEmpty());
  }

  private Oracle referenceOracle(JuryProgramBuilder organizers, List<Program> suspects) {
    InputValidators validators =
        new InputValidators(prepared.problem(), organizers, GeneratorInputs.LIMITS);
    validators.notRun().forEach(terminal::warn);
    Predicate<JurySolution> isTheOnlySuspect =
        solution ->
            suspects.size() == 1
                && solution.sources().own().values().stream()
                    .anyMatch(
                        file ->
                            Arrays.equals(
                                file, suspects.get(0).files().get(suspects.get(0).entry())));
    List<JurySolution> solutions =
        prepared.problem().materials().referenceSolutions().stream()
            .sorted(comparing(isTheOnlySuspect::test))
            .toList();
    ReferenceOracle reference = new ReferenceOracle(prepared, solutions, programs, validators);
    terminal.note(prepared.problem().id() + ": the answers are those of " + reference.name() + ".");
    return reference;
  }

  Problem problem() {
    return prepared.problem();
  }

  BuiltProgram open(Program program) {
    return programs.open(prepared, program);
  }

  List<FailureSearch.SearchResult> hunt(List<BuiltProgram> suspects) {
    long start = System.nanoTime();
    List<FailureSearch.SearchResult> outcomes;
    try (Progress progress =
        allInputs != null
            ? new Progress(terminal, "Running", allInputs)
            : new Progress(terminal, "Searching (s)", Math.max(1, search.budget().toSeconds()))) {
      outcomes =
          FailureSearch.of(
              suspects,
              source.recipes(),
              allInputs != null ? Deadline.never() : Deadline.in(search.budget()),
              jobs,
              allInputs != null
                  ? progress::step
                  : () -> progress.stepTo(Duration.ofNanos(System.nanoTime() - start).toSeconds()));
    }
    return outcomes;
  }

  /** Takes at most as long as the search might. */
  CounterexampleSet shrink(List<BuiltProgram> suspects, List<FailureSearch.SearchResult> outcomes) {
    return CounterexampleSet.of(
        suspects, outcomes, new Shrinker(source, oracle, jobs), Deadline.in(search.budget()));
  }

  /**
   * A warning if each of the problem's own right programs gives another answer than the reference
   * does.
   */
  Optional<String> secondOpinion(StressCase probe) {
    List<String> dissenters = new ArrayList<>();
    for (JurySolution sample : problem().materials().samplePrograms()) {
      Program program =
          sample.isRight()
                  && oracle instanceof ReferenceOracle reference
                  && !reference.isThat(sample)
              ? programs.programOf(sample)
              : null;
      if (program != null) {
        try (BuiltProgram contender = open(program)) {
          Verdict verdict = contender.run(probe.testCase()).verdict();
          if (verdict == Verdict.AC) {
            return Optional.empty();
          }
          dissenters.addAll(verdict == Verdict.WA ? List.of(sample.name()) : List.of());
        }
      }
    }
    return Optional.of(
            "its answer by hand. The reference solution may be the one that is wrong, since the problem's own right programs fail it too: "
                + Text.abbreviatedList(dissenters))
        .filter(unused -> !dissenters.isEmpty());
  }

  List<String> remarks() {
    return source.remarks();
  }

  @Override
  public void close() {
    oracle.close();
  }
}

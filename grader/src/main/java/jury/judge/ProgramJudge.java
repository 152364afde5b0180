package jury.judge;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import jury.model.Case;
import jury.model.Expectation;
import jury.model.JudgeFailure;
import jury.model.Judgement;
import jury.model.Limits;
import jury.model.PackageRules;
import jury.model.Problem;
import jury.model.ProblemResult;
import jury.model.Result;
import jury.model.RunRecord;
import jury.model.SampleProgram;
import jury.model.Verdict;
import jury.problem.SamplePrograms;
import jury.problem.StoredCases;
import jury.run.Build;
import jury.run.Execution;
import jury.run.Invocation;
import jury.run.Languages;
import jury.run.Machine;
import jury.run.Once;
import jury.run.Program;
import jury.run.Session;
import org.jspecify.annotations.Nullable;

/** Builds programs and runs them on a problem's cases. Thread-safe. */
public final class ProgramJudge {
  private static final int KEPT_ERROR_BYTES = 1000;

  /** What sample programs are allowed while their times are measured for the limit. */
  private static final long PROVISIONAL_MILLIS = 30_000;

  private final Machine machine;
  private final Languages languages;
  private final Map<String, Once<Limits>> limits = new ConcurrentHashMap<>();
  private volatile boolean used;

  public ProgramJudge(Machine machine, Languages languages) {
    this.machine = machine;
    this.languages = languages;
  }

  /** Grades a program, with up to the given number of cases running at once. */
  public Graded grade(ProblemJudge judge, Program program, int jobs) {
    return grade(
        judge,
        program,
        () -> limits(judge),
        run -> {
          if (jobs == 1 || judge.problem().scoring().maySkip()) {
            return Scorer.tally(judge.problem(), run);
          }
          return runAll(judge, run, jobs);
        });
  }

  /**
   * Runs a sample program on every case, even those that the rules leave out; null if its language
   * is not defined.
   */
  public Scorer.@Nullable Tally attempt(ProblemJudge judge, SampleProgram sample) {
    Program program = Submissions.of(sample, languages);
    return program == null
        ? null
        : grade(judge, program, () -> limits(judge), run -> runAll(judge, run, 1)).tally();
  }

  /**
   * A problem's limits. A time limit that is not given is derived, once, from its sample programs.
   *
   * @throws JudgeFailure if none of those can be run
   */
  public Limits limits(ProblemJudge judge) {
    Problem problem = judge.problem();
    return limits
        .computeIfAbsent(
            problem.id(),
            id ->
                new Once<>(
                    () ->
                        problem.rules().timing().derived()
                            ? derivedLimits(judge)
                            : problem.limits()))
        .get();
  }

  /** Sets a time limit where none can be derived, so that the sample programs can show why. */
  public void assumeTimeLimit(Problem problem, long millis) {
    limits.put(problem.id(), new Once<>(() -> problem.limits().withTime(millis)));
  }

  /** How programs were run; null if none was. */
  public @Nullable RunRecord record() {
    SortedMap<String, Limits> known = new TreeMap<>();
    limits.forEach((problem, once) -> once.made().ifPresent(made -> known.put(problem, made)));
    return used ? new RunRecord(machine.confined(), known, machine.versions()) : null;
  }

  private Limits derivedLimits(ProblemJudge judge) {
    Problem problem = judge.problem();
    Limits provisional = problem.limits().withTime(PROVISIONAL_MILLIS);
    long slowest = -1;
    for (SampleProgram sample : SamplePrograms.of(problem)) {
      List<Expectation> bounds =
          sample.expectations().stream()
              .filter(each -> each.bound() == Expectation.Bound.LOWER)
              .toList();
      Program program = bounds.isEmpty() ? null : Submissions.of(sample, languages);
      if (program != null) {
        // Only the cases that bound the limit are run: on others the program may never end.
        List<Result> results =
            grade(
                    judge,
                    program,
                    () -> provisional,
                    run ->
                        runAll(
                            judge,
                            index -> {
                              String caseId = problem.cases().get(index).id();
                              return bounds.stream().anyMatch(bound -> bound.concerns(caseId))
                                  ? run.apply(index)
                                  : Result.of(caseId, Judgement.ACCEPTED, null);
                            },
                            1))
                .tally()
                .results();
        // A program that fails where it should not, say for a missing module, shows nothing about
        // time.
        if (results.stream()
            .allMatch(
                result ->
                    result.verdict() != Verdict.TLE
                        && bounds.stream().allMatch(bound -> bound.permits(result)))) {
          slowest =
              results.stream()
                  .map(Result::cpuMillis)
                  .filter(Objects::nonNull)
                  .reduce(slowest, Math::max);
        }
      }
    }
    if (slowest < 0) {
      throw new JudgeFailure(
          "no_time_limit",
          problem.id()
              + " gives no time limit, and none of its accepted programs passes here to derive one from; pass --time-limit");
    }
    PackageRules.Timing timing = problem.rules().timing();
    double steps =
        Math.max(1, Math.ceil(slowest * timing.multiplier() / (1000 * timing.resolution())));
    return problem.limits().withTime(Math.round(1000 * steps * timing.resolution()));
  }

  private Graded grade(
      ProblemJudge judge,
      Program handedIn,
      Supplier<Limits> allowed,
      Function<IntFunction<Result>, Scorer.Tally> walk) {
    used = true;
    PackageRules rules = judge.problem().rules();
    String compilerMessage = null;
    Scorer.Tally tally;
    try {
      if (!rules.timing().derived()) {
        limits(judge); // so that the report has them even if nothing compiles
      }
      Judgement refusal = Submissions.refusal(rules, handedIn);
      Program program = Submissions.withIncluded(rules, handedIn, languages);
      Build build = refusal == null ? machine.build(program) : null;
      if (build instanceof Build.Ready ready) {
        Limits known = allowed.get();
        try (Session session = machine.open(ready, known)) {
          tally =
              walk.apply(
                  index -> run(judge, session, known, invocation(judge, program, index), index));
        }
      } else {
        compilerMessage = build instanceof Build.Refused refused ? refused.message() : null;
        tally = judge.everyCase(build == null ? requireNonNull(refusal) : Runs.unbuilt(build));
      }
    } catch (JudgeFailure e) {
      tally = judge.everyCase(e.judgement());
    }
    return new Graded(
        new ProblemResult.ProgramRecord(handedIn.path(), handedIn.language().id(), compilerMessage),
        tally);
  }

  private static Scorer.Tally runAll(ProblemJudge judge, IntFunction<Result> run, int jobs) {
    List<Result> results = new ArrayList<>();
    List<Integer> indices = IntStream.range(0, judge.problem().cases().size()).boxed().toList();
    InOrder.map(indices, jobs, indices.size(), run::apply, results::add);
    return judge.tallyAll(results);
  }

  /**
   * A package's programs get their own and the case's files; others get the input as a file too.
   */
  private static Invocation invocation(ProblemJudge judge, Program program, int index) {
    Problem problem = judge.problem();
    if (problem.rules().version() == PackageRules.Version.NONE) {
      return Runs.withNamedFiles(judge.data().input(index), problem.names());
    }
    Case each = problem.cases().get(index);
    Map<String, byte[]> files =
        new HashMap<>(program.files().size() > 1 ? program.files() : Map.of());
    files.putAll(StoredCases.filesOf(each));
    return new Invocation(each.arguments().program(), judge.data().input(index), files, List.of());
  }

  private static Result run(
      ProblemJudge judge, Session session, Limits limits, Invocation invocation, int index) {
    String caseId = judge.problem().cases().get(index).id();
    try {
      Execution run = session.run(invocation);
      Judgement failure = Runs.failure(run, limits);
      Result result =
          failure == null ? judge.check(index, Runs.output(run)) : Result.of(caseId, failure, null);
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

package jury.judge;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import jury.language.Program;
import jury.language.ProgramRunner;
import jury.parallel.Listener;
import jury.parallel.OrderedParallel;
import jury.parallel.Workers;
import jury.problem.BadCasesException;
import jury.problem.Case;
import jury.problem.CaseGroup;
import jury.problem.Checker;
import jury.problem.JurySolution;
import jury.problem.Limits;
import jury.problem.Problem;
import jury.problem.TestDataPlan;
import jury.result.CaseResult;
import jury.sandbox.Execution;
import jury.sandbox.Invocation;
import jury.storage.CaseFile;
import jury.text.Content;
import jury.text.Text;
import jury.text.UsageException;
import jury.verdict.Judgement;
import jury.verdict.Verdict;

/**
 * Makes the inputs and answers that a problem lacks, with its own generators and solution. Their
 * runs are confined and cached like any other, and what they write lasts as long as the machine.
 */
public final class TestDataGenerator {
  private static final Limits LIMITS = new Limits(60_000, 2048, Limits.MAX_OUTPUT_MIB);

  private final Problem problem;
  private final TestDataPlan plan;
  private final JuryProgramBuilder juryPrograms;
  private final Workers workers;
  private final Runnable afterEachFile;
  private final Map<String, ProgramRunner> generators = new HashMap<>();
  private final Map<Integer, Content> inputs = new ConcurrentHashMap<>();
  private final Map<Integer, Content> answers = new ConcurrentHashMap<>();

  private TestDataGenerator(
      Problem problem,
      TestDataPlan plan,
      JuryProgramBuilder juryPrograms,
      Workers workers,
      Runnable afterEachFile) {
    this.problem = problem;
    this.plan = plan;
    this.juryPrograms = juryPrograms;
    this.workers = workers;
    this.afterEachFile = afterEachFile;
  }

  /**
   * The problem with the inputs and answers that its package lacks, for the needed cases.
   *
   * @throws UsageException if a generator or the solution fails
   */
  public static Problem make(
      Problem problem,
      Predicate<Case> needed,
      JuryProgramBuilder juryPrograms,
      Workers workers,
      Listener listener) {
    if (problem.testDataPlan() == null) {
      return problem;
    }
    TestDataPlan plan =
        problem.testDataPlan().only(index -> needed.test(problem.cases().get(index)));
    if (plan.size() == 0) {
      return problem;
    }
    listener.note(
        problem.id()
            + ": making the "
            + Text.count(plan.inputs().size(), "input")
            + " and "
            + Text.count(plan.answers().size(), "answer")
            + " that its package lacks, or taking them from the cache.");
    try (Listener.Task task = listener.start("Making cases", plan.size())) {
      TestDataGenerator maker =
          new TestDataGenerator(problem, plan, juryPrograms, workers, task::step);
      maker.makeInputs();
      if (!plan.answers().isEmpty()) {
        maker.makeAnswers(requireNonNull(plan.solution()));
      }
      return OutputLimit.fittedToAnswers(
          problem.withCases(
              IntStream.range(0, problem.cases().size())
                  .mapToObj(index -> maker.filled(problem, index))
                  .toList()));
    }
  }

  private Case filled(Problem from, int index) {
    Case each = from.cases().get(index);
    return each.withInput(inputs.getOrDefault(index, each.input()))
        .withAnswer(answers.getOrDefault(index, each.answer()));
  }

  /** A generator that writes several inputs is called once for them all. */
  private void makeInputs() {
    Map<String, List<Integer>> byCommand = new LinkedHashMap<>();
    plan.inputs()
        .forEach(
            (index, call) -> {
              generators.computeIfAbsent(
                  call.generator().name(),
                  unused ->
                      juryPrograms.require(
                          problem, call.generator(), LIMITS, Execution::succeeded));
              byCommand
                  .computeIfAbsent(
                      call.generator().name() + call.arguments(), unused -> new ArrayList<>())
                  .add(index);
            });
    OrderedParallel.map(
        List.copyOf(byCommand.values()),
        workers.count(),
        byCommand.size(),
        this::generate,
        failure -> {
          if (failure.isPresent()) {
            throw new BadCasesException(List.of(failure.get()));
          }
        });
  }

  /** Returns what went wrong, if anything did. */
  private Optional<String> generate(List<Integer> indices) {
    List<TestDataPlan.GeneratorCall> calls =
        indices.stream().map(index -> requireNonNull(plan.inputs().get(index))).toList();
    TestDataPlan.GeneratorCall call = calls.get(0);
    List<String> wanted =
        calls.stream()
            .map(TestDataPlan.GeneratorCall::written)
            .filter(Objects::nonNull)
            .distinct()
            .toList();
    ProgramRunner runner = requireNonNull(generators.get(call.generator().name()));
    try (Execution run =
        runner.run(new Invocation(call.arguments(), Content.EMPTY, call.files(), wanted))) {
      Judgement failure = RunVerdicts.generatorFailure(run, runner.language(), LIMITS);
      for (int at = 0; at < indices.size(); at++) {
        String written = calls.get(at).written();
        Content input = written == null ? run.stdout() : run.files().get(written);
        if (failure != null || input == null) {
          return Optional.of(
              cannotMake("input", indices.get(at), call.command())
                  + (failure == null ? "wrote no file " + written : failure.message()));
        }
        inputs.put(indices.get(at), keep(input));
      }
    }
    return Optional.empty();
  }

  /** The solution is graded like any program, by a checker that keeps whatever it is given. */
  private void makeAnswers(JurySolution solution) {
    List<Integer> indices = List.copyOf(plan.answers());
    List<Case> cases =
        indices.stream()
            .map(index -> filled(plan.asStated(), index).withChecker(keeper(index)))
            .toList();
    Limits stated = plan.asStated().limits();
    Problem lacking =
        plan.asStated()
            .withCases(cases)
            .scoredBy(CaseGroup.equalShares(cases))
            .withTimeLimit(Math.max(LIMITS.timeMillis(), stated.timeMillis()))
            .withMemoryLimit(Math.max(LIMITS.memoryMiB(), stated.memoryMiB()))
            .withOutputLimit(LIMITS.outputMiB());
    ProgramJudge programs =
        new ProgramJudge(juryPrograms.machine(), juryPrograms.languages(), workers);
    Program program = programs.programOf(solution);
    if (program == null) {
      throw new UsageException(
          cannotMake("answer", indices.get(0), solution.name())
              + "is in no known language; add one with --languages");
    }
    PreparedProblem prepared = new PreparedProblem(lacking, new OutputJudge(lacking, juryPrograms));
    List<CaseResult> results =
        workers.occupy(() -> programs.grade(prepared, program, SkipPolicy.NONE)).results();
    for (int at = 0; at < indices.size(); at++) {
      CaseResult result = RunVerdicts.rejectIfUncaughtError(results.get(at));
      if (result.verdict() != Verdict.AC) {
        throw new BadCasesException(
            List.of(
                cannotMake("answer", indices.get(at), solution.name())
                    + "gets "
                    + result.verdict()
                    + ": "
                    + result.message()));
      }
    }
  }

  private Checker keeper(int index) {
    return new Checker.EmulatedChecker(
        "any output",
        (none, output) -> {
          answers.put(index, keep(output));
          return Judgement.ACCEPTED;
        });
  }

  private Content keep(Content made) {
    Path folder = juryPrograms.machine().privateFolder();
    try {
      Path file = Files.createTempFile(folder, "case-", "");
      try (OutputStream out = Files.newOutputStream(file)) {
        made.writeTo(out);
      }
      afterEachFile.run();
      return new CaseFile(file, CaseFile.AS_TEXT);
    } catch (IOException e) {
      throw UsageException.cannot("write a generated case to", folder, e);
    }
  }

  private String cannotMake(String part, int index, String maker) {
    return problem.id()
        + ": cannot make the "
        + part
        + " of "
        + problem.cases().get(index).id()
        + ", since "
        + maker
        + " ";
  }
}

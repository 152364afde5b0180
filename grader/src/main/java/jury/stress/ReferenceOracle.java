package jury.stress;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import jury.judge.BuiltProgram;
import jury.judge.InputValidators;
import jury.judge.PreparedProblem;
import jury.judge.ProgramJudge;
import jury.judge.RunVerdicts;
import jury.language.Program;
import jury.problem.Case;
import jury.problem.Checker;
import jury.problem.Interaction;
import jury.problem.JurySolution;
import jury.problem.Problem;
import jury.result.CaseResult;
import jury.text.Content;
import jury.text.UsageException;
import jury.verdict.JudgeFailure;
import jury.verdict.Judgement;
import jury.verdict.Reason;
import jury.verdict.Verdict;

/** The problem's validators vet an input, and its reference solution answers it. */
public final class ReferenceOracle implements Oracle {
  private static final String REFERENCE = "the reference solution ";
  private static final int REFERENCE_MEMORY_MIB = 2048;

  private final PreparedProblem prepared;
  private final InputValidators validators;
  private final List<Case> models;
  private final String name;
  private final BuiltProgram reference;

  /**
   * Builds the first of these solutions that can be built here. At least one must be given.
   *
   * @throws UsageException if there is none, or it gives a wrong answer to one of the problem's own
   *     cases
   */
  public ReferenceOracle(
      PreparedProblem prepared,
      List<JurySolution> solutions,
      ProgramJudge programs,
      InputValidators validators) {
    this.prepared = prepared;
    this.validators = validators;
    Problem problem = prepared.problem();
    models = modelsIn(problem);
    Problem lenient =
        problem
            .withProgramRules(problem.programRules().withLanguages(Set.of()))
            .withMemoryLimit(Math.max(REFERENCE_MEMORY_MIB, problem.limits().memoryMiB()));
    Map.Entry<String, BuiltProgram> built =
        firstBuilt(new PreparedProblem(lenient, prepared.outputJudge()), solutions, programs);
    name = REFERENCE + built.getKey();
    reference = built.getValue();
    requireRightOnOwnCase();
  }

  /**
   * Subtasks may give a validator different bounds, so there is a model for each. The last is
   * usually the widest.
   */
  private static List<Case> modelsIn(Problem problem) {
    Map<Object, Case> byArguments = new LinkedHashMap<>();
    for (int index = problem.cases().size() - 1; index >= 0; index--) {
      Case each = problem.cases().get(index);
      if (!each.sample() || problem.hasOnlySamples()) {
        byArguments.putIfAbsent(
            each.arguments().inputValidators(), each.withLimits(Case.OwnLimits.NONE));
      }
    }
    return List.copyOf(byArguments.values());
  }

  private static Map.Entry<String, BuiltProgram> firstBuilt(
      PreparedProblem prepared, List<JurySolution> solutions, ProgramJudge programs) {
    List<String> faults = new ArrayList<>();
    for (JurySolution solution : solutions) {
      Program program = programs.programOf(solution);
      BuiltProgram built = program == null ? null : programs.open(prepared, program);
      if (built != null && !(built instanceof BuiltProgram.FailedBuild)) {
        return Map.entry(solution.name(), built);
      }
      faults.add(
          REFERENCE
              + solution.name()
              + " cannot be used: "
              + (built instanceof BuiltProgram.FailedBuild unbuilt
                  ? unbuilt.judgement().message()
                  : "it is in no known language"));
    }
    throw new UsageException(faults);
  }

  /**
   * Only the smallest case is tried, and only a wrong answer counts, since a reference may be a
   * brute force.
   */
  private void requireRightOnOwnCase() {
    Case smallest =
        Collections.min(
            prepared.problem().cases(),
            comparing((Case each) -> !each.sample())
                .thenComparingLong(each -> each.input().size()));
    CaseResult result = reference.run(smallest);
    if (result.verdict() == Verdict.WA) {
      reference.close();
      throw new UsageException(
          name + " gets WA on the problem's own case " + smallest.id() + ": " + result.message());
    }
  }

  public boolean isThat(JurySolution solution) {
    return name.equals(REFERENCE + solution.name());
  }

  public String name() {
    return name;
  }

  @Override
  public OracleResult answer(Content input) {
    List<String> rejections = new ArrayList<>();
    for (Case model : models) {
      List<String> own = validators.validate(model.withInput(input), "it");
      if (own.isEmpty()) {
        return solve(model.withInput(input));
      }
      rejections.addAll(own);
    }
    return new Illegal(rejections.get(0));
  }

  /**
   * Runs the reference solution, and takes what the checker would be given as the answer. The
   * answer is empty if an interactor gives the verdict itself.
   */
  private OracleResult solve(Case unanswered) {
    Interaction interaction = prepared.problem().interaction();
    boolean checked =
        interaction instanceof Interaction.Batch
            || (interaction instanceof Interaction.Interactive interactive
                && interactive.separateInteractor() != null
                && unanswered.answer().size() > 0);
    AtomicReference<Content> answer = new AtomicReference<>(Content.EMPTY);
    Checker keeper =
        new Checker.EmulatedChecker(
            "any output",
            (none, output) -> {
              answer.set(Content.of(output.bytes()));
              return Judgement.ACCEPTED;
            });
    CaseResult result =
        RunVerdicts.rejectIfUncaughtError(
            reference.run(
                unanswered
                    .withAnswer(Content.EMPTY)
                    .withChecker(checked ? keeper : unanswered.checker())));
    if (result.verdict() == Verdict.JE && result.reason() != Reason.VALIDATOR_FAILED) {
      throw new JudgeFailure(requireNonNull(result.reason()), String.valueOf(result.message()));
    }
    return result.failed()
        ? new Unanswered(
            name + " gets " + result.verdict() + ": " + result.message(),
            result.verdict() == Verdict.TLE)
        : new Answered(unanswered.withAnswer(requireNonNull(answer.get())));
  }

  @Override
  public boolean vets() {
    return validators.count() > 0;
  }

  /** Only where every validator can vouch for the result. */
  @Override
  public List<Supplier<Content>> simpler(Content input) {
    return vets() && validators.notRun().isEmpty() ? ShrinkCandidates.of(input) : List.of();
  }

  @Override
  public Optional<String> referenceAnswerError(Case answered) {
    if (!(prepared.problem().interaction() instanceof Interaction.Batch)) {
      return Optional.empty();
    }
    CaseResult result = prepared.outputJudge().check(answered, answered.answer());
    return result.failed()
        ? Optional.of(name + " gets " + result.verdict() + " from the checker: " + result.message())
        : Optional.empty();
  }

  @Override
  public void close() {
    reference.close();
  }
}

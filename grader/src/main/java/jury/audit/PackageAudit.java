package jury.audit;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jury.judge.Helpers;
import jury.judge.InOrder;
import jury.judge.ProblemJudge;
import jury.model.Case;
import jury.model.Group;
import jury.model.JudgeFailure;
import jury.model.Limits;
import jury.model.Names;
import jury.model.PackageRules;
import jury.model.Problem;
import jury.model.Result;
import jury.model.Text;
import jury.model.UsageException;
import jury.model.Validation;
import jury.model.Verdict;
import jury.problem.PackagePrograms;
import jury.problem.StoredCases;
import jury.run.Execution;
import jury.run.Invocation;
import jury.run.Session;
import org.jspecify.annotations.Nullable;

/**
 * Checks a package's files with its own validators, and the validators with the cases made for
 * that.
 */
public final class PackageAudit {
  private static final int VALID = 42;
  private static final Limits INPUT_VALIDATOR_LIMITS = new Limits(60_000, 2048, 8);

  private final ProblemJudge judge;
  private final Problem problem;
  private final Helpers helpers;
  private final int jobs;
  private final List<String> faults = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();

  /** What is wrong, and what was or was not checked. */
  public record Findings(List<String> faults, List<String> notes) {}

  private PackageAudit(ProblemJudge judge, Helpers helpers, int jobs) {
    this.judge = judge;
    this.problem = judge.problem();
    this.helpers = helpers;
    this.jobs = jobs;
  }

  public static Findings of(ProblemJudge judge, Helpers helpers, int jobs) {
    PackageAudit audit = new PackageAudit(judge, helpers, jobs);
    audit.checkAnswers();
    if (audit.problem.rules().version() != PackageRules.Version.NONE) {
      audit.checkInputs();
      audit.checkOutputs("valid_output", true);
      audit.checkOutputs("invalid_output", false);
    }
    return new Findings(audit.faults, audit.notes);
  }

  /** A secret answer need not be an output at all: it may be anything that the validator reads. */
  private void checkAnswers() {
    for (int index = 0; index < problem.cases().size(); index++) {
      Case each = problem.cases().get(index);
      Path shown = sibling(each, ".out");
      Result result =
          judge.check(
              index,
              Files.exists(shown)
                  ? Text.unmarked(StoredCases.raw(shown))
                  : judge.data().answer(index));
      boolean replaced =
          Files.exists(sibling(each, ".ans.statement"))
              || Files.exists(sibling(each, ".interaction"));
      boolean mustPass =
          Files.exists(shown)
              || (each.sample() && !replaced)
              || problem.rules().version() == PackageRules.Version.NONE;
      if (result.failed() && !replaced) {
        (mustPass ? faults : notes)
            .add(
                "The answer of "
                    + each.id()
                    + " gets "
                    + result.verdict()
                    + ": "
                    + result.message());
      }
    }
  }

  private void checkInputs() {
    List<Validation.Helper> validators = PackagePrograms.inputValidators(problem);
    List<Case> invalid = PackagePrograms.casesIn(problem, "invalid_input");
    Set<String> refused = new HashSet<>();
    int ran = 0;
    for (Validation.Helper validator : validators) {
      Session session = open(validator);
      if (session == null) {
        continue;
      }
      ran++;
      List<Integer> indices = IntStream.range(0, problem.cases().size()).boxed().toList();
      InOrder.map(
          indices,
          jobs,
          indices.size(),
          index ->
              objection(session, validator, problem.cases().get(index), judge.data().input(index)),
          objection -> objection.ifPresent(faults::add));
      invalid.stream()
          .filter(
              each ->
                  objection(session, validator, each, StoredCases.raw(each.input())).isPresent())
          .forEach(each -> refused.add(each.id()));
    }
    notes.add(
        ran + " of " + Text.count(validators.size(), "input validator") + " ran on every input.");
    for (Case each : invalid) {
      if (!refused.contains(each.id())) {
        (ran == validators.size() ? faults : notes)
            .add("No input validator that ran rejects " + each.id() + ".");
      }
    }
  }

  private @Nullable Session open(Validation.Helper validator) {
    try {
      Session session =
          helpers.open(validator, INPUT_VALIDATOR_LIMITS, run -> run.exitCode() == VALID);
      if (session == null) {
        notes.add(validator.name() + " was not run: its language is not defined.");
      }
      return session;
    } catch (UsageException e) {
      faults.addAll(e.faults());
      return null;
    } catch (JudgeFailure e) {
      if (!"no_toolchain".equals(e.judgement().reason())) {
        throw e;
      }
      notes.add(validator.name() + " was not run: " + e.getMessage());
      return null;
    }
  }

  private static Optional<String> objection(
      Session session, Validation.Helper validator, Case each, byte[] input) {
    Map<String, List<String>> byName = each.arguments().inputValidators();
    String name = Names.fileName(validator.name());
    List<String> arguments =
        new ArrayList<>(
            Stream.of(name, Names.stem(name), Case.Arguments.EVERY_VALIDATOR)
                .map(byName::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(List.of()));
    arguments.addAll(each.arguments().program());
    Map<String, byte[]> files = new HashMap<>(validator.sources().own());
    files.putAll(StoredCases.filesOf(each));
    Execution run = session.run(new Invocation(arguments, input, files, List.of()));
    return run.stop() == Execution.Stop.NONE && run.exitCode() == VALID
        ? Optional.empty()
        : Optional.of(
            (validator.name()
                    + " rejects "
                    + each.id()
                    + " with "
                    + run.ending()
                    + ". "
                    + Text.excerpt(run.stdout(), 200)
                    + run.errorTail(200))
                .replaceAll("\\s+", " ")
                .strip());
  }

  private void checkOutputs(String part, boolean valid) {
    List<Case> cases =
        PackagePrograms.casesIn(problem, part).stream()
            .filter(each -> Files.exists(sibling(each, ".out")))
            .toList();
    if (cases.isEmpty()) {
      return;
    }
    int earlierFaults = faults.size();
    ProblemJudge ofPart =
        ProblemJudge.of(
            new Problem(
                problem.id(),
                problem.title(),
                problem.folder(),
                problem.validation(),
                cases,
                Group.equalShares(cases),
                problem.limits(),
                problem.rules(),
                null),
            helpers,
            faults);
    boolean usable = faults.size() == earlierFaults;
    for (int index = 0; usable && index < cases.size(); index++) {
      Result result = ofPart.check(index, StoredCases.raw(sibling(cases.get(index), ".out")));
      if (result.verdict() != (valid ? Verdict.AC : Verdict.WA)) {
        faults.add("The output of " + result.caseId() + " gets " + result.verdict() + ".");
      }
    }
  }

  private static Path sibling(Case each, String extension) {
    return Names.resolve(each.input().resolveSibling(""), Names.fileName(each.id()) + extension);
  }
}

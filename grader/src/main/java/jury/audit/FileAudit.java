package jury.audit;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import jury.judge.OrganizerPrograms;
import jury.judge.OutputJudge;
import jury.judge.PreparedProblem;
import jury.language.ProgramRunner;
import jury.parallel.OrderedParallel;
import jury.problem.Case;
import jury.problem.Interaction;
import jury.problem.Limits;
import jury.problem.Materials;
import jury.problem.OrganizerProgram;
import jury.problem.Problem;
import jury.result.Result;
import jury.sandbox.Execution;
import jury.sandbox.Invocation;
import jury.text.Content;
import jury.text.Names;
import jury.text.Text;
import jury.text.UsageException;
import jury.verdict.JudgeFailure;
import jury.verdict.Reason;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * Checks a problem's files with its own validators, and the validators with the cases made for
 * that.
 */
public final class FileAudit {

  private static final Limits INPUT_VALIDATOR_LIMITS = new Limits(60_000, 2048, 8);

  private final OutputJudge outputs;
  private final Problem problem;
  private final OrganizerPrograms organizers;
  private final int jobs;
  private final List<String> faults = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();

  /** What is wrong, and what was or was not checked. */
  public record Findings(List<String> faults, List<String> notes) {}

  private FileAudit(PreparedProblem prepared, OrganizerPrograms organizers, int jobs) {
    this.outputs = prepared.outputs();
    this.problem = prepared.problem();
    this.organizers = organizers;
    this.jobs = jobs;
  }

  public static Findings of(PreparedProblem prepared, OrganizerPrograms organizers, int jobs) {
    FileAudit audit = new FileAudit(prepared, organizers, jobs);
    if (prepared.problem().interaction() instanceof Interaction.Batch) {
      audit.checkOutputs();
    }
    audit.checkInputs();
    return new Findings(audit.faults, audit.notes);
  }

  private void checkOutputs() {
    for (Materials.KnownOutput known : problem.materials().knownOutputs(problem.cases())) {
      Result result = outputs.check(known.testCase(), known.output());
      boolean accepted = !result.failed() || result.score() != null;
      if (known.kind() == Materials.KnownOutput.Kind.WRONG
          ? accepted || result.verdict() != Verdict.WA
          : !accepted) {
        (known.kind() == Materials.KnownOutput.Kind.LIKELY_RIGHT ? notes : faults)
            .add(
                "The answer of "
                    + result.caseId()
                    + " gets "
                    + result.verdict()
                    + (result.message() == null ? "." : ": " + result.message()));
      }
    }
  }

  private void checkInputs() {
    List<OrganizerProgram> validators = problem.materials().inputValidators();
    List<Case> invalid = problem.materials().invalidInputs();
    if (validators.isEmpty() && invalid.isEmpty()) {
      return;
    }
    Set<String> refused = new HashSet<>();
    int ran = 0;
    for (OrganizerProgram validator : validators) {
      ProgramRunner runner = open(validator);
      if (runner == null) {
        continue;
      }
      ran++;
      OrderedParallel.map(
          problem.cases(),
          jobs,
          problem.cases().size(),
          each -> objection(runner, validator, each),
          objection -> objection.ifPresent(faults::add));
      invalid.stream()
          .filter(each -> objection(runner, validator, each).isPresent())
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

  private @Nullable ProgramRunner open(OrganizerProgram validator) {
    try {
      ProgramRunner runner = organizers.open(validator, INPUT_VALIDATOR_LIMITS, this::accepts);
      if (runner == null) {
        notes.add(validator.name() + " was not run: its language is not defined.");
      }
      return runner;
    } catch (UsageException e) {
      faults.addAll(e.faults());
      return null;
    } catch (JudgeFailure e) {
      if (!(e.judgement().reason() == Reason.NO_TOOLCHAIN)) {
        throw e;
      }
      notes.add(validator.name() + " was not run: " + e.getMessage());
      return null;
    }
  }

  private boolean accepts(Execution run) {
    return run.exited() && run.exitCode() == problem.materials().exitCodeOfValidInput();
  }

  private Optional<String> objection(ProgramRunner runner, OrganizerProgram validator, Case each) {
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
    Map<String, Content> files = Invocation.contents(validator.sources().own());
    files.putAll(each.arguments().files());
    Execution run = runner.run(new Invocation(arguments, each.input(), files, List.of()));
    return accepts(run)
        ? Optional.empty()
        : Optional.of(
            (validator.name()
                    + " rejects "
                    + each.id()
                    + " with "
                    + run.ending()
                    + ". "
                    + run.stdout().excerpt(200)
                    + run.errorTail(200))
                .replaceAll("\\s+", " ")
                .strip());
  }
}

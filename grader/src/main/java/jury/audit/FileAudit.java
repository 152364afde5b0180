package jury.audit;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import jury.format.JurySolutions;
import jury.judge.InputValidators;
import jury.judge.JuryProgramBuilder;
import jury.judge.OutputJudge;
import jury.judge.PreparedProblem;
import jury.parallel.OrderedParallel;
import jury.problem.Case;
import jury.problem.CaseGroup;
import jury.problem.Checker;
import jury.problem.Interaction;
import jury.problem.Materials;
import jury.problem.Problem;
import jury.problem.ScoreNode;
import jury.result.CaseResult;
import jury.text.Text;
import jury.text.UsageException;
import jury.verdict.Verdict;

/**
 * Checks a problem's files with its own validators, and the validators with the cases made for
 * that.
 */
public final class FileAudit {

  private final OutputJudge outputs;
  private final Problem problem;
  private final JuryProgramBuilder juryPrograms;
  private final int jobs;
  private final List<String> faults = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();

  /** What is wrong, and what was or was not checked. */
  public record Findings(List<String> faults, List<String> notes) {}

  private FileAudit(PreparedProblem prepared, JuryProgramBuilder juryPrograms, int jobs) {
    this.outputs = prepared.outputJudge();
    this.problem = prepared.problem();
    this.juryPrograms = juryPrograms;
    this.jobs = jobs;
  }

  public static Findings of(PreparedProblem prepared, JuryProgramBuilder juryPrograms, int jobs) {
    FileAudit audit = new FileAudit(prepared, juryPrograms, jobs);
    if (prepared.problem().interaction() instanceof Interaction.Batch) {
      audit.checkOutputs();
      audit.faults.addAll(new CheckerSanityTests(prepared).faults());
    }
    audit.checkInputs();
    audit.findDuplicates();
    audit.faults.addAll(JurySolutions.strayPatterns(prepared.problem()));
    return new Findings(audit.faults, audit.notes);
  }

  private void checkOutputs() {
    for (Materials.KnownOutput known : problem.materials().knownOutputs(problem.cases())) {
      CaseResult result = outputs.check(known.testCase(), known.output());
      boolean accepted = !result.failed() || result.score() != null;
      boolean expected =
          known.kind() == Materials.KnownOutput.Kind.WRONG
              ? !accepted && result.verdict() == Verdict.WA
              : accepted;
      if (!expected) {
        report(
            known.kind() != Materials.KnownOutput.Kind.LIKELY_RIGHT,
            "The answer of "
                + result.caseId()
                + " gets "
                + result.verdict()
                + (result.message() == null ? "." : ": " + result.message()));
      }
    }
  }

  /** A finding is a fault if it is certain, and otherwise a note. */
  private void report(boolean certain, String finding) {
    if (certain) {
      faults.add(finding);
    } else {
      notes.add(finding);
    }
  }

  private void checkInputs() {
    InputValidators validators;
    try {
      validators = new InputValidators(problem, juryPrograms, InputValidators.PATIENT);
    } catch (UsageException e) {
      faults.addAll(e.faults());
      return;
    }
    int all = validators.count() + validators.notRun().size();
    notes.addAll(validators.notRun());
    OrderedParallel.map(
        problem.cases(),
        jobs,
        problem.cases().size(),
        each -> validators.validate(each, each.id()),
        faults::addAll);
    if (all > 0) {
      notes.add(
          validators.count()
              + " of "
              + Text.count(all, "input validator")
              + " ran on every input.");
    }
    for (Case each : problem.materials().invalidInputs()) {
      if (validators.validate(each, each.id()).isEmpty()) {
        report(
            validators.notRun().isEmpty(),
            "No input validator that ran rejects " + each.id() + ".");
      }
    }
  }

  /**
   * Reports cases with the same input. Subtasks and samples often repeat a case on purpose, so only
   * a repeat within one of them is noted.
   */
  private void findDuplicates() {
    Map<String, List<String>> subtasksOf = new HashMap<>();
    for (CaseGroup subtask : problem.scoring().subtasks()) {
      for (ScoreNode.Leaf leaf : subtask.leaves()) {
        String id = problem.cases().get(leaf.index()).id();
        subtasksOf.computeIfAbsent(id, unused -> new ArrayList<>()).add(subtask.id());
      }
    }
    Function<Case, Object> place =
        each -> List.of(each.sample(), subtasksOf.getOrDefault(each.id(), List.of()));
    for (List<Case> cases : repeats(problem.cases(), FileAudit::wholeInput)) {
      Case first = cases.get(0);
      for (Case other : cases.subList(1, cases.size())) {
        if (first.checker() instanceof Checker.Comparison
            && problem.interaction() instanceof Interaction.Batch
            && outputs.check(first, other.answer()).failed()) {
          faults.add(
              first.id() + " and " + other.id() + " have the same input, but different answers.");
        }
      }
      for (List<Case> together : repeats(cases, place)) {
        List<String> ids = together.stream().map(Case::id).toList();
        notes.add("These cases have the same input: " + Text.abbreviatedList(ids) + ".");
      }
    }
  }

  private static Object wholeInput(Case each) {
    return List.of(
        each.input().checksum(), each.arguments().program(), each.arguments().files().keySet());
  }

  /** The groups of several cases that have the same key, in order. */
  private static List<List<Case>> repeats(List<Case> cases, Function<Case, Object> key) {
    Map<Object, List<Case>> byKey =
        cases.stream().collect(groupingBy(key, LinkedHashMap::new, Collectors.toList()));
    return byKey.values().stream().filter(alike -> alike.size() > 1).toList();
  }
}

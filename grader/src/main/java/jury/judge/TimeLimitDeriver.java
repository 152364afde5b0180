package jury.judge;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.TreeMap;
import jury.config.Keys;
import jury.language.Program;
import jury.problem.Case;
import jury.problem.CaseGroup;
import jury.problem.Expectation;
import jury.problem.JurySolution;
import jury.problem.Problem;
import jury.problem.ScoreNode;
import jury.result.CaseResult;
import jury.text.UsageException;
import jury.verdict.JudgeFailure;
import jury.verdict.Reason;
import jury.verdict.Verdict;

/** Derives a time limit from a problem's sample programs, on this machine. */
public final class TimeLimitDeriver {
  /** What sample programs are allowed while their times are measured. */
  private static final long PROVISIONAL_MILLIS = 30_000;

  private TimeLimitDeriver() {}

  /** Returns the problem, unless it has no program to derive a limit from. Runs nothing. */
  public static Problem requireDerivable(Problem problem) {
    if (problem.materials().jurySolutions().stream()
        .allMatch(sample -> lowerBounds(sample).isEmpty())) {
      throw missing(problem);
    }
    return problem;
  }

  /**
   * The limit; empty if no program that must be fast enough passes here.
   *
   * @throws JudgeFailure if programs cannot be run at all
   */
  public static OptionalLong derive(
      PreparedProblem prepared, ProgramJudge programs, JuryProgramBuilder juryPrograms) {
    long slowest = -1;
    for (JurySolution sample : prepared.problem().materials().jurySolutions()) {
      List<Expectation> bounds = lowerBounds(sample);
      BitSet bounding = new BitSet();
      bounds.forEach(bound -> bounding.or(bound.casesIn(prepared.problem())));
      Program program = bounding.isEmpty() ? null : programs.programOf(sample);
      if (program == null) {
        continue;
      }
      List<CaseResult> results =
          programs
              .grade(provisional(prepared, bounding, juryPrograms), program, SkipPolicy.NONE)
              .results();
      for (CaseResult result : results) {
        if (result.reason() == Reason.NO_SANDBOX) {
          throw new JudgeFailure(Reason.NO_SANDBOX, String.valueOf(result.message()));
        }
      }
      // A program that fails where it should not, say for a missing module, shows nothing about
      // time.
      if (areAsExpected(results, bounds, prepared.problem())) {
        double factor = programs.rulesFor(prepared.problem(), program).timeFactor();
        slowest =
            results.stream()
                .map(CaseResult::cpuMillis)
                .filter(Objects::nonNull)
                .map(millis -> Math.round(millis / factor))
                .reduce(slowest, Math::max);
      }
    }
    return slowest < 0
        ? OptionalLong.empty()
        : OptionalLong.of(prepared.problem().timing().limitFor(slowest));
  }

  /** The refusal to grade a problem that has no limit. */
  public static UsageException missing(Problem problem) {
    return new UsageException(
        problem.id()
            + " gives no time limit, and has no accepted program that passes here to derive one from",
        Keys.TIME.remedy("to state one", "SECONDS"));
  }

  /** The problem with only the cases that bound the limit: on others the program may never end. */
  private static PreparedProblem provisional(
      PreparedProblem prepared, BitSet bounding, JuryProgramBuilder juryPrograms) {
    Problem whole = prepared.problem();
    Map<Integer, ScoreNode.Leaf> leaves = new TreeMap<>();
    whole.scoring().leaves().forEach(leaf -> leaves.putIfAbsent(leaf.index(), leaf));
    List<Case> cases = new ArrayList<>();
    List<ScoreNode> scoring = new ArrayList<>();
    for (ScoreNode.Leaf leaf : leaves.values()) {
      if (bounding.get(leaf.index())) {
        scoring.add(
            new ScoreNode.Leaf(cases.size(), leaf.accepted(), leaf.rejected(), leaf.scorePolicy()));
        cases.add(whole.cases().get(leaf.index()));
      }
    }
    if (cases.size() == whole.cases().size()) {
      return prepared.withTimeLimit(PROVISIONAL_MILLIS);
    }
    Problem part =
        whole
            .withCases(cases)
            .scoredBy(CaseGroup.total(scoring, null))
            .withTimeLimit(PROVISIONAL_MILLIS);
    return new PreparedProblem(part, new OutputJudge(part, juryPrograms));
  }

  /** The results are those of the cases that the bounds are about. */
  private static boolean areAsExpected(
      List<CaseResult> results, List<Expectation> bounds, Problem problem) {
    Map<String, CaseResult> byCase =
        results.stream().collect(toMap(CaseResult::caseId, result -> result));
    for (Expectation bound : bounds) {
      for (int index : bound.casesIn(problem).stream().toArray()) {
        CaseResult result = requireNonNull(byCase.get(problem.cases().get(index).id()));
        if (result.verdict() == Verdict.TLE
            || !ExpectationChecker.covers(bound.permitted(), result)) {
          return false;
        }
      }
    }
    return true;
  }

  private static List<Expectation> lowerBounds(JurySolution sample) {
    return sample.expectations().stream()
        .filter(each -> each.bound() == Expectation.Bound.LOWER)
        .toList();
  }
}

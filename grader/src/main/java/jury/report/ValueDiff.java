package jury.report;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import jury.result.Adjustment;
import jury.result.Adjustments;
import jury.result.CaseResult;
import jury.result.ContestantResult;
import jury.result.ProblemRecord;
import jury.result.ProblemResult;
import org.jspecify.annotations.Nullable;

/** What changed in the problems that are optimization problems in both of two reports. */
public final class ValueDiff {
  private final Map<String, ProblemRecord> before = new HashMap<>();
  private final Map<String, ProblemRecord> after = new LinkedHashMap<>();
  private final List<ValueChange> bests = new ArrayList<>();

  /** A case's value, or its best. It is null where there is none. */
  public record ValueChange(
      String problem, String caseId, @Nullable String before, @Nullable String after) {}

  /**
   * All that a contestant's own work and adjustments add to their score at a problem.
   *
   * @param values by case, for the valid answers
   */
  record Work(Map<String, String> values, double latePenalty, List<Adjustment> adjustments) {}

  ValueDiff(List<ProblemRecord> oldProblems, List<ProblemRecord> newProblems) {
    oldProblems.forEach(problem -> before.put(problem.id(), problem));
    for (ProblemRecord problem : newProblems) {
      ProblemRecord old = before.get(problem.id());
      if (old != null && old.objective() != null && problem.objective() != null) {
        after.put(problem.id(), problem);
        bests.addAll(changes(problem, bestsOf(old), bestsOf(problem)));
      }
    }
  }

  List<ValueChange> bests() {
    return bests;
  }

  /** By problem. */
  Map<String, Work> workOf(ContestantResult contestant) {
    Adjustments adjustments = contestant.adjustmentsOrNone();
    Map<String, Work> work = new HashMap<>();
    for (ProblemResult problem : contestant.problems()) {
      if (after.containsKey(problem.problem())) {
        Map<String, String> values = new HashMap<>();
        for (CaseResult result : problem.results()) {
          if (result.value() != null) {
            values.put(result.caseId(), result.value());
          }
        }
        List<Adjustment> own =
            adjustments.ofScores().stream()
                .filter(each -> problem.problem().equals(each.problem()))
                .toList();
        work.put(
            problem.problem(),
            new Work(Map.copyOf(values), adjustments.latePenaltyOn(problem), own));
      }
    }
    return Map.copyOf(work);
  }

  List<ValueChange> changes(Map<String, Work> old, Map<String, Work> now) {
    List<ValueChange> changes = new ArrayList<>();
    for (ProblemRecord problem : after.values()) {
      Work was = old.get(problem.id());
      Work is = now.get(problem.id());
      if (was != null && is != null) {
        changes.addAll(changes(problem, was.values(), is.values()));
      }
    }
    return changes;
  }

  private static List<ValueChange> changes(
      ProblemRecord problem, Map<String, String> old, Map<String, String> now) {
    return problem.cases().stream()
        .map(
            each ->
                new ValueChange(problem.id(), each.id(), old.get(each.id()), now.get(each.id())))
        .filter(change -> !Objects.equals(change.before(), change.after()))
        .toList();
  }

  /** Whether nothing but the bests can have changed a contestant's score at a problem. */
  boolean onlyBestsChanged(String id, Map<String, Work> old, Map<String, Work> now) {
    ProblemRecord was = before.get(id);
    ProblemRecord is = after.get(id);
    return was != null
        && is != null
        && is.isRelative()
        && Objects.equals(was.scoring(), is.scoring())
        && Objects.equals(old.get(id), now.get(id))
        && bests.stream().anyMatch(change -> change.problem().equals(id));
  }

  private static Map<String, String> bestsOf(ProblemRecord problem) {
    Map<String, String> byCase = new HashMap<>();
    for (ProblemRecord.CaseRecord each : problem.cases()) {
      if (each.best() != null) {
        byCase.put(each.id(), each.best());
      }
    }
    return byCase;
  }
}

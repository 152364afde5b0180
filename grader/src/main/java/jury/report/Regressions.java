package jury.report;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jury.problem.Objective;
import jury.report.Gate.Fault;
import jury.result.Adjustments;
import jury.result.CaseResult;
import jury.result.ContestantResult;
import jury.result.ProblemRecord;
import jury.result.ProblemResult;
import jury.result.RoundIds;
import jury.text.Text;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * What is worse in one report than in an earlier one. Work that was wrong, and is no worse, is not
 * listed.
 *
 * @param unjudged where a failure of the judge leaves that open
 */
public record Regressions(List<Fault> worse, List<Fault> unjudged) {
  /** What is kept of a contestant of the old report. */
  private record Earlier(Map<String, Work> work, Set<Fault> unusable, Adjustments adjustments) {}

  /**
   * A contestant's result on one problem.
   *
   * @param values by case, under a relative objective
   */
  private record Work(
      ProblemRecord problem,
      double score,
      boolean rejected,
      boolean judgeFailed,
      Set<String> accepted,
      Map<String, String> values) {
    static Work of(ProblemRecord problem, ProblemResult result, double score) {
      Set<String> accepted = new HashSet<>();
      Map<String, String> values = new HashMap<>();
      boolean rejected = result.wasRejected();
      boolean judgeFailed = !result.unjudgedAttempts().isEmpty();
      for (int index = 0; index < result.results().size(); index++) {
        CaseResult each = result.results().get(index);
        String id = problem.cases().get(index).id();
        judgeFailed |= each.verdict() == Verdict.JE;
        // Only in work that is wrong already does it matter which cases pass.
        if (each.verdict() == Verdict.AC && rejected) {
          accepted.add(id);
        }
        if (each.value() != null && problem.isRelative()) {
          values.put(id, each.value());
        }
      }
      return new Work(problem, score, rejected, judgeFailed, accepted, values);
    }
  }

  public static Regressions between(StoredReport before, StoredReport after) throws IOException {
    Map<String, Earlier> earlier = new LinkedHashMap<>();
    before.forEach(contestant -> earlier.put(contestant.name(), earlier(before, contestant)));
    Regressions found = new Regressions(new ArrayList<>(), new ArrayList<>());
    after.forEach(
        contestant -> {
          Earlier old = earlier.remove(contestant.name());
          if (old == null) {
            old = new Earlier(new HashMap<>(), Set.of(), contestant.adjustmentsOrNone());
          }
          found.compare(old, after, contestant);
        });
    earlier.forEach((name, old) -> found.addRemoved(name, old.work()));
    Set<Fault> oldStrays = new HashSet<>(Gate.straysOf(before.metadata()));
    Gate.straysOf(after.metadata()).stream()
        .filter(fault -> !oldStrays.contains(fault))
        .forEach(found.worse()::add);
    return found;
  }

  private static Earlier earlier(StoredReport report, ContestantResult contestant) {
    return new Earlier(
        workOf(report, contestant),
        new HashSet<>(Gate.unusableOf(contestant)),
        contestant.adjustmentsOrNone());
  }

  private static Map<String, Work> workOf(StoredReport report, ContestantResult contestant) {
    Map<String, Work> work = new LinkedHashMap<>();
    for (int index = 0; index < contestant.problems().size(); index++) {
      ProblemResult result = contestant.problems().get(index);
      double score = contestant.adjustmentsOrNone().scoreOn(result);
      work.put(result.problem(), Work.of(report.metadata().problems().get(index), result, score));
    }
    return work;
  }

  private void compare(Earlier old, StoredReport report, ContestantResult contestant) {
    String name = contestant.name();
    Map<String, Work> work = workOf(report, contestant);
    for (ProblemResult result : contestant.problems()) {
      Work was = old.work().remove(result.problem());
      Work is = requireNonNull(work.get(result.problem()));
      if (is.judgeFailed() || (was != null && was.judgeFailed() && is.rejected())) {
        String which = is.judgeFailed() ? "new" : "old";
        unjudged.add(new Fault(name, result.problem(), "JE in the " + which + " report"));
        continue;
      }
      String why = whyWorse(was, is, result);
      if (why == null
          && is.problem().isRelative()
          && is.score() < old.adjustments().scoreOn(result)) {
        why = "an adjustment lowers the score";
      }
      if (why != null) {
        worse.add(new Fault(name, result.problem(), why));
      }
    }
    addRemoved(name, old.work());
    Gate.unusableOf(contestant).stream()
        .filter(fault -> !old.unusable().contains(fault))
        .forEach(worse::add);
    if (total(work, contestant.adjustmentsOrNone()).compareTo(total(work, old.adjustments())) < 0) {
      worse.add(new Fault(name, null, "an adjustment lowers the total"));
    }
  }

  /** The work's scores, with the adjustments that are for a round or for the whole. */
  private static BigDecimal total(Map<String, Work> work, Adjustments adjustments) {
    Map<String, BigDecimal> byRound = new HashMap<>();
    work.forEach(
        (problem, each) ->
            byRound.merge(
                RoundIds.roundOf(problem), BigDecimal.valueOf(each.score()), BigDecimal::add));
    byRound.replaceAll(adjustments::subtotal);
    return adjustments.total(byRound.values().stream().reduce(BigDecimal.ZERO, BigDecimal::add));
  }

  private void addRemoved(String name, Map<String, Work> gone) {
    gone.forEach(
        (problem, was) -> {
          if (was.score() > 0) {
            worse.add(new Fault(name, problem, removal(was)));
          }
        });
  }

  private static String removal(Work was) {
    return "the work that scored " + Text.number(was.score()) + " is gone";
  }

  private static @Nullable String whyWorse(@Nullable Work was, Work is, ProblemResult result) {
    if (is.rejected() && (was == null || !was.rejected())) {
      return Gate.failureOf(result);
    }
    if (was == null) {
      return null;
    }
    if (!result.wasAttempted()) {
      return was.score() > Math.max(0, is.score()) ? removal(was) : null;
    }
    for (CaseResult each : result.results()) {
      if (each.failed() && was.accepted().contains(each.caseId())) {
        return each.verdict() + " on " + each.caseId() + ", which was accepted";
      }
    }
    boolean otherCases = !was.problem().fingerprint().equals(is.problem().fingerprint());
    if (otherCases && !is.rejected()) {
      return null;
    }
    if (is.problem().isRelative()) {
      return worseValue(was, is, result);
    }
    return is.score() < was.score()
        ? "the score fell from " + Text.number(was.score()) + " to " + Text.number(is.score())
        : null;
  }

  /** A relative score also falls when somebody else does better, so the values are compared. */
  private static @Nullable String worseValue(Work was, Work is, ProblemResult result) {
    Objective objective = requireNonNull(is.problem().objective());
    for (CaseResult each : result.results()) {
      String old = was.values().get(each.caseId());
      String now = each.value();
      if (old != null
          && now != null
          && objective.isBetter(new BigDecimal(old), new BigDecimal(now))) {
        return "the value on " + each.caseId() + " went from " + old + " to " + now;
      }
    }
    return null;
  }
}

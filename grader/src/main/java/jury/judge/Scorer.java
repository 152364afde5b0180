package jury.judge;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import jury.model.Case;
import jury.model.Expectation;
import jury.model.Group;
import jury.model.Judgement;
import jury.model.Problem;
import jury.model.Result;
import jury.model.Scored;
import jury.model.Verdict;

/** Walks a problem's scoring tree, asking for the results that its rules call for. */
public final class Scorer {
  private static final BigDecimal ROUNDING = BigDecimal.valueOf(Expectation.ROUNDING);

  private final List<Case> cases;
  private final IntFunction<Result> judge;
  private final Result[] results;
  private final Map<String, BigDecimal> scores = new HashMap<>();
  private final Set<String> failedGroups = new HashSet<>();

  /**
   * A result for every case, and the scores that follow.
   *
   * @param groups by id; the whole problem's is under ""
   */
  public record Tally(List<Result> results, Map<String, BigDecimal> groups) {
    public BigDecimal score() {
      return requireNonNull(groups.get(""));
    }
  }

  private record Outcome(boolean accepted, BigDecimal score) {}

  private Scorer(List<Case> cases, IntFunction<Result> judge) {
    this.cases = cases;
    this.judge = judge;
    this.results = new Result[cases.size()];
  }

  /** Calls the judge, in order, for each case that is not left out. */
  public static Tally tally(Problem problem, IntFunction<Result> judge) {
    Scorer scorer = new Scorer(problem.cases(), judge);
    Outcome whole = scorer.score(problem.scoring());
    scorer.scores.put("", whole.accepted() ? whole.score() : BigDecimal.ZERO);
    return new Tally(Arrays.asList(scorer.results), scorer.scores);
  }

  private Outcome score(Scored.Leaf leaf) {
    Result result = judge.apply(leaf.index());
    results[leaf.index()] = result;
    if (result.failed()) {
      // A package's score for a rejection is for an attempt, not for handing in nothing that runs.
      boolean attempted =
          result.verdict() != Verdict.MISSING
              && result.verdict() != Verdict.CE
              && result.verdict() != Verdict.JE;
      return new Outcome(false, attempted ? leaf.rejected() : BigDecimal.ZERO);
    }
    return new Outcome(
        true, result.score() == null ? leaf.accepted() : BigDecimal.valueOf(result.score()));
  }

  private Outcome score(Group group) {
    for (String required : group.requires()) {
      if (failedGroups.contains(required)) {
        skip(group, "it needs " + required + " to pass");
        return record(group, new Outcome(false, BigDecimal.ZERO));
      }
    }
    List<Outcome> outcomes = new ArrayList<>();
    boolean stopped = false;
    for (Scored member : group.members()) {
      if (stopped) {
        skip(
            member,
            "an earlier case of "
                + (group.id().isEmpty() ? "the problem" : group.id())
                + " failed");
        continue;
      }
      Outcome outcome = member instanceof Group inner ? score(inner) : score((Scored.Leaf) member);
      if (!(member instanceof Group inner) || inner.counted()) {
        outcomes.add(outcome);
        stopped = group.rule().stopsOnReject() && !outcome.accepted();
      }
    }
    return record(group, withinRange(group, combine(group, outcomes)));
  }

  private static Outcome combine(Group group, List<Outcome> outcomes) {
    boolean accepted =
        switch (group.rule().acceptance()) {
          case ALL -> outcomes.stream().allMatch(Outcome::accepted);
          case ANY -> outcomes.stream().anyMatch(Outcome::accepted);
          case ALWAYS -> true;
        };
    BigDecimal sum = BigDecimal.ZERO;
    for (Outcome outcome : outcomes) {
      sum = sum.add(outcome.score());
    }
    return new Outcome(
        accepted,
        switch (group.rule().aggregation()) {
          case SUM -> sum;
          case AVG ->
              sum.divide(BigDecimal.valueOf(Math.max(1, outcomes.size())), Scored.PRECISION);
          case MIN ->
              outcomes.stream().map(Outcome::score).reduce(BigDecimal::min).orElse(BigDecimal.ZERO);
          case MAX ->
              outcomes.stream().map(Outcome::score).reduce(BigDecimal::max).orElse(BigDecimal.ZERO);
          case PASS_FAIL -> accepted ? requireNonNull(group.most()) : BigDecimal.ZERO;
        });
  }

  /**
   * A score that the package itself rules out is the judge's failure, shown on the group's first
   * case.
   */
  private Outcome withinRange(Group group, Outcome outcome) {
    boolean over =
        group.most() != null && outcome.score().compareTo(group.most().add(ROUNDING)) > 0;
    boolean under =
        group.least() != null
            && outcome.accepted()
            && outcome.score().compareTo(group.least().subtract(ROUNDING)) < 0;
    if (!over && !under) {
      return outcome;
    }
    int first = group.leaves().findFirst().orElseThrow().index();
    results[first] =
        Result.of(
            cases.get(first).id(),
            Judgement.rejected(
                Verdict.JE,
                "score_out_of_range",
                "the score of data/"
                    + group.id()
                    + " is outside the range that the package gives it; mend the package"),
            null);
    return new Outcome(false, BigDecimal.ZERO);
  }

  private Outcome record(Group group, Outcome outcome) {
    scores.put(group.id(), outcome.score());
    if (!outcome.accepted()) {
      failedGroups.add(group.id());
    }
    return outcome;
  }

  private void skip(Scored member, String why) {
    Judgement skipped =
        Judgement.rejected(Verdict.SKIPPED, "skipped", "not judged, because " + why);
    (member instanceof Group group ? group.leaves() : Stream.of((Scored.Leaf) member))
        .forEach(
            leaf -> results[leaf.index()] = Result.of(cases.get(leaf.index()).id(), skipped, null));
  }
}

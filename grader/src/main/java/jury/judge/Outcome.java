package jury.judge;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.List;
import jury.problem.Case;
import jury.problem.Group;
import jury.problem.Scored;
import jury.result.Result;
import jury.verdict.Reason;
import jury.verdict.Verdict;

/**
 * What a case or a group comes to in the group above it.
 *
 * @param attempted whether there was an output or a program to judge; no rule gives points without
 */
record Outcome(boolean attempted, boolean passed, BigDecimal score) {
  static final Outcome NOTHING = new Outcome(false, false, BigDecimal.ZERO);

  static Outcome of(Scored.Leaf leaf, Result result, Group parent, boolean onlySamples) {
    if (result.verdict() == Verdict.AC || result.fraction() != null || result.score() != null) {
      boolean passed =
          result.verdict() == Verdict.AC
              || parent.rule().acceptance() == Group.Acceptance.ALL_IN_PART
              || (result.score() != null
                  && parent.rule().acceptance() != Group.Acceptance.ALL_IN_FULL);
      return new Outcome(true, passed, earned(leaf, result));
    }
    if (Case.isSample(result.caseId()) && !onlySamples && isAbsent(result)) {
      return new Outcome(false, true, BigDecimal.ZERO);
    }
    return switch (result.verdict()) {
      case MISSING, CE, JE, SKIPPED -> NOTHING;
      default -> new Outcome(true, false, leaf.rejected());
    };
  }

  /** Combines the outcomes of the members that count. */
  static Outcome of(Group group, List<Outcome> members) {
    boolean passed =
        switch (group.rule().acceptance()) {
          case ALL, ALL_IN_FULL, ALL_IN_PART -> members.stream().allMatch(Outcome::passed);
          case ANY -> members.stream().anyMatch(Outcome::passed);
          case ALWAYS -> true;
        };
    if (members.stream().noneMatch(Outcome::attempted)) {
      return new Outcome(false, passed, BigDecimal.ZERO);
    }
    if (group.rule().aggregation() == Group.Aggregation.ALL) {
      return new Outcome(true, passed, passed ? requireNonNull(group.highest()) : BigDecimal.ZERO);
    }
    return new Outcome(
        true, passed, group.rule().aggregation().of(members.stream().map(Outcome::score).toList()));
  }

  private static boolean isAbsent(Result result) {
    return result.reason() == Reason.NO_FILE || result.reason() == Reason.NO_SAMPLE_FILE;
  }

  private static BigDecimal earned(Scored.Leaf leaf, Result result) {
    if (result.score() != null && leaf.scoreFile().unbounded()) {
      return BigDecimal.valueOf(result.score());
    }
    if (result.fraction() != null) {
      return leaf.earnedBy(result.fraction());
    }
    return result.verdict() == Verdict.AC ? leaf.accepted() : BigDecimal.ZERO;
  }
}

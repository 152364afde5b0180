package jury.problem;

import static java.util.Objects.requireNonNull;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that turns a result for each case into a score. A report holds it whole.
 *
 * @param caseIds the leaves of the tree are places in this list
 * @param scaledTo the points that the tree's own scores are scaled to, if they are
 * @param decimals those that its own score is rounded to, if it is
 * @param objective null unless it is an optimization problem
 */
@RecordBuilder
public record Scoring(
    List<String> caseIds,
    CaseGroup whole,
    @Nullable BigDecimal scaledTo,
    @Nullable Integer decimals,
    @Nullable Objective objective)
    implements ScoringBuilder.With {

  /** Full marks; null if scores have no upper bound. */
  public @Nullable BigDecimal maxScore() {
    return scaledTo != null ? scaledTo : ownBest();
  }

  /** Whether one contestant's score depends on the others' answers. */
  public boolean isRelative() {
    return objective != null && objective.isRelative();
  }

  /** Full marks before they are scaled. */
  public @Nullable BigDecimal ownBest() {
    BigDecimal best = whole.best();
    return best == null ? null : rounded(best);
  }

  public BigDecimal rounded(BigDecimal own) {
    return decimals == null
        ? own
        : own.round(ScoreNode.STORED_PRECISION).setScale(decimals, RoundingMode.HALF_EVEN);
  }

  /** A score of the tree's own, in the points that it is worth in the contest. */
  public BigDecimal scaled(BigDecimal own) {
    return scaledTo == null
        ? own
        : own.multiply(scaledTo).divide(requireNonNull(ownBest()), ScoreNode.PRECISION);
  }

  public List<CaseGroup> subtasks() {
    return whole.subtasks();
  }

  public List<ScoreNode.Leaf> leaves() {
    return whole.leaves();
  }

  public boolean hasOnlySamples() {
    return caseIds.stream().allMatch(Case::isSample);
  }

  /**
   * The indices of the cases that a contestant must hand in an output for. A sample may be left
   * out, unless it earns points or samples are all there is.
   */
  public BitSet requiredCases() {
    BitSet demanded = new BitSet();
    boolean onlySamples = hasOnlySamples();
    for (int index = 0; index < caseIds.size(); index++) {
      demanded.set(index, onlySamples || !Case.isSample(caseIds.get(index)));
    }
    whole.countedLeaves().stream()
        .filter(ScoreNode.Leaf::earnsPoints)
        .forEach(leaf -> demanded.set(leaf.index()));
    return demanded;
  }
}

package jury.problem;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A member of a problem's scoring tree: a {@link CaseGroup}, or one case. */
public sealed interface ScoreNode permits CaseGroup, ScoreNode.Leaf {
  /** Enough digits that scores which are equal as fractions are equal as doubles. */
  MathContext PRECISION = MathContext.DECIMAL128;

  /** The digits that are sure to survive a report. A score is cut to them before it is rounded. */
  MathContext STORED_PRECISION = new MathContext(13);

  /** The most that it can score; null if there is no upper bound. */
  @Nullable BigDecimal best();

  /** The cases in it, in order. One that several groups share occurs for each. */
  List<Leaf> leaves();

  /**
   * One case in one group.
   *
   * @param index its place among the problem's cases
   * @param accepted its score if it is accepted and the checker gives no other
   */
  record Leaf(int index, BigDecimal accepted, BigDecimal rejected, CheckerScorePolicy scorePolicy)
      implements ScoreNode {
    /** A case of which a checker may give any part. */
    public static Leaf worth(int index, BigDecimal points) {
      return new Leaf(
          index,
          points,
          BigDecimal.ZERO,
          points.signum() == 0 ? CheckerScorePolicy.IGNORED : CheckerScorePolicy.OPTIONAL);
    }

    /** The same, for a judge that knows only whole points. */
    public static Leaf worthWhole(int index, BigDecimal points) {
      return points.signum() == 0
          ? worth(index, points)
          : new Leaf(index, points, BigDecimal.ZERO, CheckerScorePolicy.ROUNDED_DOWN);
    }

    /** The points for a share of the case. */
    public BigDecimal earnedBy(BigDecimal share) {
      BigDecimal exact = accepted.multiply(share, PRECISION);
      // A share such as a third is stored a little short.
      return scorePolicy == CheckerScorePolicy.ROUNDED_DOWN
          ? exact.round(STORED_PRECISION).setScale(0, RoundingMode.FLOOR)
          : exact;
    }

    boolean mayBeNegative() {
      return scorePolicy.signed() || accepted.signum() < 0 || rejected.signum() < 0;
    }

    public boolean earnsPoints() {
      return accepted.signum() != 0 || scorePolicy.unbounded();
    }

    @Override
    public @Nullable BigDecimal best() {
      return scorePolicy.unbounded() ? null : accepted;
    }

    @Override
    public List<Leaf> leaves() {
      return List.of(this);
    }
  }

  /** What a checker may say of a case's score. Only the ICPC protocol can say it in a file. */
  enum CheckerScorePolicy {
    FORBIDDEN,
    IGNORED,
    /** It may give a score up to the case's own, or a multiplier of that. */
    OPTIONAL,
    /** Likewise, but only whole points are earned. */
    ROUNDED_DOWN,
    /** It may give any score. */
    OPTIONAL_SIGNED,
    /** It must give a score, of zero or more. */
    REQUIRED,
    /** It must give a score, of either sign. */
    REQUIRED_SIGNED;

    public boolean unbounded() {
      return required() || signed();
    }

    public boolean required() {
      return this == REQUIRED || this == REQUIRED_SIGNED;
    }

    public boolean signed() {
      return this == OPTIONAL_SIGNED || this == REQUIRED_SIGNED;
    }
  }
}

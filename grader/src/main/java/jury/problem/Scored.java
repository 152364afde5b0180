package jury.problem;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A member of a problem's scoring tree: a {@link Group}, or one case. */
public sealed interface Scored permits Group, Scored.Leaf {
  /** Enough digits that scores which are equal as fractions are equal as doubles. */
  MathContext PRECISION = MathContext.DECIMAL128;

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
  record Leaf(int index, BigDecimal accepted, BigDecimal rejected, ScoreFile scoreFile)
      implements Scored {
    /** A case of which a checker may give any part. */
    public static Leaf worth(int index, BigDecimal points) {
      return new Leaf(
          index,
          points,
          BigDecimal.ZERO,
          points.signum() == 0 ? ScoreFile.IGNORED : ScoreFile.OPTIONAL);
    }

    public boolean earnsPoints() {
      return accepted.signum() != 0 || scoreFile.unbounded();
    }

    @Override
    public @Nullable BigDecimal best() {
      return scoreFile.unbounded() ? null : accepted;
    }

    @Override
    public List<Leaf> leaves() {
      return List.of(this);
    }
  }

  /** What a checker of the ICPC protocol may say of a case's score. */
  enum ScoreFile {
    FORBIDDEN,
    IGNORED,
    /** It may give a score up to the case's own, or a multiplier of that. */
    OPTIONAL,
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

package jury.model;

import java.math.BigDecimal;
import java.math.MathContext;

/** A member of a problem's scoring tree: a {@link Group}, or one case. */
public sealed interface Scored permits Group, Scored.Leaf {
  /** Enough digits that scores which are equal as fractions are equal as doubles. */
  MathContext PRECISION = MathContext.DECIMAL128;

  /**
   * One case.
   *
   * @param index its place among the problem's cases
   * @param accepted its score if it is accepted and the validator gives none
   */
  record Leaf(int index, BigDecimal accepted, BigDecimal rejected, ScoreFile scoreFile)
      implements Scored {}

  /** What a validator's score means for a case. */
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
    REQUIRED_SIGNED
  }
}

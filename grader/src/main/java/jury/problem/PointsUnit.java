package jury.problem;

/** What the number means with which a testlib checker gives part of a case's points. */
public enum PointsUnit {
  /** From 0 to 1. */
  FRACTION,
  PERCENT,
  /** Up to 1 it is a fraction, and above that a percentage. */
  FRACTION_OR_PERCENT,
  /** From 0 to the case's own. */
  POINTS
}

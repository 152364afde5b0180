package jury.verdict;

/** The outcome of one case. */
public enum Verdict {
  AC,
  /** It earned some of its points, but not all. */
  PARTIAL,
  WA,
  MISSING,
  OLE,
  /** The judge failed. Never the contestant's fault. */
  JE,
  CE,
  TLE,
  MLE,
  RTE,
  /** The problem's rules left the case out. */
  SKIPPED
}

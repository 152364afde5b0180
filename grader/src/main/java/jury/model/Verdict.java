package jury.model;

/** The outcome of one case. */
public enum Verdict {
  AC,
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

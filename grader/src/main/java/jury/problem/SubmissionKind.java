package jury.problem;

import java.util.Locale;

/** What contestants hand in for a problem. It is the same for all of them. */
public enum SubmissionKind {
  PROGRAMS,
  OUTPUTS,
  /** A contestant's program if there is one, and otherwise their saved outputs. */
  EITHER;

  /** The word of the contest file. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}

package jury.sandbox;

import jury.verdict.JudgeFailure;
import jury.verdict.Reason;

/** No confinement works on this machine. */
public final class NoConfinement extends JudgeFailure {
  private static final String WITHOUT =
      " To run programs that you trust without confinement, pass --no-sandbox.";

  private final String causeAndRemedy;

  NoConfinement(String causeAndRemedy) {
    super(
        Reason.NO_SANDBOX,
        "programs were not run, because confinement is not available: " + causeAndRemedy + WITHOUT);
    this.causeAndRemedy = causeAndRemedy;
  }

  /** The cause and the remedies, for a reader who has asked for no run. */
  public String explanation() {
    return causeAndRemedy + WITHOUT;
  }
}

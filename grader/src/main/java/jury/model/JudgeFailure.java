package jury.model;

/** The judge cannot do its work, through no fault of a contestant's. It becomes a {@code JE}. */
public final class JudgeFailure extends RuntimeException {
  private final String reason;

  /** The message names the cause and the remedy. */
  public JudgeFailure(String reason, String message) {
    super(message);
    this.reason = reason;
  }

  public Judgement judgement() {
    return Judgement.rejected(Verdict.JE, reason, String.valueOf(getMessage()));
  }
}

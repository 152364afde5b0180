package jury.verdict;

/** The judge cannot do its work, through no fault of a contestant's. It becomes a {@code JE}. */
public class JudgeFailure extends RuntimeException {
  private final Reason reason;

  /** The message names the cause and the remedy. */
  public JudgeFailure(Reason reason, String message) {
    super(message);
    this.reason = reason;
  }

  public Judgement judgement() {
    return Judgement.rejected(Verdict.JE, reason, String.valueOf(getMessage()));
  }
}

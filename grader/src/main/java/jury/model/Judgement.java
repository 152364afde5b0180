package jury.model;

import org.jspecify.annotations.Nullable;

/**
 * A verdict and why it was given.
 *
 * @param reason a short stable code that reveals nothing about the case
 * @param line the output's line, from 1, that the message is about
 * @param message what went wrong, for the contestant; it may quote the case
 * @param score the points that a validator gave an accepted output
 */
public record Judgement(
    Verdict verdict,
    @Nullable String reason,
    @Nullable Integer line,
    @Nullable String message,
    @Nullable Double score) {
  public static final Judgement ACCEPTED = new Judgement(Verdict.AC, null, null, null, null);

  public static Judgement rejected(Verdict verdict, String reason, String message) {
    return new Judgement(verdict, reason, null, message, null);
  }

  public static Judgement wrong(String reason, String message) {
    return rejected(Verdict.WA, reason, message);
  }

  public static Judgement wrong(String reason, int line, String message) {
    return new Judgement(Verdict.WA, reason, line, message, null);
  }

  public boolean accepted() {
    return verdict == Verdict.AC;
  }

  /** The verdict, reason, line and message as one sentence. */
  public String describe() {
    return verdict
        + (reason == null ? "" : " " + reason)
        + (line == null ? "" : ", line " + line)
        + (message == null ? "" : ": " + message);
  }
}

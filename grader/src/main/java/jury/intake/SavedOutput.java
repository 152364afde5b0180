package jury.intake;

import jury.model.Judgement;

/** What a contestant handed in for one case. */
public sealed interface SavedOutput {
  /** An output to check, without its byte-order mark. */
  @SuppressWarnings("ArrayRecordComponent") // passed on, never compared or changed
  record Present(byte[] bytes) implements SavedOutput {}

  /** No output that can be checked, and the verdict that follows. */
  record Absent(Judgement judgement) implements SavedOutput {}
}

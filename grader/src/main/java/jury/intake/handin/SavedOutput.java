package jury.intake.handin;

import jury.verdict.Judgement;

/** What a contestant handed in for one case: a file, or none that can be checked. */
public sealed interface SavedOutput permits SubmittedFile, SavedOutput.Absent {
  /** No output that can be checked, and the verdict that follows. */
  record Absent(Judgement judgement) implements SavedOutput {}
}

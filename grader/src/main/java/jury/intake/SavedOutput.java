package jury.intake;

import jury.verdict.Judgement;

/** What a contestant handed in for one case: a file, or none that can be checked. */
public sealed interface SavedOutput permits HandedFile, SavedOutput.Absent {
  /** No output that can be checked, and the verdict that follows. */
  record Absent(Judgement judgement) implements SavedOutput {}
}

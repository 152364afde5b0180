package jury.intake.handin;

import java.util.List;
import jury.language.Program;
import jury.verdict.Judgement;

/** What one contestant handed in for one problem. */
public sealed interface ProblemSubmission {
  /** A program, and where the file that it starts in lies in the submissions. */
  record SourceCode(Program program, String path) implements ProblemSubmission {}

  /** A saved output, or its absence, for each case. */
  record Outputs(List<SavedOutput> byCase) implements ProblemSubmission {}

  /** No program that can be built, and the verdict that every case gets. */
  record Ungradable(Judgement judgement) implements ProblemSubmission {}
}

package jury.intake;

import java.util.List;
import jury.language.Program;
import jury.verdict.Judgement;

/** What of a contestant's is graded for one problem. */
public sealed interface Work {
  /** A program, and where the file that it starts in lies in the submissions. */
  record Code(Program program, String path) implements Work {}

  /** A saved output, or its absence, for each case. */
  record Outputs(List<SavedOutput> byCase) implements Work {}

  /** No program that can be built, and the verdict that every case gets. */
  record Unusable(Judgement judgement) implements Work {}
}

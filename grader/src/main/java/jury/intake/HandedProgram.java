package jury.intake;

import jury.model.Judgement;
import jury.model.Sources;

/** The source code that a contestant handed in for one problem. */
public sealed interface HandedProgram {
  record Present(Sources sources) implements HandedProgram {}

  /** Sources that cannot be used, and the verdict that every case gets. */
  record Unusable(Judgement judgement) implements HandedProgram {}
}

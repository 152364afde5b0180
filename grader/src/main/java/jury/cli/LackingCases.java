package jury.cli;

import java.util.function.Predicate;
import jury.contest.ProblemLoader;
import jury.judge.CaseMaker;
import jury.judge.OrganizerPrograms;
import jury.parallel.Workers;
import jury.problem.Case;
import jury.problem.Problem;
import jury.problem.Recipes;
import jury.text.Text;

/** Has the inputs and answers made that a package lacks, and says so. */
final class LackingCases {
  private LackingCases() {}

  /** The problem with those of its cases filled in that are needed. */
  static Problem make(
      Terminal terminal,
      Problem problem,
      OrganizerPrograms organizers,
      Workers workers,
      Predicate<Case> needed) {
    Recipes recipes =
        problem.recipes() == null
            ? null
            : problem.recipes().only(index -> needed.test(problem.cases().get(index)));
    if (recipes == null || recipes.size() == 0) {
      return problem;
    }
    terminal.note(
        problem.id()
            + ": making the "
            + Text.count(recipes.inputs().size(), "input")
            + " and "
            + Text.count(recipes.answers().size(), "answer")
            + " that its package lacks, or taking them from the cache.");
    try (Progress progress = new Progress(terminal, "Making cases", recipes.size())) {
      return ProblemLoader.withRoomForAnswers(
          CaseMaker.make(problem, recipes, organizers, workers, progress::step));
    }
  }
}

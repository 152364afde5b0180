package jury.cli;

import java.util.function.Predicate;
import jury.contest.load.ProblemLoader;
import jury.judge.JuryProgramBuilder;
import jury.judge.TestDataGenerator;
import jury.parallel.Workers;
import jury.problem.Case;
import jury.problem.Problem;
import jury.problem.TestDataPlan;
import jury.text.Text;

/** Has the inputs and answers made that a package lacks, and says so. */
final class MissingTestData {
  private MissingTestData() {}

  /** The problem with those of its cases filled in that are needed. */
  static Problem make(
      Terminal terminal,
      Problem problem,
      JuryProgramBuilder organizers,
      Workers workers,
      Predicate<Case> needed) {
    TestDataPlan recipes =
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
      return ProblemLoader.withOutputLimitForAnswers(
          TestDataGenerator.make(problem, recipes, organizers, workers, progress::step));
    }
  }
}

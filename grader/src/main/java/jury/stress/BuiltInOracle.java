package jury.stress;

import java.util.List;
import java.util.function.Supplier;
import jury.builtin.BuiltInProblem;
import jury.builtin.BuiltInRules;
import jury.builtin.ProblemInstance;
import jury.problem.Case;
import jury.problem.Problem;
import jury.text.Content;
import jury.text.UsageException;

/** A built-in problem reads its inputs and solves them itself. */
public record BuiltInOracle(BuiltInProblem builtIn, Problem problem) implements Oracle {
  @Override
  public OracleResult answer(Content input) {
    try {
      return new Answered(caseOf(builtIn.read("it", input)));
    } catch (UsageException e) {
      return new Illegal(String.valueOf(e.getMessage()));
    }
  }

  Case caseOf(ProblemInstance puzzle) {
    return BuiltInRules.caseOf(builtIn, puzzle, problem.cases().get(problem.cases().size() - 1));
  }

  @Override
  public boolean vets() {
    return true;
  }

  @Override
  public List<Supplier<Content>> simpler(Content input) {
    return builtIn.parse(input.bytes()).simpler().stream()
        .<Supplier<Content>>map(puzzle -> () -> Content.of(puzzle.input()))
        .toList();
  }
}

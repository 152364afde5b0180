package jury.stress;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.StreamSupport;
import jury.problem.Case;
import jury.problem.Problem;
import jury.problem.ProblemInstance;
import jury.problem.Solver;
import jury.text.Content;
import jury.text.UsageException;

/** Has a problem's solver vet and answer the inputs. */
public record SolverOracle(Solver solver, Problem problem) implements Oracle {
  @Override
  public OracleResult answer(Content input) {
    try {
      return new Answered(caseOf(solver.read("it", input)));
    } catch (UsageException e) {
      return new Illegal(String.valueOf(e.getMessage()));
    }
  }

  /** Supplies inputs that the solver made, and so need no vetting. */
  public InputSupplier supplierOf(Iterable<ProblemInstance> instances) {
    return () ->
        StreamSupport.stream(instances.spliterator(), false)
            .<Supplier<Optional<StressCase>>>map(
                instance -> () -> Optional.of(StressCase.of(caseOf(instance))))
            .iterator();
  }

  private Case caseOf(ProblemInstance instance) {
    return solver.caseOf(instance, problem.cases().get(problem.cases().size() - 1));
  }

  @Override
  public boolean vets() {
    return true;
  }

  @Override
  public List<Supplier<Content>> simpler(Content input) {
    return solver.read("it", input).simpler().stream()
        .<Supplier<Content>>map(instance -> () -> Content.of(instance.input()))
        .toList();
  }
}

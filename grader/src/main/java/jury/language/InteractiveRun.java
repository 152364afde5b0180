package jury.language;

import static java.util.Objects.requireNonNull;

import jury.sandbox.Execution;

/** A program's run and its interactor's, made together. */
public record InteractiveRun(Execution program, Execution interactor) implements AutoCloseable {
  public Execution.Exchange exchange() {
    return requireNonNull(interactor.exchange());
  }

  @Override
  public void close() {
    program.close();
    interactor.close();
  }
}

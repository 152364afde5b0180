package jury.cli;

import java.util.OptionalLong;
import java.util.function.Consumer;
import jury.judge.JuryProgramBuilder;
import jury.judge.OutputJudge;
import jury.judge.PreparedProblem;
import jury.judge.ProgramJudge;
import jury.judge.TimeLimitDeriver;
import jury.language.Languages;
import jury.language.Machine;
import jury.parallel.Workers;
import jury.problem.Problem;
import jury.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * One problem with all that runs for it: its cases are made, its checkers built, and its time limit
 * settled.
 */
final class Workbench implements AutoCloseable {
  private static final int ASSUMED_SECONDS = 5;

  private final Terminal terminal;
  private final Machine machine;
  private final JuryProgramBuilder organizers;
  private final Workers workers;
  private final Problem loaded;
  private @Nullable PreparedProblem prepared;

  /** It takes the machine over. */
  Workbench(Terminal terminal, Machine machine, Languages languages, int jobs, Problem loaded) {
    this.terminal = terminal;
    this.machine = machine;
    this.organizers = new JuryProgramBuilder(machine, languages);
    this.workers = new Workers(jobs);
    this.loaded = loaded;
  }

  JuryProgramBuilder organizers() {
    return organizers;
  }

  Workers workers() {
    return workers;
  }

  ProgramJudge programs() {
    return new ProgramJudge(machine, organizers.languages(), workers);
  }

  /** The problem, whose time limit may yet have to be derived. */
  PreparedProblem untimed() {
    if (prepared == null) {
      Problem whole = MissingTestData.make(terminal, loaded, organizers, workers, any -> true);
      prepared = new PreparedProblem(whole, new OutputJudge(whole, organizers));
    }
    return prepared;
  }

  /** Where no limit can be derived one is assumed, so that the programs can show why. */
  PreparedProblem timed(Consumer<String> tell) {
    PreparedProblem untimed = untimed();
    if (!untimed.problem().timing().derived()) {
      return untimed;
    }
    OptionalLong derived =
        workers.occupy(() -> TimeLimitDeriver.derive(untimed, programs(), organizers));
    tell.accept(
        derived.isPresent()
            ? "The time limit, derived from its programs, is "
                + Text.seconds(derived.getAsLong())
                + "."
            : "No accepted program passes here, so no time limit can be derived; "
                + ASSUMED_SECONDS
                + " s is assumed.");
    prepared = untimed.withTimeLimit(derived.orElse(1000L * ASSUMED_SECONDS));
    return prepared;
  }

  @Override
  public void close() {
    machine.close();
  }
}

package jury.grading;

import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.function.Consumer;
import jury.audit.FileAudit;
import jury.audit.SolutionVerification;
import jury.audit.Verifier;
import jury.contest.Contest;
import jury.judge.BuiltProgram;
import jury.judge.InputValidators;
import jury.judge.PreparedProblem;
import jury.language.Program;
import jury.parallel.Listener;
import jury.problem.Case;
import jury.problem.JurySolution;
import jury.problem.Problem;
import jury.result.CaseResult;
import jury.result.ProblemResult;
import jury.stress.Oracle;
import jury.stress.ReferenceOracle;
import jury.text.Content;
import jury.text.Text;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/** One problem, which is prepared when it is first needed, and judges single cases. */
public final class ProblemGrader implements AutoCloseable {
  private static final int ASSUMED_SECONDS = 5;

  final Grader grader;
  private final Problem loaded;
  private @Nullable PreparedProblem prepared;

  /**
   * One run of a program.
   *
   * @param failedBuild null if the program was built
   */
  public record Run(
      ProblemResult.ProgramRecord program,
      BuiltProgram.@Nullable FailedBuild failedBuild,
      CaseResult result) {}

  /** The files of all the contest's problems are hidden from programs. */
  public ProblemGrader(
      Contest contest, List<Problem> all, Problem loaded, RunSettings settings, Listener listener) {
    grader = Grader.of(contest, all, settings, listener);
    this.loaded = loaded;
  }

  /** The problem with all its test data. Its time limit may yet have to be derived. */
  public Problem problem() {
    return untimed().problem();
  }

  public CaseResult check(Case testCase, Content output) {
    return untimed().outputJudge().check(testCase, output);
  }

  public Run run(Program program, Case testCase) {
    try (BuiltProgram built = grader.programs.open(timed(), program)) {
      return new Run(
          built.record(),
          built instanceof BuiltProgram.FailedBuild failed ? failed : null,
          built.run(testCase));
    }
  }

  /**
   * A new case, with the answer of the problem's reference solution, which it must have.
   *
   * @param name what the input is called, for messages
   * @throws UsageException if the input is not legal
   */
  public Case answer(Content input, String name) {
    PreparedProblem timed = timed();
    try (ReferenceOracle oracle =
        new ReferenceOracle(
            timed,
            timed.problem().materials().referenceSolutions(),
            grader.programs,
            new InputValidators(timed.problem(), grader.juryPrograms, InputValidators.PATIENT))) {
      Oracle.OracleResult reply = oracle.answer(input);
      if (reply instanceof Oracle.Refusal refusal) {
        throw new UsageException(name + " has no answer: " + refusal.why());
      }
      grader.listener.note("The answer is that of " + oracle.name() + ".");
      return ((Oracle.Answered) reply).testCase();
    }
  }

  /** Checks the inputs, the answers and the checker, which comes before any solution is run. */
  public FileAudit.Findings auditFiles() {
    return FileAudit.of(untimed(), grader.juryPrograms, grader.workers.count());
  }

  /**
   * Runs each of the problem's programs on every case.
   *
   * @param tellLimit is told of a time limit that had to be derived
   * @param onEach gets each outcome as it comes
   * @return see {@link Verifier#bestConstantScore}
   */
  public OptionalDouble verify(Consumer<String> tellLimit, Consumer<SolutionVerification> onEach) {
    List<JurySolution> solutions = problem().materials().jurySolutions();
    Verifier verifier =
        new Verifier(solutions.isEmpty() ? untimed() : timed(tellLimit), grader.programs);
    try (Listener.Task task = grader.listener.start("Verifying", solutions.size())) {
      grader.workers.map(
          solutions, solutions.size(), verifier::attempt, onEach.andThen(outcome -> task.step()));
    }
    return verifier.bestConstantScore();
  }

  private PreparedProblem untimed() {
    if (prepared == null) {
      prepared = grader.prepare(List.of(loaded)).get(0);
    }
    return prepared;
  }

  PreparedProblem timed() {
    return timed(grader.listener::note);
  }

  /** Where no limit can be derived one is assumed, so that the programs can show why. */
  private PreparedProblem timed(Consumer<String> tell) {
    PreparedProblem untimed = untimed();
    if (!untimed.problem().timing().needsDeriving()) {
      return untimed;
    }
    OptionalLong derived = grader.deriveTimeLimit(untimed);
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
    grader.close();
  }
}

package jury.contest;

import java.util.List;
import java.util.regex.Pattern;
import jury.format.Testlib;
import jury.problem.Checker;
import jury.problem.Interaction;
import jury.problem.Problem;
import jury.problem.Sources;
import jury.text.UsageException;

/**
 * An interactor that the organizer names.
 *
 * @param namedPipes whether a program's standard streams are no part of the conversation
 */
record InteractorFile(Checking.ByProgram program, boolean namedPipes) {
  static final List<String> KEYS = List.of("source", "protocol", "pipes");

  private static final Pattern TESTLIBS_OUTPUT = Pattern.compile("\\btout\\b");

  /**
   * The problem as an interactive one. Its own checker is kept only where one may follow the
   * interactor.
   */
  Problem applyTo(Problem problem, boolean checkingStated) {
    Checker.External interactor = program.checker();
    boolean followed =
        interactor.protocol() == Checker.Protocol.TESTLIB && (checkingStated || mayLeaveOutput());
    if (checkingStated && !followed) {
      throw new UsageException(
          problem.id()
              + ": an interactor of the "
              + interactor.protocol()
              + " protocol gives the verdict itself; remove the checker or comparison");
    }
    return problem.toBuilder()
        .interaction(new Interaction.Interactive(followed ? interactor : null, namedPipes, 1))
        .cases(
            followed
                ? problem.cases()
                : problem.cases().stream().map(each -> each.withChecker(interactor)).toList())
        .addSecretFiles(List.of(program.file().source()))
        .build();
  }

  /**
   * With testlib.h the file for the checker is always made, even by an interactor that has no use
   * for it.
   */
  private boolean mayLeaveOutput() {
    Sources sources = program.checker().programs().get(0).sources();
    return !Testlib.isIncludedBy(sources) || sources.mentions(TESTLIBS_OUTPUT);
  }
}

package jury.contest;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import java.util.regex.Pattern;
import jury.problem.Checker;
import jury.problem.Interaction;
import jury.problem.Problem;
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
    List<String> texts =
        program.checker().programs().get(0).sources().own().entrySet().stream()
            .filter(file -> !file.getKey().endsWith("testlib.h"))
            .map(file -> new String(file.getValue(), ISO_8859_1))
            .toList();
    return texts.stream().noneMatch(text -> text.contains("testlib.h"))
        || texts.stream().anyMatch(TESTLIBS_OUTPUT.asPredicate());
  }
}

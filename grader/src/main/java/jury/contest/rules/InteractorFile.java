package jury.contest.rules;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.regex.Pattern;
import jury.format.Testlib;
import jury.problem.Checker;
import jury.problem.Interaction;
import jury.problem.Problem;
import jury.problem.Sources;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/**
 * An interactor that the organizer names.
 *
 * @param namedPipes whether a program's standard streams are no part of the conversation; null if
 *     not stated
 */
public record InteractorFile(CheckerOverride.CustomChecker program, @Nullable Boolean namedPipes) {
  public static final List<String> KEYS = List.of("source", "protocol", "pipes");

  private static final Pattern TESTLIBS_OUTPUT = Pattern.compile("\\btout\\b");

  /**
   * The problem as an interactive one. Its own checker is kept only where one may follow the
   * interactor. A problem that is interactive by its format keeps that format's ways.
   */
  Problem applyTo(Problem problem, boolean checkingStated) {
    Checker.External interactor = program.checker();
    Interaction.Interactive own =
        problem.interaction() instanceof Interaction.Interactive talk ? talk : null;
    boolean followed =
        interactor.protocol() == Checker.Protocol.TESTLIB
            && (checkingStated || (own == null ? mayLeaveOutput() : own.separate() != null));
    boolean named =
        requireNonNullElse(
            namedPipes,
            own != null && own.namedPipes() && interactor.protocol() == Checker.Protocol.CMS);
    if (checkingStated && !followed) {
      throw new UsageException(
          problem.id()
              + ": an interactor of the "
              + interactor.protocol()
              + " protocol gives the verdict itself; remove the checker or comparison, from the contest file or the options");
    }
    return problem.toBuilder()
        .interaction(new Interaction.Interactive(followed ? interactor : null, named, 1))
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

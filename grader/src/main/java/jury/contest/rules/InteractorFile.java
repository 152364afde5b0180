package jury.contest.rules;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import jury.config.CheckerFile;
import jury.config.Keys;
import jury.config.Layer;
import jury.config.NestedKeys;
import jury.config.Values;
import jury.format.Testlib;
import jury.language.Languages;
import jury.problem.Checker;
import jury.problem.Interaction;
import jury.problem.Problem;
import jury.problem.Sources;
import jury.settings.Settings;
import jury.text.Text;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/**
 * An interactor that the organizer names.
 *
 * @param namedPipes whether a program's standard streams are no part of the conversation; null if
 *     not stated
 */
public record InteractorFile(CheckerOverride.CustomChecker program, @Nullable Boolean namedPipes) {

  private static final String NEEDS_BOTH =
      "needs its source and protocol, as in {source: interactor.cpp, protocol: testlib}";
  private static final Pattern TESTLIBS_OUTPUT = Pattern.compile("\\btout\\b");

  static InteractorFile read(Layer problem, Languages languages) {
    String key = Keys.INTERACTOR.key();
    Settings written = problem.written();
    if (!written.isSection(key)) {
      throw written.fault(key, NEEDS_BOTH);
    }
    if (written.section(key).has("processes")) {
      throw written
          .section(key)
          .fault(
              "processes",
              "asks for several of a contestant's processes at once, which Jury does not support");
    }
    Values details = Values.read(problem.section(key), NestedKeys.OF_INTERACTOR);
    Path source = details.get(NestedKeys.SOURCE);
    Checker.Protocol protocol = details.get(NestedKeys.PROTOCOL);
    if (source == null) {
      throw written.fault(key, NEEDS_BOTH);
    }
    if (protocol == null) {
      throw written.fault(
          key, "needs its protocol: " + Text.alternatives(Checker.Protocol.OF_INTERACTORS));
    }
    Boolean named = details.map(NestedKeys.PIPES, "named"::equals);
    if (Boolean.TRUE.equals(named) && !protocol.canUseNamedPipes()) {
      throw details.fault(NestedKeys.PIPES, "can be named only under protocol: cms");
    }
    CheckerFile file = new CheckerFile(source, protocol);
    return new InteractorFile(
        written.reading(key, () -> CheckerOverride.CustomChecker.read(file, languages)), named);
  }

  /**
   * Makes the problem interactive. Its checker is kept only if it can run after a testlib
   * interactor. A problem that is already interactive keeps its pipes and its checker's role,
   * unless those are overridden.
   */
  Problem applyTo(Problem problem, boolean checkerStated) {
    Checker.External interactor = program.checker();
    Interaction.Interactive own =
        problem.interaction() instanceof Interaction.Interactive interactive ? interactive : null;
    boolean followed =
        interactor.protocol().canLeaveOutput()
            && (checkerStated
                || (own == null ? mayLeaveOutput() : own.separateInteractor() != null));
    boolean named =
        requireNonNullElse(
            namedPipes,
            own != null && own.namedPipes() && interactor.protocol().canUseNamedPipes());
    if (checkerStated && !followed) {
      throw new UsageException(
          problem.id()
              + ": an interactor of the "
              + interactor.protocol()
              + " protocol gives the verdict itself; remove the checker or comparison, from the contest file or the options");
    }
    return problem
        .withInteraction(new Interaction.Interactive(followed ? interactor : null, named, 1))
        .withCases(
            followed
                ? problem.cases()
                : problem.cases().stream().map(each -> each.withChecker(interactor)).toList())
        .hiding(List.of(program.file().source()));
  }

  /**
   * Whether the interactor may write a file for the checker. testlib.h always creates that file, so
   * the source is searched for {@code tout}.
   */
  private boolean mayLeaveOutput() {
    Sources sources = program.checker().programs().get(0).sources();
    return !Testlib.isIncludedBy(sources) || sources.mentions(TESTLIBS_OUTPUT);
  }
}

package jury.contest;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import jury.builtin.BuiltIn;
import jury.format.Format;
import jury.format.Listing;
import jury.format.plain.JudgeFile;
import jury.format.plain.PlainFormat;
import jury.sandbox.Tools;
import org.jspecify.annotations.Nullable;

/**
 * One problem as the organizer states it. Its folder has been recognised, but not read.
 *
 * @param origin the folder or zip that the organizer gave
 * @param folder where its files are: the origin, or where that is unpacked
 * @param plain whether the organizer says that the folder is only inputs and answers
 */
public record ProblemSettings(
    String id, Path origin, Path folder, boolean plain, Checking checking, Overrides rules) {

  Format format() {
    return plain ? Formats.PLAIN : Formats.of(Listing.of(folder));
  }

  /** Whether it is in a folder that states no rules. */
  boolean isPlainFolder() {
    return format() == Formats.PLAIN;
  }

  /**
   * The built-in problem that the folder says it is for or, if it is a plain one, that its id
   * names.
   */
  @Nullable BuiltIn builtIn() {
    BuiltIn named = BuiltIns.find(id);
    return named != null && isPlainFolder()
        ? named
        : BuiltIns.find(format().builtInId(Listing.of(folder)));
  }

  /** A file that looks like this problem's checker, if nobody has said how outputs are judged. */
  public @Nullable Path unexplainedChecker() {
    return unexplainedJudges().stream().findFirst().orElse(null);
  }

  /** Stating a comparison says that no such file is meant to judge. */
  List<Path> unexplainedJudges() {
    boolean compared = checking instanceof Checking.Compare && checking.replacesChecker();
    if (compared || !isPlainFolder() || builtIn() != null) {
      return List.of();
    }
    List<Path> stated = statedFiles().map(Tools::real).toList();
    return PlainFormat.seemingJudges(Listing.of(folder))
        .filter(file -> !stated.contains(Tools.real(file)))
        .filter(
            file ->
                switch (requireNonNull(JudgeFile.of(file))) {
                  case CHECKER -> !checking.replacesChecker();
                  case INTERACTOR -> rules.meeting().interactor() == null;
                  case GRADER -> rules.meeting().graders() == null;
                })
        .toList();
  }

  /** The checker, interactor and graders that the organizer names. */
  Stream<Path> statedFiles() {
    return Stream.concat(rules.meeting().files(), checking.files());
  }

  /** Whether a checker that the problem has of its own goes unused. */
  boolean replacesChecker() {
    return checking.replacesChecker() || rules.meeting().interactor() != null;
  }

  /** These settings, fit to be loaded before the organizer has chosen a checker. */
  public ProblemSettings withCheckerLeftOpen() {
    return unexplainedChecker() == null ? this : with(Checking.LEFT_OPEN, rules);
  }

  ProblemSettings with(Checking otherChecking, Overrides otherRules) {
    return new ProblemSettings(id, origin, folder, plain, otherChecking, otherRules);
  }
}

package jury.contest.load;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import jury.builtin.BuiltInProblem;
import jury.builtin.GeneratedPackage;
import jury.config.Keys;
import jury.contest.detect.Formats;
import jury.contest.rules.CheckerOverride;
import jury.contest.rules.ProblemOverrides;
import jury.format.Format;
import jury.format.Listing;
import jury.format.ProblemNames;
import jury.format.ReadOptions;
import jury.format.names.JudgeFile;
import jury.sandbox.HostTools;
import jury.text.FileNames;
import org.jspecify.annotations.Nullable;

/**
 * One problem as the organizer states it. Its folder has been recognised, but not read.
 *
 * @param origin the folder or zip that the organizer gave
 * @param listing that of the folder where its files are: in the origin, or where that is unpacked
 */
public record ProblemSettings(
    String id,
    Path origin,
    Listing listing,
    Format format,
    CheckerOverride checkerOverride,
    ProblemOverrides rules) {

  /** One that the organizer says nothing more of. */
  static ProblemSettings of(String id, Path origin, Listing listing, Format format) {
    return new ProblemSettings(
        id, origin, listing, format, CheckerOverride.AS_THE_FOLDER_SAYS, ProblemOverrides.NONE);
  }

  public Path folder() {
    return listing.folder();
  }

  /** Whether it is in a folder that states no rules. */
  public boolean isPlainFolder() {
    return format == Formats.PLAIN;
  }

  /**
   * The built-in problem that the folder says it is for or, if it is a plain one, that its id
   * names.
   */
  public @Nullable BuiltInProblem builtIn() {
    if (!isPlainFolder()) {
      return BuiltIns.find(GeneratedPackage.idAmong(format.keywords(listing)));
    }
    BuiltInProblem named = BuiltIns.find(id);
    return named != null ? named : BuiltIns.find(ProblemNames.of(folder()));
  }

  /** Whether this is its id, or that of the built-in problem which it is. */
  public boolean isCalled(String name) {
    BuiltInProblem named = BuiltIns.find(name);
    return FileNames.fold(id).equals(FileNames.fold(name))
        || (named != null && named.equals(builtIn()));
  }

  /** A file that looks like this problem's checker, if nobody has said how outputs are judged. */
  public @Nullable Path unexplainedChecker() {
    return unconfiguredJuryPrograms().stream().findFirst().orElse(null);
  }

  /**
   * The files that look like a checker, interactor or grader, but are not configured. None if the
   * organizer chose a comparison.
   */
  public List<Path> unconfiguredJuryPrograms() {
    boolean compared =
        checkerOverride instanceof CheckerOverride.ComparisonOverride
            && checkerOverride.replacesChecker();
    if (compared || builtIn() != null) {
      return List.of();
    }
    List<Path> stated = statedFiles().map(HostTools::real).toList();
    return format.unusedJuryPrograms(listing).stream()
        .filter(file -> !stated.contains(HostTools.real(file)))
        .filter(
            file ->
                switch (requireNonNull(JudgeFile.of(file))) {
                  case CHECKER -> !checkerOverride.replacesChecker();
                  case INTERACTOR -> !rules.has(Keys.INTERACTOR);
                  case GRADER -> !rules.has(Keys.INCLUDE);
                })
        .toList();
  }

  /** The checker, the interactor and the other programs that the organizer names. */
  public Stream<Path> statedFiles() {
    return Stream.of(rules.interaction().files(), checkerOverride.files(), rules.setterFiles())
        .flatMap(files -> files);
  }

  /** Whether a checker that the problem has of its own goes unused. */
  boolean replacesChecker() {
    return checkerOverride.replacesChecker() || rules.has(Keys.INTERACTOR);
  }

  /** The rules that the organizer states in place of the folder's. */
  Set<ReadOptions.Rule> statedRules() {

    return Arrays.stream(ReadOptions.Rule.values())
        .filter(
            rule ->
                switch (rule) {
                  case CHECKING -> checkerOverride.replacesChecker() || builtIn() != null;
                  case SCORING -> rules.has(Keys.SUBTASKS);
                  case TIME -> rules.has(Keys.TIME);
                  case MEMORY -> rules.has(Keys.MEMORY);
                  case IO -> rules.has(Keys.IO);
                  case LANGUAGES -> rules.has(Keys.ALLOWED_LANGUAGES);
                  case INTERACTOR -> rules.has(Keys.INTERACTOR);
                  case GRADERS -> rules.has(Keys.INCLUDE);
                })
        .collect(toSet());
  }

  ProblemSettings named(String otherId) {
    return new ProblemSettings(otherId, origin, listing, format, checkerOverride, rules);
  }

  /** These settings, fit to be loaded before the organizer has chosen a checker. */
  public ProblemSettings withCheckerLeftOpen() {
    return unexplainedChecker() == null ? this : with(CheckerOverride.LEFT_OPEN, rules);
  }

  public ProblemSettings with(CheckerOverride otherChecking, ProblemOverrides otherRules) {
    return new ProblemSettings(id, origin, listing, format, otherChecking, otherRules);
  }
}

package jury.contest;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import jury.format.Format;
import jury.format.Listing;
import jury.format.ProblemNames;
import jury.format.ReadOptions;
import jury.format.UnsupportedProblemException;
import jury.problem.Problem;
import jury.text.Names;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/** A folder whose rules are in a file of another judge's that Jury does not read. It is refused. */
final class ForeignSettings implements Format {
  private static final Map<String, String> JUDGES =
      Map.ofEntries(
          Map.entry("problem.xml", "Polygon"),
          Map.entry("task.yaml", "CMS for another layout than input/ and output/"),
          Map.entry("init.yml", "DMOJ"),
          Map.entry("config.yaml", "Hydro"),
          Map.entry("config.yml", "another judge"),
          Map.entry("problem.conf", "UOJ"),
          Map.entry("problem.json", "another judge"));

  @Override
  public boolean recognises(Listing folder) {
    return settingsIn(folder).isPresent();
  }

  @Override
  public Problem read(Listing folder, ReadOptions options) {
    throw refusal(settingsIn(folder).orElseThrow());
  }

  /** Refuses a plain folder that is only the tests of such a problem, or has one below it. */
  static void requireNoneAround(Path folder) {
    Path absolute = folder.toAbsolutePath().normalize();
    Path parent = absolute.getParent();
    // LemonLime keeps a problem in data/sum, and its settings beside data.
    Path top =
        ProblemNames.namingFolder(
            parent != null && Names.last(parent).equals("data") ? parent : absolute);
    for (Path above = parent; above != null && above.startsWith(top); above = above.getParent()) {
      refuseAny(Listing.of(above).files());
    }
    refuseAny(Listing.of(folder).filesBelow());
  }

  private static void refuseAny(Map<String, Path> files) {
    firstIn(files)
        .ifPresent(
            file -> {
              throw refusal(file);
            });
  }

  private static Optional<Path> settingsIn(Listing folder) {
    return firstIn(folder.files())
        .or(
            () ->
                folder.folders().entrySet().stream()
                    .filter(child -> ProblemNames.isGeneric(child.getKey()))
                    .flatMap(child -> firstIn(folder.below(child.getValue()).files()).stream())
                    .findFirst());
  }

  private static Optional<Path> firstIn(Map<String, Path> files) {
    return files.entrySet().stream()
        .filter(file -> judgeOf(Names.fileName(file.getKey())) != null)
        .map(Map.Entry::getValue)
        .findFirst();
  }

  private static @Nullable String judgeOf(String name) {
    return Names.extension(name).equalsIgnoreCase("cdf")
        ? "LemonLime"
        : JUDGES.get(Names.fold(name));
  }

  private static UsageException refusal(Path file) {
    return new UnsupportedProblemException(
        Names.of(file)
            + " holds settings of "
            + judgeOf(Names.last(file))
            + ", which Jury does not read, and they may change"
            + " scores. To use only the X.in and X.ans files, and state the limits, points and checker yourself, give"
            + " --format plain, or in the contest file format: plain");
  }
}

package jury.contest;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import jury.format.Format;
import jury.format.Listing;
import jury.format.ProblemNames;
import jury.format.ReadOptions;
import jury.format.UnsupportedProblemException;
import jury.problem.Problem;
import jury.text.Names;
import jury.text.UsageException;

/** A folder whose rules are in a file of another judge's that Jury does not read. It is refused. */
final class ForeignSettings implements Format {
  private static final Map<String, String> JUDGES =
      Map.ofEntries(
          Map.entry("task.yaml", "CMS for another layout than input/ and output/"),
          Map.entry("config.ini", "Vijos"),
          Map.entry("data.yml", "SYZOJ"),
          Map.entry("problem.conf", "UOJ"),
          Map.entry("problem.json", "another judge"));

  private static final String AS_PLAIN =
      " To use only the X.in and X.ans files, and state the limits, points and checker yourself, give --format plain,"
          + " or in the contest file format: plain";

  @Override
  public boolean recognises(Listing folder) {
    return settingsIn(folder).isPresent();
  }

  @Override
  public Problem read(Listing folder, ReadOptions options) {
    throw refusal(settingsIn(folder).orElseThrow());
  }

  /**
   * Refuses a plain folder that is only the tests of a problem with rules, or has such a problem
   * below it.
   */
  static void requireNoneAround(Listing folder) {
    Path absolute = folder.folder().toAbsolutePath().normalize();
    Path parent = absolute.getParent();
    // LemonLime keeps a problem in data/sum, and its settings beside data.
    Path top =
        ProblemNames.namingFolder(
            parent != null && Names.last(parent).equals("data") ? parent : absolute);
    for (Path above = parent; above != null && above.startsWith(top); above = above.getParent()) {
      refuseAny(Listing.of(above).files());
    }
    refuseAny(folder.filesBelow());
  }

  private static void refuseAny(Map<String, Path> files) {
    for (Path file : files.values()) {
      String name = Names.last(file);
      if (JUDGES.containsKey(Names.fold(name))
          && !Formats.statesRules(Listing.of(file.resolveSibling("")))) {
        throw refusal(file);
      }
      if (name.matches(Formats.SETTINGS_FILES)
          && !name.matches("(?i)problem\\.yaml|contest\\.xml")) {
        throw new UnsupportedProblemException(
            Names.of(file)
                + " holds rules for the cases that were given; to follow them, give its folder in their place."
                + AS_PLAIN);
      }
    }
  }

  private static Optional<Path> settingsIn(Listing folder) {
    return Stream.concat(
            Stream.of(folder),
            folder.folders().keySet().stream().filter(ProblemNames::isGeneric).map(folder::inside))
        .flatMap(listing -> listing.files().values().stream())
        .filter(file -> JUDGES.containsKey(Names.fold(Names.last(file))))
        .findFirst();
  }

  private static UsageException refusal(Path file) {
    return new UnsupportedProblemException(
        Names.of(file)
            + " holds settings of "
            + JUDGES.get(Names.fold(Names.last(file)))
            + ", which Jury does not read, and they may change scores."
            + AS_PLAIN);
  }
}

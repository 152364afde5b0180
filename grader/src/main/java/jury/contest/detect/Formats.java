package jury.contest.detect;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import jury.format.Format;
import jury.format.Listing;
import jury.format.PackageZips;
import jury.format.UnsupportedProblemException;
import jury.format.cms.CmsFormat;
import jury.format.dmoj.DmojFormat;
import jury.format.handout.HandoutFormat;
import jury.format.hydro.HydroFormat;
import jury.format.icpc.IcpcFormat;
import jury.format.lemon.LemonFormat;
import jury.format.plain.Pairing;
import jury.format.plain.PlainFormat;
import jury.format.polygon.PolygonFormat;
import jury.text.FileNames;
import jury.text.Text;

/** The one list of problem formats. */
public final class Formats {
  public static final Format PLAIN = new PlainFormat();

  /** Those that keep their rules in a file. The first that recognises a folder reads it. */
  private static final List<Format> STATED =
      List.of(
          new IcpcFormat(),
          new PolygonFormat(),
          new CmsFormat(),
          new LemonFormat(),
          new DmojFormat(),
          new HydroFormat(),
          new HandoutFormat());

  private static final Format FOREIGN = new UnsupportedFormat();

  /** The names of those files, as a regular expression. */
  public static final String SETTINGS_FILES = markersOf(Format.Holds.values());

  /** Those of them that hold some problem's rules. */
  static final String RULES_FILES = markersOf(Format.Holds.PROBLEM, Format.Holds.WHOLE_CONTEST);

  private static final String WHOLE_CONTEST_FILES = markersOf(Format.Holds.WHOLE_CONTEST);

  private Formats() {}

  private static String markersOf(Format.Holds... kinds) {
    StringJoiner pattern = new StringJoiner("|", "(?i:", ")");
    for (Format format : STATED) {
      for (Format.Marker marker : format.markers()) {
        if (List.of(kinds).contains(marker.holds())) {
          pattern.add(marker.path());
        }
      }
    }
    return pattern.toString();
  }

  /** A folder that no format recognises may still have plain cases further down. */
  public static Format of(Listing folder) {
    return Stream.concat(STATED.stream(), Stream.of(FOREIGN))
        .filter(format -> format.recognises(folder))
        .findFirst()
        .orElse(PLAIN);
  }

  /** Whether a folder is in one format, and not a folder of problems. */
  public static boolean isProblem(Listing folder) {
    return of(folder) != PLAIN || PLAIN.recognises(folder);
  }

  /** Whether a folder has plain cases, in it or a few levels below. */
  public static boolean holdsCases(Listing folder) {
    return Pairing.holdsCases(folder);
  }

  /** How many plain cases lie below a folder. */
  public static int countCases(Listing folder) {
    return Pairing.below(folder).size();
  }

  public static boolean statesRules(Listing folder) {
    return STATED.stream().anyMatch(format -> format.recognises(folder));
  }

  /** Refuses a folder that two formats could read, since their rules may differ. */
  public static void requireOnlyOne(Listing folder) {
    if (STATED.stream().filter(format -> format.recognises(folder)).count() > 1) {
      throw new UnsupportedProblemException(
          FileNames.of(folder.folder())
              + " has the settings of more than one judge: "
              + Text.abbreviatedList(
                  Stream.of(folder, folder.inside("testdata"))
                      .flatMap(listing -> listing.files().keySet().stream())
                      .filter(name -> name.matches(SETTINGS_FILES))
                      .toList())
              + ". Keep those that are to be followed, and move the others out");
    }
  }

  /** Whether a path is the settings file of a whole contest, which then stands for its folder. */
  public static boolean isWholeContestFile(Path path) {
    return FileNames.last(path).matches(WHOLE_CONTEST_FILES) && !Files.isDirectory(path);
  }

  /** Whether a file, folder or zip is a whole contest: problems and hand-ins. */
  public static boolean isWholeContest(Path path) {
    if (PackageZips.isZip(path)) {
      return PackageZips.hasNearTop(path, WHOLE_CONTEST_FILES);
    }
    return isWholeContestFile(path)
        || (Files.isDirectory(path)
            && of(Listing.of(path)).markers().stream()
                .anyMatch(marker -> marker.holds() == Format.Holds.WHOLE_CONTEST));
  }
}

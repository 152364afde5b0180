package jury.contest.detect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jury.builtin.GeneratedPackage;
import jury.config.Keys;
import jury.format.Format;
import jury.format.Listing;
import jury.format.ProblemNames;
import jury.format.ReadOptions;
import jury.format.UnsupportedProblemException;
import jury.problem.Problem;
import jury.text.Content;
import jury.text.FileNames;
import jury.text.Remedy;
import jury.text.TextNormalizer;
import jury.text.UsageException;

/**
 * A folder whose rules are in a file of another judge's that Jury does not read. It is refused.
 * Such a file is known by its name, or by having the syntax of settings and stating limits or
 * subtasks.
 */
public final class UnsupportedFormat implements Format {
  private static final String CENA = "dataconf.xml";
  private static final String BARE_PACKAGE = "an ICPC package that lacks its problem.yaml";
  private static final Map<String, String> JUDGES =
      Map.ofEntries(
          Map.entry("task.yaml", "CMS for another layout than input/ and output/"),
          Map.entry("task.yaml.orig", "task-maker"),
          Map.entry("task.toml", "task-maker"),
          Map.entry("config.ini", "Vijos"),
          Map.entry("config.yml", "Sinol"),
          Map.entry("data.yml", "SYZOJ"),
          Map.entry("problem.conf", "UOJ"),
          Map.entry("problem.json", "TPS or another judge"),
          Map.entry("subtasks.json", "TPS"),
          Map.entry(CENA, "Cena"),
          Map.entry("settings.cfg", "Themis"),
          Map.entry("info.toml", "Library Checker"),
          Map.entry("serve.cfg", "ejudge"),
          Map.entry("problem.cfg", "ejudge"),
          Map.entry("valuer.cfg", "ejudge"),
          Map.entry("testdata.yaml", BARE_PACKAGE),
          Map.entry("test_group.yaml", BARE_PACKAGE),
          Map.entry("domjudge-problem.ini", BARE_PACKAGE));

  private static final Pattern SETTINGS_SYNTAX =
      Pattern.compile("(?i).+\\.(ya?ml|json|toml|xml|ini|cfg|conf|properties)|info|config");
  private static final Pattern STATES_RULES =
      Pattern.compile(
          "(?im)(^|[\\s{,<\"'])((time|memory)[-_]?limit\\w*|subtasks|test_cases)[\"']?[ \\t]*[:=>]"
              + "|^[ \\t]*(time|memory|weights)[ \\t]*=[ \\t]*\\d");

  /** Jury's own contest files and reports speak of limits too. */
  private static final Pattern JURYS_OWN =
      Pattern.compile("(?m)(^|[{,] ?)\"?problems\"?:|\"schemaVersion\"|<testsuites");

  private static final int SEARCHED_BYTES = 1 << 16;

  private static final Remedy AS_PLAIN =
      Keys.FORMAT.remedy(
          "to use only the X.in and X.ans files, and state the limits, points and checker yourself",
          "plain");

  @Override
  public List<Marker> markers() {
    return List.of();
  }

  @Override
  public boolean recognises(Listing folder) {
    return settingsIn(folder).isPresent();
  }

  @Override
  public Problem read(Listing folder, ReadOptions options) {
    throw refusal(settingsIn(folder).orElseThrow());
  }

  /** Whether a file holds rules for some judge, be it one whose format Jury reads. */
  public static boolean looksLikeSettings(Path file) {
    return hasNameOfSettings(file) || statesRules(file);
  }

  public static boolean hasNameOfSettings(Path file) {
    String name = FileNames.fold(FileNames.last(file));
    return JUDGES.containsKey(name) || name.matches(Formats.RULES_FILES);
  }

  private static boolean statesRules(Path file) {
    if (!SETTINGS_SYNTAX.matcher(FileNames.last(file)).matches()
        || !UnloadedCaseFinder.canBeRead(file)) {
      return false;
    }
    String start =
        new String(
            TextNormalizer.withoutByteOrderMark(Content.of(file).head(SEARCHED_BYTES)), UTF_8);
    return STATES_RULES.matcher(start).find() && !JURYS_OWN.matcher(start).find();
  }

  /**
   * Refuses a plain folder of tests if a folder above or below it has a judge's settings file,
   * whose rules would be ignored.
   */
  public static void requireNoneAround(Listing folder) {
    Path absolute = folder.folder().toAbsolutePath().normalize();
    Path parent = absolute.getParent();
    // LemonLime keeps a problem in data/sum, and its settings beside data. Cena keeps them in it.
    Path top =
        ProblemNames.namingFolder(
            parent != null && FileNames.last(parent).equals("data") ? parent : absolute);
    for (Path above = parent; above != null && above.startsWith(top); above = above.getParent()) {
      Listing listing = Listing.of(above);
      // A built-in problem brings its own rules to any part of its package.
      if (!Formats.statesRules(listing)
          || GeneratedPackage.idAmong(Formats.of(listing).keywords(listing)) == null) {
        refuseAny(listing.files().values());
      }
    }
    refuseAny(Stream.of(absolute.resolveSibling(CENA)).filter(Files::exists).toList());
    refuseAny(folder.filesBelow().values());
  }

  /** Refuses settings that lie with cases which are read as plain ones. It names the main file. */
  public static void refuseAny(Collection<Path> files) {
    Optional<Path> settings =
        files.stream()
            .filter(UnsupportedFormat::looksLikeSettings)
            .min(comparing(file -> !FileNames.last(file).matches(Formats.SETTINGS_FILES)));
    if (settings.isPresent()) {
      throw refusal(settings.get());
    }
  }

  private static Optional<Path> settingsIn(Listing folder) {
    return Stream.concat(
            Stream.of(folder),
            folder.folders().keySet().stream().filter(ProblemNames::isGeneric).map(folder::inside))
        .flatMap(listing -> listing.files().values().stream())
        .filter(file -> JUDGES.containsKey(FileNames.fold(FileNames.last(file))))
        .findFirst();
  }

  private static UsageException refusal(Path file) {
    if (FileNames.last(file).matches(Formats.SETTINGS_FILES)
        && Formats.statesRules(Listing.of(file.resolveSibling("")))) {
      return new UnsupportedProblemException(
          FileNames.of(file)
              + " holds rules for the cases that were given; to follow them, give its folder in their place",
          AS_PLAIN);
    }
    return new UnsupportedProblemException(
        FileNames.of(file)
            + " holds settings of "
            + JUDGES.getOrDefault(FileNames.fold(FileNames.last(file)), "another judge")
            + ", which Jury does not read, and they may change scores",
        AS_PLAIN);
  }
}

package jury.format.icpc;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.regex.Pattern;
import jury.format.Format;
import jury.format.Listing;
import jury.format.ReadOptions;
import jury.problem.Problem;
import jury.settings.Settings;

/** A folder with a {@code problem.yaml}. */
public final class IcpcFormat implements Format {
  /** The folders for testing validators, the files that a case brings, and settings. */
  private static final Pattern NO_CASE =
      Pattern.compile("(?i)((in)?valid_\\w+|bad|fuzz|testing_tool_test|.+\\.files)/.+|.+\\.yaml");

  @Override
  public List<Marker> markers() {
    return List.of(new Marker("problem\\.yaml", Holds.PROBLEM));
  }

  /** Hydro has a {@code problem.yaml} too, beside a {@code testdata/}. */
  @Override
  public boolean recognises(Listing folder) {
    return folder.file("problem.yaml") != null
        && (folder.folder("data") != null || folder.folder("testdata") == null);
  }

  @Override
  public List<String> keywords(Listing folder) {
    Settings yaml = settings(folder);
    return yaml.isSection("keywords") ? List.of() : yaml.words("keywords");
  }

  @Override
  public boolean allowsOnlySamples(Path folder) {
    return Files.isDirectory(folder.resolve("data/secret"))
        && !Files.exists(folder.resolve("generators"));
  }

  @Override
  public boolean gradesOwnAnswers() {
    return true;
  }

  @Override
  public Problem read(Listing folder, ReadOptions options) {
    return new PackageReader(folder, settings(folder), options).read();
  }

  @Override
  public SortedMap<String, Path> filesAmongCases(Listing folder, Problem read) {
    SortedMap<String, Path> files = folder.inside("data").filesBelow();
    files.keySet().removeIf(NO_CASE.asMatchPredicate());
    return files;
  }

  private static Settings settings(Listing folder) {
    return Settings.read(requireNonNull(folder.file("problem.yaml")));
  }
}

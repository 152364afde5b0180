package jury.format.icpc;

import static java.util.Objects.requireNonNull;

import java.util.List;
import jury.format.Format;
import jury.format.Listing;
import jury.format.ReadOptions;
import jury.problem.Problem;
import jury.settings.Settings;
import org.jspecify.annotations.Nullable;

/** A folder with a {@code problem.yaml}. */
public final class IcpcFormat implements Format {
  /** The keyword of a built-in problem's package is this and the problem's id. */
  public static final String BUILT_IN_KEYWORD = "jury-";

  /** Hydro has a {@code problem.yaml} too, beside a {@code testdata/}. */
  @Override
  public boolean recognises(Listing folder) {
    return folder.file("problem.yaml") != null
        && (folder.folder("data") != null || folder.folder("testdata") == null);
  }

  @Override
  public @Nullable String builtInId(Listing folder) {
    Settings yaml = settings(folder);
    return (yaml.isSection("keywords") ? List.<String>of() : yaml.words("keywords"))
        .stream()
            .filter(keyword -> keyword.startsWith(BUILT_IN_KEYWORD))
            .map(keyword -> keyword.substring(BUILT_IN_KEYWORD.length()))
            .findFirst()
            .orElse(null);
  }

  @Override
  public Problem read(Listing folder, ReadOptions options) {
    return new PackageReader(folder, settings(folder), options).read();
  }

  private static Settings settings(Listing folder) {
    return Settings.read(requireNonNull(folder.file("problem.yaml")));
  }
}

package jury.problem;

import static java.util.Comparator.comparing;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import jury.model.BuiltIn;
import jury.model.Case;
import jury.model.Limits;
import jury.model.Names;
import jury.model.Problem;
import jury.settings.Settings;
import org.jspecify.annotations.Nullable;

/** Reads a folder that has a {@code problem.yaml}. */
final class PackageReader {
  private PackageReader() {}

  /** The built-in problem that a package's keywords name, if any. */
  static @Nullable BuiltIn builtIn(Settings problem, List<BuiltIn> builtIns) {
    for (BuiltIn builtIn : builtIns) {
      if (problem.words("keywords").contains(GeneratedPackage.keyword(builtIn))) {
        return builtIn;
      }
    }
    return null;
  }

  static Problem read(Listing root, Settings problem, @Nullable BuiltIn builtIn) {
    if (builtIn == null) {
      throw problem.fault(
          "keywords", "must hold jury-pots or jury-ttwo to say which problem this is");
    }
    List<Case> cases = new ArrayList<>();
    Path dataFolder = root.folder("data");
    if (dataFolder != null) {
      Listing data = root.below(dataFolder);
      for (String part : List.of("sample", "secret")) {
        Path folder = data.folder(part);
        for (CaseFiles.Found found :
            folder == null
                ? List.<CaseFiles.Found>of()
                : CaseFiles.below(data.below(folder), part + "/")) {
          String description =
              found.settings() == null ? null : Settings.read(found.settings()).text("description");
          cases.add(new Case(found.id(), found.input(), found.answer(), description));
        }
      }
    }
    cases.sort(comparing(Case::id));
    Path origin = root.folder().resolve(GeneratedPackage.ORIGIN);
    String seed = Files.exists(origin) ? Settings.read(origin).text("seed") : null;
    return new Problem(
        Names.last(root.folder()),
        root.folder(),
        builtIn,
        cases,
        seed,
        limits(problem.section("limits")));
  }

  private static Limits limits(Settings limits) {
    return new Limits(
        Math.round(1000 * limits.number("time_limit", 1, 0.001, Limits.MOST_SECONDS)),
        (int) limits.number("memory", Limits.DEFAULT.memoryMiB(), 1, Limits.MOST_MEMORY_MIB),
        (int) limits.number("output", Limits.DEFAULT.outputMiB(), 1, Limits.MOST_OUTPUT_MIB));
  }
}

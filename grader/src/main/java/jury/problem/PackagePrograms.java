package jury.problem;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jury.model.Case;
import jury.model.Names;
import jury.model.Problem;
import jury.model.Sources;
import jury.model.Validation;
import jury.settings.Settings;

/** The validators in a package, and the cases that test them. */
public final class PackagePrograms {
  private PackagePrograms() {}

  public static List<Validation.Helper> inputValidators(Problem problem) {
    Listing root = Listing.of(problem.folder());
    return Stream.of("input_validators", "input_format_validators")
        .flatMap(folder -> in(root, folder, problem.rules().constants()).stream())
        .toList();
  }

  /** The cases in a folder such as {@code data/invalid_input}. */
  public static List<Case> casesIn(Problem problem, String part) {
    Listing root = Listing.of(problem.folder());
    return new PackageReader(
            root, Settings.read(requireNonNull(root.file("problem.yaml"))), warning -> {})
        .casesIn(part);
  }

  /** Each file and folder in one of a package's folders, as a program. */
  static List<Validation.Helper> in(Listing root, String name, Map<String, String> constants) {
    Path folder = root.folder(name);
    List<Validation.Helper> programs = new ArrayList<>();
    if (folder != null) {
      root.below(folder)
          .all()
          .forEach(
              (program, path) -> {
                if (!Names.stem(program).equalsIgnoreCase("readme")) {
                  programs.add(read(name + "/" + program, path, constants));
                }
              });
    }
    return programs;
  }

  /** One of a package's folders as a single program. */
  static Validation.Helper one(Listing root, String name, Map<String, String> constants) {
    return read(name, requireNonNull(root.folder(name)), constants);
  }

  private static Validation.Helper read(String name, Path path, Map<String, String> constants) {
    return new Validation.Helper(
        name, Sources.of(Constants.fill(ProgramFolder.read(path), constants)));
  }
}

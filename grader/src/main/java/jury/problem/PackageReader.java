package jury.problem;

import static java.util.Comparator.comparing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jury.model.BuiltIn;
import jury.model.Case;
import jury.model.Group;
import jury.model.Limits;
import jury.model.Names;
import jury.model.PackageRules;
import jury.model.PackageRules.Version;
import jury.model.Problem;
import jury.model.UsageException;
import jury.model.Validation;
import jury.settings.Settings;
import org.jspecify.annotations.Nullable;

/** Reads a folder that has a {@code problem.yaml}. */
final class PackageReader {
  private static final List<String> JUDGED = List.of("sample", "secret");

  private final Listing root;
  private final Settings yaml;
  private final Metadata metadata;
  private final Consumer<String> warnings;

  PackageReader(Listing root, Settings yaml, Consumer<String> warnings) {
    this.root = root;
    this.yaml = yaml;
    this.metadata = new Metadata(yaml, warnings);
    this.warnings = warnings;
  }

  /** The built-in problem that a package's keywords name, if any. */
  static @Nullable BuiltIn builtIn(Settings problem, List<BuiltIn> builtIns) {
    List<String> keywords = problem.isSection("keywords") ? List.of() : problem.words("keywords");
    for (BuiltIn builtIn : builtIns) {
      if (keywords.contains(GeneratedPackage.keyword(builtIn))) {
        return builtIn;
      }
    }
    return null;
  }

  /** A built-in problem's package, which gives only cases and limits: the rest is built in. */
  Problem read(BuiltIn builtIn) {
    List<Case> cases = new ArrayList<>();
    Listing data = data();
    for (String part : JUDGED) {
      Path folder = data.folder(part);
      for (CaseFiles.Found found :
          folder == null
              ? List.<CaseFiles.Found>of()
              : CaseFiles.below(data.below(folder), part + "/")) {
        String description =
            found.settings() == null ? null : Settings.read(found.settings()).text("description");
        cases.add(
            new Case(found.id(), found.input(), found.answer(), description, Case.Arguments.NONE));
      }
    }
    cases.sort(comparing(Case::id));
    Path origin = root.folder().resolve(GeneratedPackage.ORIGIN);
    return new Problem(
        Names.last(root.folder()),
        builtIn.title(),
        root.folder(),
        new Validation.Replay(builtIn),
        cases,
        Group.equalShares(cases),
        metadata.limits(Limits.DEFAULT.memoryMiB()),
        PackageRules.NONE,
        Files.exists(origin) ? Settings.read(origin).text("seed") : null);
  }

  Problem read() {
    requireLinksInside();
    if (!PackagePrograms.in(root, "static_validator", Map.of()).isEmpty()) {
      throw Keys.unsupported(yaml, "static_validator/", "a static validator");
    }
    DataFolder data = new DataReader(metadata, warnings).read(data(), JUDGED);
    List<Case> cases = data.allCases();
    refuseWhatWouldBeOverlooked(cases);
    String id = Names.last(root.folder());
    Problem problem =
        new Problem(
            id,
            metadata.title(id),
            root.folder(),
            validation(),
            cases,
            scoring(data, cases),
            metadata.limits(),
            metadata.rules(included()),
            null);
    Settings domjudge = domjudgeLimit();
    return metadata.givesTimeLimit() || !domjudge.has("timelimit")
        ? problem
        : problem.withTime(
            Math.round(1000 * domjudge.number("timelimit", 1, 0.001, Limits.MOST_SECONDS)));
  }

  /** Files that look as if they decide verdicts, but lie where the format does not read them. */
  private void refuseWhatWouldBeOverlooked(List<Case> cases) {
    for (String name : root.files().keySet()) {
      if (name.matches("(?i)(testdata|test_group)\\.ya?ml|output_validators?\\.\\w+")) {
        throw new UsageException(
            Names.of(root.folder())
                + "/"
                + name
                + " would not be read there; group files go in data/, and a validator in its own folder");
      }
    }
    Listing data = data();
    boolean onlySamples = cases.stream().allMatch(Case::sample);
    data.folders()
        .forEach(
            (name, folder) -> {
              if (!JUDGED.contains(Names.fold(name))
                  && !name.matches("(in)?valid_\\w+")
                  && !data.below(folder).withExtension("in").isEmpty()) {
                String fault =
                    Names.of(folder) + " has cases, but only sample/ and secret/ are judged";
                if (onlySamples) {
                  throw new UsageException(fault + "; move them");
                }
                warnings.accept(fault);
              }
            });
    if (onlySamples && !cases.isEmpty()) {
      warnings.accept(Names.of(root.folder()) + " has no secret cases, only samples");
    }
    Path ini = root.file("domjudge-problem.ini");
    Settings special = ini == null ? Settings.empty() : domjudgeKey(ini, "special_(?:run|compare)");
    if (!special.keys().isEmpty()) {
      throw Keys.unsupported(
          special, special.keys().iterator().next(), "a script that only a DOMjudge server has");
    }
  }

  /** The cases in one of the folders that test the validators. */
  List<Case> casesIn(String part) {
    return new DataReader(metadata, warnings).read(data(), List.of(part)).allCases();
  }

  private Listing data() {
    Path data = root.folder("data");
    if (data == null) {
      throw new UsageException(
          Names.of(root.folder())
              + " has no data/ folder, so it has no cases; generate or add them");
    }
    return root.below(data);
  }

  private Group scoring(DataFolder data, List<Case> cases) {
    Map<String, Integer> indices = new HashMap<>();
    cases.forEach(each -> indices.put(each.id(), indices.size()));
    Set<String> keys =
        data.tree()
            .flatMap(folder -> folder.ownOrEmpty().keys().stream())
            .collect(Collectors.toSet());
    if (metadata.version() != Version.LEGACY
        && Collections.disjoint(keys, DataReader.LEGACY_GROUP_KEYS)) {
      return metadata.scoring()
          ? new ModernGroups(indices).scoring(data)
          : new ModernGroups(indices).passFail(data);
    }
    if (!Collections.disjoint(keys, DataReader.MODERN_GROUP_KEYS)) {
      throw new UsageException(
          Names.of(root.folder())
              + " mixes legacy scoring keys, such as grader_flags, with newer ones, such as max_score; use one kind");
    }
    return new LegacyGroups(metadata, indices).of(data);
  }

  private Validation validation() {
    List<Validation.Helper> validators =
        new ArrayList<>(PackagePrograms.in(root, "output_validators", metadata.constants()));
    if (!PackagePrograms.in(root, "output_validator", Map.of()).isEmpty()) {
      validators.add(PackagePrograms.one(root, "output_validator", metadata.constants()));
    }
    boolean custom = metadata.validationHas("custom");
    if (custom && validators.isEmpty()) {
      throw yaml.fault("validation", "is custom, but output_validators/ has no program");
    }
    if (!custom && !validators.isEmpty() && metadata.version() == Version.LEGACY) {
      throw yaml.fault(
          "validation",
          "is default, but the package has an output validator; say validation: custom, or remove it");
    }
    return validators.isEmpty()
        ? new Validation.Default()
        : new Validation.Custom(validators, metadata.validatorLimits());
  }

  private Map<String, SortedMap<String, byte[]>> included() {
    Map<String, SortedMap<String, byte[]>> included = new TreeMap<>();
    Path include = root.folder("include");
    if (include != null) {
      root.below(include)
          .folders()
          .forEach(
              (language, folder) ->
                  included.put(
                      language, Constants.fill(ProgramFolder.read(folder), metadata.constants())));
    }
    return included;
  }

  /** DOMjudge keeps a time limit in one of two files of its own. */
  private Settings domjudgeLimit() {
    Path plain = root.folder().resolve(".timelimit");
    Path ini = root.file("domjudge-problem.ini");
    if (Files.exists(plain)) {
      return Settings.read(plain, text -> "timelimit: " + text.strip());
    }
    return ini == null ? Settings.empty() : domjudgeKey(ini, "timelimit");
  }

  /** The first line of an INI file that gives such a key a value, as YAML. */
  private static Settings domjudgeKey(Path ini, String key) {
    Pattern line = Pattern.compile("(?m)^[ \\t]*(" + key + ")[ \\t]*=[ \\t]*['\"]?([\\w.-]+)");
    return Settings.read(
        ini,
        text ->
            line.matcher(text)
                .results()
                .map(found -> found.group(1) + ": " + found.group(2))
                .findFirst()
                .orElse(""));
  }

  /**
   * A link out of the cases could hand one of the organizer's files to a contestant's program. One
   * to a shared header is common in validators, and harms nobody.
   */
  private void requireLinksInside() {
    try {
      Path inside = root.folder().toRealPath();
      try (Stream<Path> paths = Files.walk(inside)) {
        for (Path link : paths.filter(Files::isSymbolicLink).toList()) {
          String name = Names.of(inside.relativize(link));
          if (Files.exists(link) && link.toRealPath().startsWith(inside)) {
            continue;
          }
          String fault =
              Names.of(root.folder())
                  + "/"
                  + name
                  + " is a link that leads nowhere, or out of the package";
          if (name.matches("(data|include)(/[^.][^/]*)*")) {
            throw new UsageException(fault + "; put the file itself there");
          }
          if (name.matches("(submissions|\\w+_validators?)(/[^.][^/]*)*")) {
            warnings.accept(fault);
          }
        }
      }
    } catch (IOException e) {
      throw UsageException.cannot("read", root.folder(), e);
    }
  }
}

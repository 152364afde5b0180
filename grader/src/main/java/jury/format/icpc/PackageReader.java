package jury.format.icpc;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import jury.format.CaseFiles;
import jury.format.Constants;
import jury.format.Listing;
import jury.format.ProgramFolder;
import jury.format.ReadOptions;
import jury.problem.Case;
import jury.problem.CaseGroup;
import jury.problem.Interaction;
import jury.problem.JuryProgram;
import jury.problem.Problem;
import jury.problem.SubmissionKind;
import jury.settings.Settings;
import jury.text.FileNames;
import jury.text.UsageException;

/** Reads one package. */
final class PackageReader {
  static final List<String> JUDGED = List.of("sample", "secret");

  private final Listing root;
  private final Settings yaml;
  private final ReadOptions options;
  private final Metadata metadata;
  private final DomjudgeFiles domjudge;

  PackageReader(Listing root, Settings yaml, ReadOptions options) {
    this.root = root;
    this.yaml = yaml;
    this.options = options;
    this.metadata = new Metadata(yaml, options.warnings());
    this.domjudge = new DomjudgeFiles(root);
  }

  Problem read() {
    PackageChecks checks = new PackageChecks(root, options.warnings());
    checks.requireLinksInside();
    checks.refuseMisplacedSettings();
    refuseUnsupported();
    new UngeneratedData(root).refuse(metadata.interaction() instanceof Interaction.Batch);
    Listing dataFolder = dataFolder();
    DataReader reader = new DataReader(metadata, validators(), options.warnings());
    DataFolder data = reader.read(dataFolder, JUDGED);
    CaseFiles.requireUsable(reader.found());
    List<Case> cases = data.allCases();
    boolean onlySamples = cases.stream().allMatch(Case::sample);
    if (onlySamples && !cases.isEmpty()) {
      options.warnings().accept(FileNames.of(root.folder()) + " has no secret cases, only samples");
    }
    Problem problem =
        Problem.of(
                options.id(),
                root.folder(),
                cases,
                new PackageMaterials(root, dataFolder, metadata, reader))
            .withTitle(metadata.title(options.id()))
            .scoredBy(scoring(data, cases))
            .withLimits(metadata.limits())
            .withTiming(metadata.timing())
            .withInteraction(metadata.interaction())
            .withProgramRules(metadata.programRules(included(), options));
    if (metadata.takesOutputs()) {
      problem = problem.withStatedKind(SubmissionKind.OUTPUTS);
    }
    if (metadata.givesOutputLimit()) {
      problem = problem.withOutputLimit(metadata.limits().outputMiB());
    }
    OptionalLong millis =
        metadata.givesTimeLimit() ? OptionalLong.empty() : domjudge.timeLimitMillis();
    if (millis.isPresent()) {
      problem = problem.withTimeLimit(millis.getAsLong());
    }
    if (metadata.scoring()
        && metadata.version() == Version.LEGACY
        && !options.states(ReadOptions.Rule.SCORING)) {
      DomjudgeScoring.difference(problem, data).ifPresent(options.warnings());
    }
    return problem;
  }

  private void refuseUnsupported() {
    if (!PackageMaterials.programsIn(root, "static_validator", Map.of()).isEmpty()) {
      throw Keys.unsupported(yaml, "static_validator/", "a static validator");
    }
    Settings run = domjudge.iniKey("special_run");
    if (run.has("special_run") && !(metadata.interaction() instanceof Interaction.Interactive)) {
      throw Keys.unsupported(run, "special_run", "a script that only a DOMjudge server has");
    }
  }

  private Listing dataFolder() {
    Path data = root.folder("data");
    if (data == null) {
      throw new UsageException(
          FileNames.of(root.folder())
              + " has no data/ folder, so it has no cases; generate or add them");
    }
    return root.below(data);
  }

  private CaseGroup scoring(DataFolder data, List<Case> cases) {
    Map<String, Integer> indices = new HashMap<>();
    cases.forEach(each -> indices.put(each.id(), indices.size()));
    Set<String> keys =
        data.tree().flatMap(folder -> folder.ownOrEmpty().keys().stream()).collect(toSet());
    if (metadata.version() != Version.LEGACY
        && Collections.disjoint(keys, DataReader.LEGACY_GROUP_KEYS)) {
      return metadata.scoring()
          ? new ModernGroups(indices).scoring(data)
          : new ModernGroups(indices).passFail(data);
    }
    if (!Collections.disjoint(keys, DataReader.MODERN_GROUP_KEYS)) {
      throw new UsageException(
          FileNames.of(root.folder())
              + " mixes legacy scoring keys, such as grader_flags, with newer ones, such as max_score; use one kind");
    }
    return new LegacyGroups(metadata, indices).of(data);
  }

  /** The package's own output validators; none if the default one judges. */
  private List<JuryProgram> validators() {
    Map<String, String> constants = metadata.constants();
    List<JuryProgram> validators =
        new ArrayList<>(PackageMaterials.programsIn(root, "output_validators", constants));
    if (!PackageMaterials.programsIn(root, "output_validator", Map.of()).isEmpty()) {
      validators.add(
          PackageMaterials.program(
              "output_validator", requireNonNull(root.folder("output_validator")), constants));
    }
    if (!options.states(ReadOptions.Rule.CHECKING)
        && !options.states(ReadOptions.Rule.INTERACTOR)) {
      requireAsDeclared(validators);
    }
    return validators;
  }

  /** DOMjudge's export names the validator that it includes as {@code special_compare}. */
  private void requireAsDeclared(List<JuryProgram> validators) {
    if (!(metadata.interaction() instanceof Interaction.Batch) && validators.size() != 1) {
      throw new UsageException(
          FileNames.of(root.folder())
              + " is "
              + metadata.interaction().describe()
              + ", which needs exactly one output validator; it has "
              + validators.size());
    }
    Settings compare = domjudge.iniKey("special_compare");
    if (compare.has("special_compare") && validators.isEmpty()) {
      throw compare.fault(
          "special_compare",
          "names a script that only a DOMjudge server has; put it in output_validators/, or say in the"
              + " contest file how to judge, with compare: or checker:");
    }
    boolean custom = metadata.validationHas("custom") || compare.has("special_compare");
    if (custom && validators.isEmpty()) {
      throw yaml.fault("validation", "is custom, but output_validators/ has no program");
    }
    if (!custom && !validators.isEmpty() && metadata.version() == Version.LEGACY) {
      throw yaml.fault(
          "validation",
          "is default, but the package has an output validator; say validation: custom, or remove it");
    }
  }

  private Map<String, SortedMap<String, byte[]>> included() {
    Map<String, SortedMap<String, byte[]>> included = new TreeMap<>();
    Path include = root.folder("include");
    if (include != null) {
      for (Map.Entry<String, Path> folder : root.below(include).folders().entrySet()) {
        SortedMap<String, byte[]> files = ProgramFolder.read(folder.getValue());
        included.put(folder.getKey(), Constants.fill(files, metadata.constants()));
      }
    }
    for (String code : List.copyOf(included.keySet())) {
      included.putIfAbsent(PackageLanguages.plain(code), included.get(code));
    }
    return included;
  }
}
